import { type Bounds, boundsOf } from "../../geometry/bounds.js";
import { flatten } from "../../geometry/curve.js";
import { type Frame, frameOf, toLocal } from "../../geometry/frame.js";
import { sumOf } from "../../geometry/groups.js";
import { along, dot, type Vec2, type Vec3 } from "../../geometry/vector.js";
import { VIEWS } from "../../pictures/scene.js";
import { placement, placePoint } from "../../sketch/curves/placement.js";
import { round } from "../../wording.js";
import type { Drilling } from "./drillings.js";
import type { Family } from "./families.js";
import { linework, type Outline } from "./linework.js";
import {
  arrow,
  centerLines,
  dimension,
  type End,
  figure,
  LEADING,
  line,
  numbers,
  plate,
  type Side,
  spread,
  text,
  widthOf,
} from "./marks.js";
import { taggedHoles } from "./table.js";

/** What a sheet is about. */
export interface Subject {
  bounds: Bounds;
  /** What positions are measured from. */
  datum: Vec3;
  families: Family[];
  /** Whether a table gives the positions of holes, in place of ordinates. */
  isTabled: boolean;
}

/** With more families than this in a view, only the table has their call-outs. */
export const MOST_CALL_OUTS = 5;
/** With more holes than this, their centre lines from the side would hide the view. */
const MOST_CENTER_LINES = 200;
/** Where ordinate figures start, and where call-outs do, out from the view. */
const ORDINATE_OUT = 8;
const CALL_OUT_OUT = 12;

/** A view along an axis, with its dimensions and call-outs. It is measured before a scale is chosen. */
export class SquareView {
  /** Its origin is the datum. */
  readonly frame: Frame;
  readonly #extent: Bounds;
  readonly #own: Family[];
  readonly #called: Family[];
  /** For X and Y, each position to letter, with how far across the view its line must reach. */
  readonly #ordinates = [new Map<number, number>(), new Map<number, number>()] as const;

  constructor(
    readonly name: NonNullable<Family["view"]>,
    private readonly subject: Subject,
  ) {
    const { bounds, datum, families, isTabled } = subject;
    this.frame = frameOf(datum, VIEWS[name]);
    this.#extent = boundsOf([bounds.min, bounds.max].map((corner) => toLocal(this.frame, corner)));
    this.#own = families.filter(({ view }) => view === name);
    this.#called = this.#own.length <= MOST_CALL_OUTS ? this.#own : [];
    const holes = isTabled ? [] : this.#own.flatMap((family) => family.holes);
    for (const axis of isTabled || this.#own.length > 0 ? ([0, 1] as const) : []) {
      const across = axis ? 0 : 1;
      const ordinates = this.#ordinates[axis].set(0, this.#extent.min[across]);
      for (const point of holes.map(({ at }) => toLocal(this.frame, at))) {
        const key = round(point[axis], 3);
        ordinates.set(key, Math.max(point[across], ordinates.get(key) ?? -Infinity));
      }
    }
  }

  /** Beside a table, the only ordinate is the datum, named for its column. */
  #wordsOf(axis: 0 | 1, value: number): string {
    const column = this.frame[axis ? "y" : "x"].findIndex((part) => part > 0.5);
    return this.subject.isTabled ? `${"XYZ"[column]}0` : figure(value);
  }

  /** How far out the ordinates of an axis end. */
  #ordinatesEnd(axis: 0 | 1): number {
    const widths = [...this.#ordinates[axis].keys()].map((value) =>
      widthOf(this.#wordsOf(axis, value)),
    );
    return widths.length > 0 ? ORDINATE_OUT + Math.max(...widths) : 0;
  }

  #callOutOf({ words, letter }: Family): string[] {
    return words.map((step, index) =>
      index === 0 && this.subject.isTabled ? `${letter}: ${step}` : step,
    );
  }

  /** The size of the part on the paper, and the room that is needed around it. */
  measure(scale: number) {
    const { min, max } = this.#extent;
    const [width, height] = [scale * (max[0] - min[0]), scale * (max[1] - min[1])];
    const callOuts = this.#called.map((family) => this.#callOutOf(family));
    const lines = sumOf(callOuts, ({ length }) => length + 0.5);
    const widths = callOuts.flat().map((words) => CALL_OUT_OUT + widthOf(words));
    // Lettering that is longer than its side of the view stands out at both ends.
    const overX = Math.max(0, this.#ordinates[0].size * LEADING - width) / 2;
    const overY = Math.max(0, Math.max(lines, this.#ordinates[1].size) * LEADING - height) / 2;
    return {
      width,
      height,
      left: Math.max(this.#ordinatesEnd(1) + 16, overX),
      right: Math.max(8, overX, ...widths),
      top: 8 + overY,
      bottom: Math.max(this.#ordinatesEnd(0) + 20, overY),
    };
  }

  /** Draws it with the part's upper left corner at a point of the paper. */
  draw(outline: Outline, [left, top]: Vec2, scale: number): string {
    const { min, max } = this.#extent;
    const { width, height } = this.measure(scale);
    const place = placement([left - scale * min[0], top + scale * max[1]], 0, [scale, -scale]);
    const onPaper = (point: Vec3) =>
      placePoint(place, toLocal(this.frame, point).slice(0, 2) as Vec2);
    const sides: [Side, Side] = [
      (x, out) => [place.origin[0] + x, top + height + out],
      (y, out) => [left - out, place.origin[1] - y],
    ];
    const overall = { top: [1], front: [0, 1], right: [0] }[this.name] as (0 | 1)[];
    const marks = [
      linework(outline, place),
      ...this.#centerMarks(onPaper, scale),
      ...this.#drawOrdinates(0, sides[0], scale),
      ...this.#drawOrdinates(1, sides[1], scale),
      ...overall.map((axis) => this.#drawOverall(axis, sides[axis], scale, outline)),
      ...this.#drawCallOuts(onPaper, scale, left + width, top),
      text(
        this.name.toUpperCase(),
        [left + width / 2, top + height + this.#ordinatesEnd(0) + (overall.includes(0) ? 16 : 8)],
        { size: 3 },
      ),
    ];
    return `<g id="${this.name}">\n${marks.join("\n")}\n</g>`;
  }

  #centerMarks(onPaper: (point: Vec3) => Vec2, scale: number): string[] {
    const marks = new Set<string>();
    const tags: string[] = [];
    for (const family of this.#own) {
      for (const { at, diameter } of family.holes) {
        const [x, y] = onPaper(at);
        const radius = (scale * diameter) / 2;
        const arm = radius + Math.min(2, radius / 2);
        marks.add(
          centerLines(
            [
              [x - arm, y],
              [x + arm, y],
            ],
            [
              [x, y - arm],
              [x, y + arm],
            ],
          ),
        );
      }
      for (const { tag, hole } of this.subject.isTabled ? taggedHoles(family) : []) {
        const [x, y] = onPaper(hole.at);
        const out = 0.36 * scale * hole.diameter;
        tags.push(plate(tag, [x - out - 0.5, y - out - 1.4]));
      }
      if (!family.circle) continue;
      const [x, y] = onPaper(family.circle.center);
      marks.add(
        `<circle class="center" cx="${numbers(x)}" cy="${numbers(y)}" r="${numbers((scale * family.circle.diameter) / 2)}" stroke-width="0.18" stroke-dasharray="9 1 1 1"/>`,
      );
    }
    const sideOn = this.subject.families
      .flatMap(({ holes }) => holes)
      .filter(({ axis }) => Math.abs(dot(axis, this.frame.z)) < 1e-4);
    for (const { at, axis, length } of sideOn.length <= MOST_CENTER_LINES ? sideOn : [])
      marks.add(
        centerLines([
          onPaper(along(at, axis, -2 / scale)),
          onPaper(along(at, axis, length + 2 / scale)),
        ]),
      );
    return [...marks, ...tags];
  }

  #drawOverall(axis: 0 | 1, side: Side, scale: number, { visible }: Outline): string {
    const { min, max } = this.#extent;
    const across = axis ? 0 : 1;
    const points = visible.flatMap((curve) => flatten(curve, 0.01 / scale));
    const figures = this.#placedOrdinates(axis, scale);
    const endAt = (value: number): End => {
      const touching = points.filter((point) => scale * Math.abs(point[axis] - value) < 0.05);
      const nearest = touching.reduce(
        (least, point) => Math.min(least, point[across]),
        max[across],
      );
      const isStruck = figures.some(({ place }) => Math.abs(place - scale * value) < LEADING / 2);
      const gap: Vec2 = [ORDINATE_OUT - 1, this.#ordinatesEnd(axis) + 1];
      return {
        at: scale * value,
        reach: scale * (min[across] - nearest),
        gap: isStruck ? gap : undefined,
      };
    };
    const out = this.#ordinatesEnd(axis) + (axis ? 8 : 10);
    return dimension(
      side,
      [endAt(min[axis]), endAt(max[axis])],
      out,
      figure(max[axis] - min[axis]),
    );
  }

  #placedOrdinates(axis: 0 | 1, scale: number) {
    const entries = [...this.#ordinates[axis]].sort(([a], [b]) => a - b);
    const places = spread(entries.map(([value]) => ({ wanted: scale * value, size: LEADING })));
    return entries.map(([value, reach], index) => ({
      value,
      reach,
      place: places[index] as number,
    }));
  }

  #drawOrdinates(axis: 0 | 1, side: Side, scale: number): string[] {
    const edge = this.#extent.min[axis ? 0 : 1];
    return this.#placedOrdinates(axis, scale).flatMap(({ value, reach, place }) => {
      const at = scale * value;
      const words = this.#wordsOf(axis, value);
      return [
        `<g stroke-width="0.13">${line(side(at, scale * (edge - reach)), side(at, 3), side(place, 6), side(place, ORDINATE_OUT - 1))}</g>`,
        text(words, side(place, ORDINATE_OUT), { anchor: "end", upright: axis === 0 }),
      ];
    });
  }

  #drawCallOuts(
    onPaper: (point: Vec3) => Vec2,
    scale: number,
    right: number,
    top: number,
  ): string[] {
    const rightward = (hole: Drilling) => onPaper(hole.at)[0] - 0.01 * onPaper(hole.at)[1];
    const callOuts = this.#called
      .map((family) => {
        const hole = family.holes.reduce((a, b) => (rightward(b) > rightward(a) ? b : a));
        const words = this.#callOutOf(family);
        const center = onPaper(hole.at);
        // A leader slants, so that it is not taken for a centre line.
        const wanted = Math.max(top, center[1] - 0.45 * (right + CALL_OUT_OUT - center[0]));
        return {
          center,
          words,
          wanted,
          radius: (scale * hole.diameter) / 2,
          size: (words.length + 0.5) * LEADING,
        };
      })
      .sort((a, b) => a.wanted - b.wanted || b.center[0] - a.center[0]);
    const places = spread(callOuts);
    // They stay within the room that was measured for them.
    const ceiling = top - this.measure(scale).top + 2;
    const drop = Math.max(0, ceiling - (places[0] ?? 0) + (callOuts[0]?.size ?? 0) / 2);
    return callOuts.flatMap(({ center, words, radius }, index) => {
      const y = drop + (places[index] as number) - ((words.length - 1) * LEADING) / 2;
      const elbow: Vec2 = [right + CALL_OUT_OUT - 5, y];
      const share = radius / Math.hypot(elbow[0] - center[0], y - center[1]);
      const tip: Vec2 = [
        center[0] + share * (elbow[0] - center[0]),
        center[1] + share * (y - center[1]),
      ];
      return [
        line(tip, elbow, [elbow[0] + 4, y]) + arrow(tip, elbow),
        ...words.map((step, row) =>
          text(step, [right + CALL_OUT_OUT, y + row * LEADING], { anchor: "start" }),
        ),
      ];
    });
  }
}

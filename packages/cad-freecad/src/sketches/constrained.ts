import { degrees, kernelFault, radians, type Vec2 } from "@datumkit/cad/engine";
import { drawShape, profileOfCurves, type SketchShape } from "@datumkit/cad/toolkit";
import { landmarksOf } from "../symbols/landmarks.js";
import type { Source } from "../symbols/source.js";
import { Term } from "../symbols/term.js";
import type { Pair } from "../symbols/vectors.js";
import { Drawing } from "./drawing.js";
import { FIXED_PARTS, isPlain, type Part, type Point, partsOf, type Stroke } from "./parts.js";

// The design's own constraints as the sketcher's. That refuses any which repeats another, so a
// joint is stated once: as a tangency if it is one, and else as a coincidence.

type Constraint = (string | number | Term)[];

const isAt = (a: Point, b: Point) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]) < 1e-6;
const isPoint = (part: Part): part is Point => part.kind === "point";
const isStroke = (part: Part): part is Stroke => part.kind !== "point";
const nameOf = (part: Part) => (isPoint(part) ? part.handle : [part.index]);
const inPairs = <Item>(items: Item[]) =>
  items.slice(1).map((item, index) => [items[index] as Item, item] as const);
const runOf = (from: Point, to: Point): Vec2 => [to.at[0] - from.at[0], to.at[1] - from.at[1]];

class Relations {
  readonly #joined = new Map<string, string>();
  readonly #stated = new Set<string>();

  constructor(private readonly drawing: Drawing) {}

  state(...constraint: Constraint): void {
    const key = JSON.stringify(constraint.map((part) => (part instanceof Term ? part.text : part)));
    if (!this.#stated.has(key)) this.drawing.constrain(...constraint);
    this.#stated.add(key);
  }

  #rootOf(key: string): string {
    const next = this.#joined.get(key);
    return next ? this.#rootOf(next) : key;
  }

  join(a: Point, b: Point, type = "Coincident"): void {
    const [first, second] = [a, b].map(({ handle }) => this.#rootOf(String(handle))) as [
      string,
      string,
    ];
    if (first === second) return;
    this.#joined.set(first, second);
    this.state(type, ...a.handle, ...b.handle);
  }
}

/** The ends at which two curves meet, if they do. */
const jointOf = (a: Stroke, b: Stroke) =>
  [a, b].some(({ from, to, index }) => isAt(from, to) || index < 0)
    ? undefined
    : [a.from, a.to]
        .flatMap((one) => [b.from, b.to].map((other) => [one, other] as const))
        .find(([one, other]) => isAt(one, other));

function angleOf([first, second]: Stroke[], value: Term): Constraint {
  if (!first) return [];
  if (!second) return ["Angle", first.index, value];
  const turnOf = ([a, b]: Vec2, [x, y]: Vec2) => degrees(Math.atan2(a * y - b * x, a * x + b * y));
  const now = turnOf(runOf(first.from, first.to), runOf(second.from, second.to));
  // The design means the angle inside the corner, whichever way the lines run.
  const flips = jointOf(first, second)?.filter(({ handle }) => handle[1] === 2).length ?? 0;
  const way =
    Math.sign(now) * (flips === 1 ? -1 : 1) * Math.sign(Math.sin(radians(value.value))) || 1;
  return ["Angle", first.index, second.index, value.minus(value.value).times(way).plus(now)];
}

interface Given {
  parts: Part[];
  points: Point[];
  strokes: Stroke[];
  value: Term;
  source: Source;
  drawing: Drawing;
  relations: Relations;
}

const each =
  (type: string) =>
  ({ strokes, value }: Given): Constraint[] =>
    strokes.map(({ index }) => [type, index, value]);
const paired =
  (type: string) =>
  ({ parts }: Given): Constraint[] =>
    inPairs(parts).map(([a, b]) => [type, ...nameOf(a), ...nameOf(b)]);
const level =
  (type: string) =>
  (given: Given): Constraint[] =>
    given.points.length > 0 ? paired(type)(given) : given.strokes.map(({ index }) => [type, index]);
const span =
  (type: string) =>
  ({ points, strokes, value }: Given): Constraint[] => [
    [type, ...[...points, ...strokes.flatMap(({ from, to }) => [from, to])].flatMap(nameOf), value],
  ];
const joining =
  (pointsOf: (given: Given) => Point[]) =>
  (given: Given): Constraint[] => {
    for (const [a, b] of inPairs(pointsOf(given))) given.relations.join(a, b);
    return [];
  };

const RELATIONS: Record<string, (given: Given) => Constraint[]> = {
  coincident: joining(({ points }) => points),
  concentric: joining(({ strokes }) => strokes.flatMap(({ center }) => center ?? [])),
  horizontal: level("Horizontal"),
  vertical: level("Vertical"),
  parallel: paired("Parallel"),
  perpendicular: paired("Perpendicular"),
  equal: paired("Equal"),
  radius: each("Radius"),
  diameter: each("Diameter"),
  distanceX: span("DistanceX"),
  distanceY: span("DistanceY"),
  angle: ({ strokes, value }) => [angleOf(strokes, value)],
  on: ({ points, strokes }) => [["PointOnObject", ...[...points, ...strokes].flatMap(nameOf)]],
  midpoint: ({ points, strokes }) => [
    ["Symmetric", ...[...strokes.flatMap(({ from, to }) => [from, to]), ...points].flatMap(nameOf)],
  ],
  symmetric: ({ points, strokes }) => [["Symmetric", ...[...points, ...strokes].flatMap(nameOf)]],
  tangent(given) {
    const joint = jointOf(...(given.strokes as [Stroke, Stroke]));
    if (joint) given.relations.join(...joint, "Tangent");
    return joint ? [] : paired("Tangent")(given);
  },
  distance({ points, strokes, value }) {
    const [base, other] = strokes;
    const parts =
      base?.kind === "line" && other?.kind === "line"
        ? [other.from, base]
        : [...points, ...strokes.toSorted((a, b) => a.kind.localeCompare(b.kind))];
    return [["Distance", ...parts.flatMap(nameOf), value]];
  },
  fixed({ points, strokes, source, drawing }) {
    for (const { handle, at } of points)
      drawing.fix(
        handle,
        source.at("at").isGiven ? source.at("at").pair : (at.map(Term.of) as Pair),
      );
    return strokes.map(({ index }) => ["Block", index]);
  },
};

function keepRectangular(relations: Relations, [bottom, right, top, left]: Stroke[]): void {
  if (!bottom || !right || !top || !left) return;
  if (Math.abs(runOf(bottom.from, bottom.to)[1]) < 1e-9) {
    for (const [side, { index }] of [bottom, right, top, left].entries())
      relations.state(side % 2 ? "Vertical" : "Horizontal", index);
    return;
  }
  relations.state("Parallel", bottom.index, top.index);
  relations.state("Parallel", left.index, right.index);
  relations.state("Perpendicular", bottom.index, left.index);
}

/** A sketch with the design's own constraints. Throws a fault of the kernel's if the sketcher cannot have them. */
export function constrainedDrawing(sketch: Source, solved: readonly SketchShape[]): Drawing {
  if (sketch.at("grow").term().value) throw kernelFault("The sketcher has no offsets.");
  const drawing = new Drawing(Infinity);
  const relations = new Relations(drawing);
  const constraints = sketch.at("constraints").items;
  const namesIn = (source: Source) => source.at("of").items.map(({ written }) => String(written));
  const named = new Set(
    constraints.flatMap(namesIn).flatMap((name) => [name, name.replace(/\.[^.]*$/, "")]),
  );
  const parts = new Map(FIXED_PARTS);
  const ends: Point[] = [];
  for (const [index, shape] of solved.entries()) {
    const isApart =
      !named.has(shape.id ?? "") &&
      (!isPlain(shape) || !["line", "arc", "path"].includes(shape.type));
    if (isApart && shape.type !== "file" && !("offset" in shape && shape.offset)) {
      if (!shape.construction)
        drawing.addProfile(
          profileOfCurves(drawShape(shape)),
          landmarksOf([sketch.at("shapes").at(index)]),
        );
      continue;
    }
    const own = partsOf(drawing, shape, named.has(`${shape.id}.center`));
    for (const [name, part] of Object.entries(own.parts))
      if (part) parts.set(name ? `${shape.id}.${name}` : `${shape.id}`, part);
    if (shape.type !== "circle") ends.push(...own.strokes.flatMap(({ from, to }) => [from, to]));
    if (shape.type === "rectangle") keepRectangular(relations, own.strokes);
  }
  const apply = (source: Source) => {
    const own = namesIn(source).map((name) => parts.get(name) as Part);
    const given = {
      parts: own,
      points: own.filter(isPoint),
      strokes: own.filter(isStroke),
      value: source.at("value").term(),
      source,
      drawing,
      relations,
    };
    for (const constraint of RELATIONS[String(source.at("type").written)]?.(given) ?? [])
      relations.state(...constraint);
  };
  const isTangency = (source: Source) => source.at("type").written === "tangent";
  constraints.filter(isTangency).forEach(apply);
  for (const end of ends) relations.join(ends.find((other) => isAt(other, end)) as Point, end);
  constraints.filter((source) => !isTangency(source)).forEach(apply);
  return drawing;
}

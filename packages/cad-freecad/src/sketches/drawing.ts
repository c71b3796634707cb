import { type Curve, groupBy, type Profile, pointOn, TURN, type Vec2 } from "@datumkit/cad/engine";
import type { SketchCurve } from "../bridge/protocol.js";
import { Landmarks, type Ring, rectangleFrom } from "../symbols/landmarks.js";
import type { Term } from "../symbols/term.js";
import { isFixed, minus, type Pair, valuesOf } from "../symbols/vectors.js";

/** A point of a sketch: a curve's index, and 1 for its start, 2 for its end or 3 for its centre. */
export type Handle = [curve: number, place: number];

/** The sketch's own origin. */
export const ORIGIN: Handle = [-1, 1];

/** An arc of up to this many radians is fixed by its radius. Near a half turn that is ill-conditioned. */
const WIDEST_BY_RADIUS = 2.6;

/** A curve as the sketcher takes it. */
export function sketchCurveOf(curve: Curve): SketchCurve {
  if (curve.type === "line") return curve;
  if (curve.type === "spline") {
    const { degree, poles, weights = poles.map(() => 1) } = curve;
    const knots = groupBy(curve.knots, (knot) => knot);
    return {
      type: "spline",
      degree,
      poles,
      weights,
      knots: [...knots.keys()],
      repeats: [...knots.values()].map(({ length }) => length),
    };
  }
  const { center, radius, start, sweep } = curve;
  if (Math.abs(sweep) > TURN - 1e-9) return { type: "circle", center, radius };
  const from = Math.min(start, start + sweep);
  return { type: "circle", center, radius, angles: [from, from + Math.abs(sweep)] };
}

/** Curves, with constraints that leave them no freedom and follow the sheet. */
export class Drawing {
  readonly curves: (SketchCurve & { isGuide?: boolean })[] = [];
  /** Points that its curves must still pass through once it is solved. */
  readonly witnesses: Vec2[] = [];
  readonly #constraints: (string | number | Term)[][] = [];
  /** Every term that went into it. */
  readonly terms: Term[] = [];

  /** A drawing of constants with more curves than `most` is held by blocks, as dimensions would bury it. */
  constructor(private readonly most = 48) {}

  get constraints(): (string | number | Term)[][] {
    const isBlocked = this.curves.length > this.most && this.terms.every((term) => term.isFixed);
    return isBlocked ? this.curves.map((_, index) => ["Block", index]) : this.#constraints;
  }

  add(curve: SketchCurve, isGuide = false): number {
    return this.curves.push({ ...curve, isGuide }) - 1;
  }

  constrain(...constraint: (string | number | Term)[]): void {
    this.#constraints.push(constraint);
    this.terms.push(...constraint.filter((part) => typeof part === "object"));
  }

  /** Holds one point at a distance from another, along an axis. */
  span(axis: 0 | 1, from: Handle, to: Handle, length: Term): void {
    if (length.isZero) this.constrain(axis ? "Horizontal" : "Vertical", ...from, ...to);
    else
      this.constrain(
        axis ? "DistanceY" : "DistanceX",
        ...(length.value < 0 ? [...to, ...from] : [...from, ...to]),
        length.size,
      );
  }

  fix(handle: Handle, at: Pair): void {
    this.terms.push(...at);
    if (at.every((part) => part.isZero)) this.constrain("Coincident", ...handle, ...ORIGIN);
    else for (const axis of [0, 1] as const) this.span(axis, ORIGIN, handle, at[axis]);
  }

  addPoint(at: Pair): void {
    this.fix([this.add({ type: "point", at: valuesOf(at) }), 1], at);
  }

  addCircle({ center, radius }: Ring): void {
    const index = this.add({ type: "circle", center: valuesOf(center), radius: radius.value });
    this.fix([index, 3], center);
    this.constrain("Diameter", index, radius.times(2));
  }

  /** A rectangle along the axes, from its lowest corner and its two sides. */
  addRectangle(corner: Pair, size: Pair): void {
    const corners = rectangleFrom(corner, size);
    const marks = new Landmarks();
    marks.addPoints(...corners);
    const points = corners.map((point) => valuesOf(point));
    const sides = points.map(
      (from, index): Curve => ({ type: "line", from, to: points[(index + 1) % 4] as Vec2 }),
    );
    this.addChain(sides, marks, true);
  }

  addProfile({ regions, paths }: Profile, marks: Landmarks): this {
    for (const loop of regions.flatMap(({ outer, holes }) => [outer, ...holes]))
      this.addChain(loop, marks, true);
    for (const path of paths) this.addChain(path, marks, false);
    return this;
  }

  addChain(curves: readonly Curve[], marks: Landmarks, isClosed: boolean): void {
    const [only] = curves;
    if (isClosed && curves.length === 1 && only?.type === "arc") {
      this.addCircle(marks.ringAt(only.center, only.radius));
      return;
    }
    const indices = curves.map((curve) => this.add(sketchCurveOf(curve)));
    if (curves.some(({ type }) => type === "spline")) {
      for (const index of indices) this.constrain("Block", index);
      return;
    }
    const strokes = curves.map((curve, at) => {
      const [first, last] = curve.type === "arc" && curve.sweep < 0 ? [2, 1] : [1, 2];
      const index = indices[at] as number;
      const [from, to] = [0, 1].map((share) => marks.pointAt(pointOn(curve, share))) as [
        Pair,
        Pair,
      ];
      return {
        curve,
        index,
        from,
        run: minus(to, from),
        start: [index, first] as Handle,
        end: [index, last] as Handle,
      };
    });
    for (const [at, { end }] of strokes.entries()) {
      const next = strokes[at + 1] ?? (isClosed ? strokes[0] : undefined);
      if (next) this.constrain("Coincident", ...end, ...next.start);
    }
    for (const axis of [0, 1] as const) {
      // Round a loop, one run follows from the others.
      const implied = isClosed
        ? (strokes.findLast(({ run }) => !run[axis].isZero) ?? strokes.at(-1))
        : undefined;
      for (const stroke of strokes) {
        const { curve, index, start, end, run } = stroke;
        this.terms.push(run[axis]);
        if (stroke === implied) continue;
        if (curve.type === "line" && run[axis].isZero)
          this.constrain(axis ? "Horizontal" : "Vertical", index);
        else this.span(axis, start, end, run[axis]);
      }
    }
    for (const { curve, index, start, from, run } of strokes) {
      if (curve.type !== "arc") continue;
      const { center, radius } = marks.ringAt(curve.center, curve.radius);
      this.terms.push(...center, radius);
      // The ends put the centre on a line, so one more figure fixes it.
      const axis = Math.abs(run[0].value) > Math.abs(run[1].value) ? 1 : 0;
      if (Math.abs(curve.sweep) < WIDEST_BY_RADIUS && isFixed(center) && isFixed(from))
        this.constrain("Radius", index, radius);
      else this.span(axis, start, [index, 3], center[axis].minus(from[axis]));
    }
    const [{ start, from }] = strokes as [(typeof strokes)[number]];
    this.fix(start, from);
  }
}

import type { Vec2 } from "./vector.js";

/** A straight segment. */
export interface Line {
  type: "line";
  from: Vec2;
  to: Vec2;
}

/** Part of a circle, or all of it when `sweep` is a whole turn. */
export interface Arc {
  type: "arc";
  center: Vec2;
  radius: number;
  /** In radians from the X axis. */
  start: number;
  /** In radians; positive is anticlockwise. */
  sweep: number;
}

/** A clamped B-spline: it starts at its first pole and ends at its last. */
export interface Spline {
  type: "spline";
  degree: number;
  poles: Vec2[];
  /** With repeats: there are `poles.length + degree + 1`. */
  knots: number[];
  /** One for each pole, on rational curves such as ellipses. */
  weights?: number[];
}

/** An exact curve in a plane. */
export type Curve = Line | Arc | Spline;

/** An area in a plane. Its outer loop runs anticlockwise, and its holes clockwise. */
export interface Region {
  outer: Curve[];
  holes: Curve[][];
}

/** What a sketch comes to. In every loop and path, a curve starts where the one before it ends. */
export interface Profile {
  /** Areas that neither overlap nor touch. */
  regions: Region[];
  /** Chains that do not close. */
  paths: Curve[][];
}

type Weighted = [number, number, number];

// De Boor's algorithm, on weighted poles.
function splinePoint({ degree, poles, knots, weights }: Spline, share: number): Vec2 {
  const knot = (index: number) => knots[index] as number;
  const at = knot(degree) + share * (knot(poles.length) - knot(degree));
  let span = degree;
  let last = poles.length - 1;
  while (span < last) {
    const middle = Math.ceil((span + last) / 2);
    if (knot(middle) <= at) span = middle;
    else last = middle - 1;
  }
  const first = span - degree;
  const points = poles.slice(first, span + 1).map(([x, y], index): Weighted => {
    const weight = weights?.[first + index] ?? 1;
    return [x * weight, y * weight, weight];
  });
  for (let level = 1; level <= degree; level++) {
    for (let index = degree; index >= level; index--) {
      const low = knot(first + index);
      const mix = (at - low) / (knot(span + index + 1 - level) - low || 1);
      const [a, b] = [points[index - 1], points[index]] as [Weighted, Weighted];
      const blend = (axis: 0 | 1 | 2) => a[axis] + mix * (b[axis] - a[axis]);
      points[index] = [blend(0), blend(1), blend(2)];
    }
  }
  const [x, y, weight] = points[degree] as Weighted;
  return [x / weight, y / weight];
}

/** The point at a share of the curve's parameter, from 0 at its start to 1 at its end. */
export function pointOn(curve: Curve, share: number): Vec2 {
  if (curve.type === "spline") return splinePoint(curve, share);
  if (curve.type === "line") {
    const { from, to } = curve;
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  }
  const { center, radius, start, sweep } = curve;
  const angle = start + share * sweep;
  return [center[0] + radius * Math.cos(angle), center[1] + radius * Math.sin(angle)];
}

function firstShares(curve: Curve): number[] {
  if (curve.type === "line") return [0, 1];
  if (curve.type === "arc") return [0, 0.25, 0.5, 0.75, 1];
  const knots = [...new Set(curve.knots)];
  const [low, high] = [knots[0], knots.at(-1)] as Vec2;
  const thirds = knots.flatMap((knot, index) => {
    const next = knots[index + 1];
    return next === undefined ? [knot] : [0, 1, 2].map((part) => knot + ((next - knot) * part) / 3);
  });
  return thirds.map((knot) => (knot - low) / (high - low));
}

/** Points along a curve, ends included, whose chords stray from it by about `tolerance` at most. */
export function flatten(curve: Curve, tolerance: number): Vec2[] {
  const points = [pointOn(curve, 0)];
  const refine = (low: number, high: number, end: Vec2): void => {
    const start = points.at(-1) as Vec2;
    const half = (low + high) / 2;
    const middle = pointOn(curve, half);
    const stray = Math.hypot(
      middle[0] - (start[0] + end[0]) / 2,
      middle[1] - (start[1] + end[1]) / 2,
    );
    if (stray > tolerance && high - low > 1e-6) {
      refine(low, half, middle);
      refine(half, high, end);
    } else {
      points.push(end);
    }
  };
  firstShares(curve).reduce((low, high) => {
    refine(low, high, pointOn(curve, high));
    return high;
  });
  return points;
}

import { FINE } from "../../brep/sums.js";
import { type Arc, type Curve, pointOn, type Region } from "../../geometry/curve.js";
import { sumOf } from "../../geometry/groups.js";
import type { Vec2 } from "../../geometry/vector.js";
import { endOf, startOf } from "./curves.js";
import { cross2, cyclic, gap, minus, wrapped } from "./plane.js";
import { motionOn, type Span, spansOf } from "./splines.js";

/** A rectangle along the axes. */
export interface Box {
  min: Vec2;
  max: Vec2;
}

function integral(rate: (share: number) => number): number {
  const over = (low: number, width: number) =>
    width * sumOf(FINE, ([share, weight]) => weight * rate(low + width * share));
  const refine = (low: number, width: number, rough: number): number => {
    const half = width / 2;
    const [first, second] = [over(low, half), over(low + half, half)];
    const isOff = Math.abs(first + second - rough) > 1e-11 * (1 + Math.abs(rough));
    if (!isOff || width < 1e-3) return first + second;
    return refine(low, half, first) + refine(low + half, half, second);
  };
  return refine(0, 1, over(0, 1));
}

/** A curve's length. */
export function curveLength(curve: Curve): number {
  if (curve.type === "line") return gap(curve.from, curve.to);
  if (curve.type === "arc") return Math.abs(curve.radius * curve.sweep);
  return sumOf(spansOf(curve), (span) =>
    integral((share) => gap([0, 0], motionOn(span, share).velocity)),
  );
}

/** The area inside a loop, negative if it runs clockwise. */
export function loopArea(loop: readonly Curve[]): number {
  const origin = startOf(cyclic(loop, 0));
  const doubled = sumOf(loop, (curve) => {
    if (curve.type === "spline") {
      return sumOf(spansOf(curve), (span) =>
        integral((share) => {
          const { point, velocity } = motionOn(span, share);
          return cross2(minus(point, origin), velocity);
        }),
      );
    }
    const cap =
      curve.type === "arc" ? curve.radius ** 2 * (curve.sweep - Math.sin(curve.sweep)) : 0;
    return cross2(minus(startOf(curve), origin), minus(endOf(curve), origin)) + cap;
  });
  return doubled / 2;
}

/** The shares, in order, at which an arc is level or upright, apart from its ends. */
export function quarterShares({ start, sweep }: Arc): number[] {
  return [0, 1, 2, 3]
    .map((quarter) => wrapped(((quarter * Math.PI) / 2 - start) * Math.sign(sweep)))
    .map((angle) => angle / Math.abs(sweep))
    .filter((share) => share > 0 && share < 1)
    .sort((a, b) => a - b);
}

function turningPoints(span: Span): Vec2[] {
  const steps = 4 * span.poles.length;
  const samples = Array.from({ length: steps + 1 }, (_, step) => motionOn(span, step / steps));
  const points = samples.map(({ point }) => point);
  for (const axis of [0, 1] as const) {
    for (let step = 0; step < steps; step++) {
      const rises = cyclic(samples, step).velocity[axis] > 0;
      if (rises === cyclic(samples, step + 1).velocity[axis] > 0) continue;
      let low = step / steps;
      for (let width = 0.5 / steps; width > 1e-8; width /= 2) {
        if (rises === motionOn(span, low + width).velocity[axis] > 0) low += width;
      }
      points.push(motionOn(span, low).point);
    }
  }
  return points;
}

function outermostPoints(curve: Curve): Vec2[] {
  if (curve.type === "spline") return spansOf(curve).flatMap(turningPoints);
  if (curve.type === "line") return [curve.from, curve.to];
  return [0, 1, ...quarterShares(curve)].map((share) => pointOn(curve, share));
}

/** The smallest box around the points. */
export function boxAround(points: readonly Vec2[]): Box {
  const min: Vec2 = [Infinity, Infinity];
  const max: Vec2 = [-Infinity, -Infinity];
  for (const point of points) {
    for (const axis of [0, 1] as const) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

/** The smallest box around the curves. */
export function curveBounds(curves: readonly Curve[]): Box {
  return boxAround(curves.flatMap(outermostPoints));
}

/** The outer loops and holes of regions. */
export function loopsOf(regions: readonly Region[]): Curve[][] {
  return regions.flatMap(({ outer, holes }) => [outer, ...holes]);
}

import { type Curve, pointOn, type Spline } from "../../geometry/curve.js";
import { endOf, partOf, type Segment, startOf, tangentOn } from "./curves.js";
import { curveLength } from "./measure.js";
import { cyclic, gap, moved } from "./plane.js";

const TOLERANCE = 1e-4;

// A cubic with an arc's ends, tangents and length strays from it by radius * sweep^4 / 384.
function shortParts(segment: Segment): Segment[] {
  if (segment.type === "line") return [segment];
  const widest = Math.min(0.5, ((384 * TOLERANCE) / segment.radius) ** 0.25);
  const count = Math.ceil(Math.abs(segment.sweep) / widest);
  return Array.from({ length: count }, (_, at) => partOf(segment, at / count, (at + 1) / count));
}

function splineAlong(run: Segment[]): Spline {
  const poles = [startOf(cyclic(run, 0))];
  const knots = [0, 0, 0, 0];
  for (const part of run.flatMap(shortParts)) {
    const length = curveLength(part);
    const handle = (end: 0 | 1, reach: number) =>
      moved(pointOn(part, end), tangentOn(part, end), reach);
    poles.push(handle(0, length / 3), handle(1, -length / 3));
    const knot = cyclic(knots, -1) + length;
    knots.push(knot, knot);
  }
  poles.push(endOf(cyclic(run, -1)));
  return { type: "spline", degree: 3, poles, knots: [...knots, ...knots.slice(-2)] };
}

/**
 * Turns each smooth run of a loop's segments that stand in for one spline back into one spline, so
 * that a solid gets one face there.
 */
export function restoreSplines(loop: Segment[], sourceOf: (part: Segment) => unknown): Curve[] {
  const sources = loop.map(sourceOf);
  const carriesOn = loop.map(
    (segment, index) =>
      sources[index] !== undefined &&
      sources[index] === cyclic(sources, index - 1) &&
      gap(tangentOn(cyclic(loop, index - 1), 1), tangentOn(segment, 0)) < 1e-3,
  );
  const first = Math.max(0, carriesOn.indexOf(false));
  const runs: Segment[][] = [];
  for (let index = first; index < first + loop.length; index++) {
    if (index === first || !cyclic(carriesOn, index)) runs.push([]);
    cyclic(runs, -1).push(cyclic(loop, index));
  }
  return runs.map((run) => (run.length > 1 ? splineAlong(run) : cyclic(run, 0)));
}

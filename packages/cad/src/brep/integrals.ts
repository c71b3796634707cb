import { type Bounds, sizeOf } from "../geometry/bounds.js";
import { norm, type Vec3 } from "../geometry/vector.js";
import { type Course, type FaceProbe, STRAIGHT_IN_V } from "./probe.js";
import {
  addSample,
  CURVED,
  FINE,
  type Integrals,
  integralsFrom,
  ROUGH,
  type Rule,
  SUMS,
  type Sums,
} from "./sums.js";

// The kernel's own integration misses the knots of swept splines, and has been 40% off on a wavy
// outline; its one reliable method takes seconds and gives no area. So faces are integrated here:
// across the surface span by span, and by Green's theorem round their edges.

const PRECISION = 2e-8;
const DEEPEST = 7;

/** Knots, with each span parted evenly so that there are at least so many. */
function spansOf(knots: readonly number[], least: number): number[] {
  const count = knots.length - 1;
  const parts = Math.ceil(least / count);
  const end = (index: number) => knots[Math.min(count, index)] as number;
  return Array.from({ length: count * parts + 1 }, (_, index) => {
    const span = Math.floor(index / parts);
    return end(span) + ((end(span + 1) - end(span)) * (index % parts)) / parts;
  });
}

/** The ends of the stretches of an edge's course that are smooth: its own knots, or a line's crossings of the surface's. */
function breaksOf(course: Course, axis: 0 | 1, stops: readonly number[]): number[] {
  if (!course.isLine) return course.knots();
  const [first, last] = course.range;
  const [u, v, du, dv] = course.at(first);
  const [start, pace] = axis === 0 ? [u, du] : [v, dv];
  const crossings = stops
    .map((stop) => first + (stop - start) / pace)
    .filter((at) => at > first + 1e-9 && at < last - 1e-9);
  return [first, ...crossings.sort((a, b) => a - b), last];
}

// A call into the kernel costs far more than the sums, so straight lines are followed without it.
function evaluatorOf(probe: FaceProbe): FaceProbe["evaluate"] {
  const exact: FaceProbe["evaluate"] = (u, v) => probe.evaluate(u, v);
  if (!STRAIGHT_IN_V.includes(probe.kind) || probe.kind === "cone") return exact;
  const isPlane = probe.kind === "plane";
  let [known, at] = [exact(0, 0), 0];
  return (u, v) => {
    if (u !== at && !isPlane) [known, at] = [exact(u, 0), u];
    const [x, y, z, ux, uy, uz, vx, vy, vz] = known;
    const along = u - at;
    return [
      x + along * ux + v * vx,
      y + along * uy + v * vy,
      z + along * uz + v * vz,
      ux,
      uy,
      uz,
      vx,
      vy,
      vz,
    ];
  };
}

/** Integrates over a face, which lies within the bounds. */
export function integrate(probe: FaceProbe, bounds: Bounds): Integrals {
  const isStraight = STRAIGHT_IN_V.includes(probe.kind);
  const least = isStraight ? 1 : probe.kind === "spline" ? 2 : 3;
  const spans = [spansOf(probe.knots(0), least), spansOf(probe.knots(1), least)] as const;
  const isAcrossV = isStraight || spans[1].length <= spans[0].length;
  const [stops, otherStops] = isAcrossV ? [spans[1], spans[0]] : spans;
  const evaluate = evaluatorOf(probe);
  const about = evaluate(spans[0][0] as number, spans[1][0] as number).slice(0, 3) as Vec3;

  // Adds the integral from the surface's near side up to a place.
  const across = (sums: Sums, end: number, other: number, weight: number) => {
    for (let span = 1; span < stops.length; span++) {
      const from = stops[span - 1] as number;
      const width = (span === stops.length - 1 ? end : Math.min(end, stops[span] as number)) - from;
      if (span > 1 ? width <= 0 : Math.abs(width) < 1e-13) return;
      for (const [share, part] of isStraight ? ROUGH : CURVED) {
        const at = from + share * width;
        addSample(
          sums,
          isAcrossV ? evaluate(other, at) : evaluate(at, other),
          about,
          weight * part * width,
        );
      }
    }
  };

  const total: Sums = new Float64Array(SUMS);
  const size = norm(sizeOf(bounds));
  for (const course of probe.wires().flat()) {
    const { sense } = course;
    if (sense === 0) continue;
    const stretch = (from: number, to: number, rule: Rule) => {
      const sums: Sums = new Float64Array(SUMS);
      for (const [share, part] of rule) {
        const [u, v, du, dv] = course.at(from + share * (to - from));
        const weight = sense * part * (to - from) * (isAcrossV ? -du : dv);
        if (Math.abs(weight) < 1e-14) continue;
        if (isAcrossV) across(sums, v, u, weight);
        else across(sums, u, v, weight);
      }
      return sums;
    };
    // The finer rule is kept once the rougher agrees with it, so its own error is far smaller.
    const refine = (from: number, to: number, depth: number): void => {
      const [rough, fine] = [stretch(from, to, ROUGH), stretch(from, to, FINE)];
      const error = (index: number) => Math.abs((fine[index] as number) - (rough[index] as number));
      if (
        depth < DEEPEST &&
        error(0) + (error(7) + error(8) + error(9)) / size > PRECISION * size * size
      ) {
        refine(from, (from + to) / 2, depth + 1);
        refine((from + to) / 2, to, depth + 1);
      } else {
        for (const [index, sum] of fine.entries()) total[index] = (total[index] as number) + sum;
      }
    };
    const breaks = breaksOf(course, isAcrossV ? 0 : 1, otherStops);
    for (const [index, to] of breaks.slice(1).entries()) refine(breaks[index] as number, to, 0);
  }
  return integralsFrom(total, about, probe.isReversed ? -1 : 1);
}

import type { Vec2 } from "@datumkit/cad/engine";
import { sweepOf } from "../gcode/move.js";
import { span, turn } from "./segments.js";

/** A line, or an arc of up to half a turn or so. */
export interface Segment {
  from: Vec2;
  to: Vec2;
  /** The sweep is in radians, and anticlockwise is positive. */
  arc?: { center: Vec2; sweep: number };
}

/** How far an arc may stray from the lines that it replaces, in millimetres. */
export const FIT_TOLERANCE = 0.006;
const [LEAST_RADIUS, MOST_RADIUS] = [0.05, 2000];
const LEAST_LINES = 3;

function arcThrough(points: readonly Vec2[], first: number, last: number): Segment | undefined {
  const [from, middle, to] = [first, (first + last) >> 1, last].map((index) => points[index]) as [
    Vec2,
    Vec2,
    Vec2,
  ];
  const twice = 2 * turn(from, middle, to);
  const [near, far] = [span(from, middle) ** 2, span(from, to) ** 2];
  const center: Vec2 = [
    from[0] + ((to[1] - from[1]) * near - (middle[1] - from[1]) * far) / twice,
    from[1] + ((middle[0] - from[0]) * far - (to[0] - from[0]) * near) / twice,
  ];
  const radius = span(center, from);
  if (!(radius > LEAST_RADIUS && radius < MOST_RADIUS)) return undefined;
  const sweep = sweepOf(center, from, to, Math.sign(twice));
  if (Math.abs(sweep) > 1.1 * Math.PI) return undefined;
  for (let index = first; index < last; index++) {
    const start = points[index] as Vec2;
    const end = points[index + 1] as Vec2;
    const half: Vec2 = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
    const stray = Math.max(
      Math.abs(span(center, end) - radius),
      Math.abs(span(center, half) - radius),
    );
    if (stray > FIT_TOLERANCE || turn(center, start, end) * twice < 0) return undefined;
  }
  return { from, to, arc: { center, sweep } };
}

/** A line through points as lines and arcs, each arc as long as the tolerance allows. */
export function fitArcs(points: readonly Vec2[]): Segment[] {
  const segments: Segment[] = [];
  for (let first = 0; first < points.length - 1; ) {
    let best: Segment = { from: points[first] as Vec2, to: points[first + 1] as Vec2 };
    let fits = 1;
    let fails = points.length - first;
    // The count of lines doubles until an arc fails, and is then bisected.
    for (let count = LEAST_LINES; count >= LEAST_LINES && count > fits && count < fails; ) {
      const arc = arcThrough(points, first, first + count);
      if (arc) [best, fits] = [arc, count];
      else fails = count;
      count = Math.min(2 * fits, (fits + fails) >> 1);
    }
    segments.push(best);
    first += fits;
  }
  return segments;
}

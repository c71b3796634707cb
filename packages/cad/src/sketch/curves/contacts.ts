import { type Arc, type Line, pointOn } from "../../geometry/curve.js";
import type { Vec2 } from "../../geometry/vector.js";
import { endOf, type Segment, startOf } from "./curves.js";
import {
  bearing,
  between,
  cross2,
  dot2,
  gap,
  leftOf,
  minus,
  moved,
  towards,
  wrapped,
} from "./plane.js";

/** The share of a segment nearest to a point: below 0 or above 1 if that is beyond an end. */
export function shareNear(segment: Segment, point: Vec2): number {
  if (segment.type === "line") {
    const run = minus(segment.to, segment.from);
    return dot2(minus(point, segment.from), run) / (dot2(run, run) || 1);
  }
  const { center, start, sweep } = segment;
  const fromMiddle = wrapped(bearing(center, point) - start - sweep / 2 + Math.PI) - Math.PI;
  return 0.5 + fromMiddle / sweep;
}

/** The distance from a point to a segment. */
export function distanceTo(segment: Segment, point: Vec2): number {
  return gap(point, pointOn(segment, Math.min(1, Math.max(0, shareNear(segment, point)))));
}

// Curves that graze meet in one point: the two roots there would be rounding noise.
function chordEnds(middle: Vec2, direction: Vec2, radius: number, distance: number): Vec2[] {
  if (radius - distance < 1e-10) return [middle];
  const half = Math.sqrt((radius - distance) * (radius + distance));
  return [moved(middle, direction, half), moved(middle, direction, -half)];
}

function lineWithCircle(straight: Line, { center, radius }: Arc): Vec2[] {
  const foot = pointOn(straight, shareNear(straight, center));
  return chordEnds(foot, towards(straight.from, straight.to), radius, gap(foot, center));
}

function circleWithCircle(small: Arc, large: Arc): Vec2[] {
  const apart = gap(small.center, large.center);
  if (apart < 1e-9) return [];
  const direction = towards(small.center, large.center);
  const along = (small.radius ** 2 + (apart - large.radius) * (apart + large.radius)) / (2 * apart);
  const reach = Math.min(small.radius, Math.abs(along));
  const middle = moved(small.center, direction, Math.sign(along) * reach);
  return chordEnds(middle, leftOf(direction), small.radius, reach);
}

/** Where the endless lines or whole circles of two segments cross, or else come nearest. */
export function meetings(a: Segment, b: Segment): Vec2[] {
  if (a.type === "arc") {
    if (b.type === "line") return lineWithCircle(b, a);
    return a.radius < b.radius ? circleWithCircle(a, b) : circleWithCircle(b, a);
  }
  if (b.type === "arc") return lineWithCircle(a, b);
  const direction = towards(b.from, b.to);
  const approach = cross2(minus(a.to, a.from), direction);
  if (!(Math.abs(approach) > 1e-10)) return [];
  return [between(a.from, a.to, cross2(minus(b.from, a.from), direction) / approach)];
}

/** Points at which two segments cross or touch; where they overlap, the ends of that stretch. */
export function contacts(a: Segment, b: Segment, tolerance: number): Vec2[] {
  return [...meetings(a, b), startOf(a), endOf(a), startOf(b), endOf(b)].filter(
    (point) => distanceTo(a, point) <= tolerance && distanceTo(b, point) <= tolerance,
  );
}

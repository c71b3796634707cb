import type { Curve } from "../../geometry/curve.js";
import type { Vec2 } from "../../geometry/vector.js";
import { distanceTo } from "./contacts.js";
import { arcBetween, line, type Segment } from "./curves.js";
import { between, gap, leftOf, minus, moved, turnBetween } from "./plane.js";
import { directionOn, motionOn, type Span, spansOf } from "./splines.js";

/** How far the arcs that stand in for a spline may stray from it, in millimetres. */
export const SPLINE_TOLERANCE = 5e-4;

// Two arcs that meet smoothly, above the middle of the chord, and keep the tangents at its ends.
function biarc(from: Vec2, leaving: Vec2, to: Vec2, arriving: Vec2): Segment[] | undefined {
  const chord = minus(to, from);
  const [first, second] = [turnBetween(leaving, chord), turnBetween(chord, arriving)];
  if (Math.max(Math.abs(first), Math.abs(second)) > 1 || gap(from, to) === 0) return undefined;
  const lean = (first + second) / 4;
  const joint = moved(between(from, to), leftOf(chord), -Math.tan(lean) / 2);
  return [arcBetween(from, joint, 2 * (first - lean)), arcBetween(joint, to, 2 * (second - lean))];
}

function fit(span: Span, low: number, high: number): Segment[] {
  const at = (share: number) => motionOn(span, low + share * (high - low)).point;
  const [from, to] = [at(0), at(1)];
  const arcs = biarc(from, directionOn(span, low), to, directionOn(span, high));
  const isNear = (point: Vec2) =>
    arcs?.some((arc) => distanceTo(arc, point) < 0.8 * SPLINE_TOLERANCE);
  if (arcs && [0.3, 0.7, 0.5, 0.15, 0.85].every((share) => isNear(at(share)))) return arcs;
  const isTiny = gap(from, at(0.3)) + gap(at(0.3), at(0.7)) + gap(at(0.7), to) < SPLINE_TOLERANCE;
  if (isTiny || high - low < 1e-4) return gap(from, to) > 0 ? [line(from, to)] : [];
  const half = (low + high) / 2;
  return [...fit(span, low, half), ...fit(span, half, high)];
}

/** A line or arc as it is, or a spline as a smooth run of arcs within `SPLINE_TOLERANCE`. */
export function segmentsOf(curve: Curve): Segment[] {
  return curve.type === "spline" ? spansOf(curve).flatMap((span) => fit(span, 0, 1)) : [curve];
}

import { type Arc, type Curve, type Line, pointOn } from "../../geometry/curve.js";
import { TURN, type Vec2 } from "../../geometry/vector.js";
import {
  bearing,
  between,
  cyclic,
  gap,
  heading,
  leftOf,
  minus,
  moved,
  towards,
  turnBetween,
} from "./plane.js";
import { directionOn, spansOf } from "./splines.js";

/** A line or an arc: a curve whose crossings and offsets have formulas. */
export type Segment = Line | Arc;

/** The line between two points. */
export function line(from: Vec2, to: Vec2): Line {
  return { type: "line", from, to };
}

/** A whole circle, anticlockwise from the X axis. */
export function circle(center: Vec2, radius: number): Arc {
  return { type: "arc", center, radius, start: 0, sweep: TURN };
}

/** Where a curve starts. */
export function startOf(curve: Curve): Vec2 {
  if (curve.type === "spline") return cyclic(curve.poles, 0);
  return curve.type === "line" ? curve.from : pointOn(curve, 0);
}

/** Where a curve ends. */
export function endOf(curve: Curve): Vec2 {
  if (curve.type === "spline") return cyclic(curve.poles, -1);
  return curve.type === "line" ? curve.to : pointOn(curve, 1);
}

/** The arc between two points that turns by `sweep`, or a line if it hardly turns. */
export function arcBetween(from: Vec2, to: Vec2, sweep: number): Segment {
  if (!(Math.abs(sweep) > 1e-5)) return line(from, to);
  const center = moved(between(from, to), leftOf(minus(to, from)), 0.5 / Math.tan(sweep / 2));
  return { type: "arc", center, radius: gap(center, from), start: bearing(center, from), sweep };
}

/** The arc through three points, or a line if they lie in order along one. */
export function arcThrough(from: Vec2, via: Vec2, to: Vec2): Segment {
  return arcBetween(from, to, 2 * turnBetween(minus(via, from), minus(to, via)));
}

/** The same curve, run the other way. */
export function reverseCurve(curve: Curve): Curve {
  if (curve.type === "line") return line(curve.to, curve.from);
  if (curve.type === "arc") {
    return { ...curve, start: curve.start + curve.sweep, sweep: -curve.sweep };
  }
  const ends = cyclic(curve.knots, 0) + cyclic(curve.knots, -1);
  return {
    ...curve,
    poles: curve.poles.toReversed(),
    knots: curve.knots.map((knot) => ends - knot).reverse(),
    ...(curve.weights && { weights: curve.weights.toReversed() }),
  };
}

/** The same chain of curves, run the other way. */
export function reverseChain(curves: readonly Curve[]): Curve[] {
  return curves.map(reverseCurve).reverse();
}

/** The unit direction of travel at a share of the curve's parameter. */
export function tangentOn(curve: Curve, share: number): Vec2 {
  if (curve.type === "line") return towards(curve.from, curve.to);
  if (curve.type === "arc") {
    return heading(curve.start + share * curve.sweep + (Math.sign(curve.sweep) * TURN) / 4);
  }
  const spans = spansOf(curve);
  const at = cyclic(spans, 0).low * (1 - share) + cyclic(spans, -1).high * share;
  const span = spans.find(({ high }) => at < high) ?? cyclic(spans, -1);
  return directionOn(span, (at - span.low) / (span.high - span.low));
}

/** The part of a segment between two shares, which may lie beyond its ends. */
export function partOf(segment: Segment, low: number, high: number): Segment {
  if (segment.type === "line") return line(pointOn(segment, low), pointOn(segment, high));
  const { start, sweep } = segment;
  return { ...segment, start: start + low * sweep, sweep: (high - low) * sweep };
}

/** The segment that runs a distance to the right. An arc's radius may come out negative. */
export function besideOf(segment: Segment, distance: number): Segment {
  if (segment.type === "arc") {
    return { ...segment, radius: segment.radius + Math.sign(segment.sweep) * distance };
  }
  const left = leftOf(tangentOn(segment, 0));
  return line(moved(segment.from, left, -distance), moved(segment.to, left, -distance));
}

/** The curve bent slightly, so as to have these ends. */
export function withEnds(curve: Curve, from: Vec2, to: Vec2): Curve {
  if (curve.type === "line") return line(from, to);
  if (curve.type === "spline") return { ...curve, poles: [from, ...curve.poles.slice(1, -1), to] };
  if (gap(startOf(curve), from) + gap(endOf(curve), to) < 1e-8) return curve;
  if (Math.abs(curve.sweep) <= Math.PI) return arcBetween(from, to, curve.sweep);
  if (gap(from, to) === 0) return { ...curve, sweep: Math.sign(curve.sweep) * TURN };
  return arcThrough(from, pointOn(curve, 0.5), to);
}

/** A chain whose near ends meet exactly. Lines and splines give way to arcs. */
export function welded(curves: readonly Curve[], closed: boolean): Curve[] {
  const joint = (before: Curve, after: Curve) =>
    after.type === "arc" && before.type !== "arc" ? startOf(after) : endOf(before);
  return curves.map((curve, index) =>
    withEnds(
      curve,
      closed || index > 0 ? joint(cyclic(curves, index - 1), curve) : startOf(curve),
      closed || index < curves.length - 1 ? joint(curve, cyclic(curves, index + 1)) : endOf(curve),
    ),
  );
}

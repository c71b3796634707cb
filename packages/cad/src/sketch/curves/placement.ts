import type { Curve, Spline } from "../../geometry/curve.js";
import { TURN, type Vec2 } from "../../geometry/vector.js";
import { line } from "./curves.js";
import { bearing, cross2, dot2, heading, leftOf, moved } from "./plane.js";

/** An affine map of the plane, given as where it takes the origin and the two unit vectors. */
export interface Placement {
  origin: Vec2;
  x: Vec2;
  y: Vec2;
}

/** Scales along the axes, then turns by an angle in radians, then moves to `origin`. */
export function placement(origin: Vec2, angle = 0, [width, height]: Vec2 = [1, 1]): Placement {
  const x = heading(angle);
  return { origin, x: moved([0, 0], x, width), y: moved([0, 0], leftOf(x), height) };
}

/** Where a placement takes a point. */
export function placePoint({ origin, x, y }: Placement, point: Vec2): Vec2 {
  return moved(moved(origin, x, point[0]), y, point[1]);
}

/** The placement that does `inner` and then `outer`. */
export function within(outer: Placement, inner: Placement): Placement {
  const linear: Placement = { ...outer, origin: [0, 0] };
  return {
    origin: placePoint(outer, inner.origin),
    x: placePoint(linear, inner.x),
    y: placePoint(linear, inner.y),
  };
}

/** Part of the unit circle under a placement: an arc, or an ellipse as a rational spline. */
export function conic(place: Placement, start = 0, sweep = TURN): Curve {
  const { origin, x, y } = place;
  const radius = Math.hypot(...x);
  const skew = Math.abs(dot2(x, y)) + Math.abs(dot2(x, x) - dot2(y, y));
  if (skew <= 1e-10 * radius ** 2) {
    const sense = Math.sign(cross2(x, y));
    const first = bearing([0, 0], x) + sense * start;
    return { type: "arc", center: origin, radius, start: first, sweep: sense * sweep };
  }
  const spans = Math.max(1, Math.ceil(Math.abs(sweep) / (TURN / 4) - 1e-9));
  const half = sweep / spans / 2;
  const weights = Array.from({ length: 2 * spans + 1 }, (_, at) => (at % 2 ? Math.cos(half) : 1));
  const poles = weights.map((weight, index) =>
    placePoint(place, moved([0, 0], heading(start + index * half), 1 / weight)),
  );
  const knots = [0, ...weights.map((_, index) => Math.floor(index / 2)), spans, spans];
  return { type: "spline", degree: 2, poles, knots, weights } satisfies Spline;
}

/** A curve under a placement, exactly. */
export function placeCurve(place: Placement, curve: Curve): Curve {
  const at = (point: Vec2) => placePoint(place, point);
  if (curve.type === "line") return line(at(curve.from), at(curve.to));
  if (curve.type === "spline") return { ...curve, poles: curve.poles.map(at) };
  const { center, radius, start, sweep } = curve;
  return conic(within(place, placement(center, 0, [radius, radius])), start, sweep);
}

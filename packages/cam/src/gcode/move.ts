import type { Bounds, Vec2, Vec3 } from "@datumkit/cad/engine";

/** The index of X, Y or Z. */
export type Axis = 0 | 1 | 2;

/** A plane's two axes, then its normal. */
export type Plane = readonly [Axis, Axis, Axis];

/** The planes of G17, G18 and G19. */
export const PLANES: Record<number, Plane> = { 17: [0, 1, 2], 18: [2, 0, 1], 19: [1, 2, 0] };

/** The curve of an arc or a helix. */
export interface Turn {
  plane: Plane;
  /** On the plane's two axes. */
  center: Vec2;
  /** In radians. Anticlockwise is positive. */
  sweep: number;
}

/** A straight or curved stretch, in millimetres. */
export interface Stretch {
  from: Vec3;
  to: Vec3;
  arc?: Turn;
}

/** What is in force during a move. */
export interface Conditions {
  /** The number of the tool in the spindle, or 0. */
  tool: number;
  /** In turns a minute: 0 when it is off, and negative in reverse. */
  rpm: number;
  /** The tool whose length G43 has applied. */
  lengthOf?: number;
  /** The G code of the work offset, once the program has stated one. */
  system?: number;
  /** Whether the program has stated its units. */
  hasUnits: boolean;
}

/** One move of the tool's tip, with the offsets that the program sets applied. */
export interface Move extends Stretch {
  kind: "rapid" | "feed" | "arc";
  line: number;
  /** In millimetres a minute. A rapid has 0. */
  feed: number;
  conditions: Conditions;
  /** A bit for each axis, X first, that has no known place on the work when the move ends. */
  unplaced: number;
  /** Whether it goes to a place on the machine (G28, G30, G53) and not on the work. */
  isOnMachine: boolean;
}

/** The angle round a centre from one point to another, in the given sense. Equal points give a whole turn. */
export function sweepOf(center: Vec2, from: Vec2, to: Vec2, sense: number): number {
  const start = Math.atan2(from[1] - center[1], from[0] - center[0]);
  const angle = sense * (Math.atan2(to[1] - center[1], to[0] - center[0]) - start);
  return sense * (angle > 1e-9 ? angle : angle + 2 * Math.PI || 2 * Math.PI);
}

/** The radius of an arc, at one of its ends. */
export function radiusAt(point: Vec3, { plane, center }: Turn): number {
  return Math.sqrt((point[plane[0]] - center[0]) ** 2 + (point[plane[1]] - center[1]) ** 2);
}

const angleAt = (point: Vec3, { plane, center }: Turn) =>
  Math.atan2(point[plane[1]] - center[1], point[plane[0]] - center[0]);

/** The point at a share of the way. An arc whose radii differ a little is a spiral, as on a machine. */
export function pointAt({ from, to, arc }: Stretch, share: number): Vec3 {
  const point: Vec3 = [
    from[0] + share * (to[0] - from[0]),
    from[1] + share * (to[1] - from[1]),
    from[2] + share * (to[2] - from[2]),
  ];
  if (!arc) return point;
  const radius = (1 - share) * radiusAt(from, arc) + share * radiusAt(to, arc);
  const angle = angleAt(from, arc) + share * arc.sweep;
  point[arc.plane[0]] = arc.center[0] + radius * Math.cos(angle);
  point[arc.plane[1]] = arc.center[1] + radius * Math.sin(angle);
  return point;
}

/** The length along a stretch. */
export function lengthOf({ from, to, arc }: Stretch): number {
  if (!arc)
    return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2 + (to[2] - from[2]) ** 2);
  return Math.hypot(arc.sweep * radiusAt(from, arc), to[arc.plane[2]] - from[arc.plane[2]]);
}

/** The unit direction of travel at the start (0) or the end (1) of a stretch that has a length. */
export function headingOf(stretch: Stretch, end: 0 | 1): Vec3 {
  const { from, to, arc } = stretch;
  const length = lengthOf(stretch);
  const heading: Vec3 = [
    (to[0] - from[0]) / length,
    (to[1] - from[1]) / length,
    (to[2] - from[2]) / length,
  ];
  if (!arc) return heading;
  const point = end ? to : from;
  heading[arc.plane[0]] = (-arc.sweep * (point[arc.plane[1]] - arc.center[1])) / length;
  heading[arc.plane[1]] = (arc.sweep * (point[arc.plane[0]] - arc.center[0])) / length;
  return heading;
}

/** The points after the start of a stretch, whose chords stray from it by at most `tolerance`. */
export function pointsOf(stretch: Stretch, tolerance: number): Vec3[] {
  const { from, to, arc } = stretch;
  if (!arc) return [to];
  const step = 2 * Math.acos(Math.max(0.7, 1 - tolerance / radiusAt(from, arc)));
  const count = Math.min(1e5, Math.ceil(Math.abs(arc.sweep) / step));
  return Array.from({ length: count }, (_, index) => pointAt(stretch, (index + 1) / count));
}

/** Makes a box hold a point too. It runs for every move, so it makes nothing new. */
export function widen({ min, max }: Bounds, point: Vec3): void {
  for (let axis = 0 as Axis; axis < 3; axis++) {
    if (point[axis] < min[axis]) min[axis] = point[axis];
    if (point[axis] > max[axis]) max[axis] = point[axis];
  }
}

/** The box around a stretch. */
export function extentOf(stretch: Stretch): Bounds {
  const { from, to, arc } = stretch;
  const extent: Bounds = { min: [...from], max: [...from] };
  widen(extent, to);
  if (!arc) return extent;
  const quarter = Math.PI / 2;
  const ahead = (-Math.sign(arc.sweep) * angleAt(from, arc) + 4 * quarter) % quarter;
  for (let angle = ahead; angle < Math.min(Math.abs(arc.sweep), 4 * quarter); angle += quarter)
    widen(extent, pointAt(stretch, angle / Math.abs(arc.sweep)));
  return extent;
}

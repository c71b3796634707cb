/** A point or direction in a plane. */
export type Vec2 = [number, number];
/** A point or direction in space. */
export type Vec3 = [number, number, number];

/** Lengths that differ by less than this many millimetres are the same. */
export const EPSILON = 1e-6;

/** A whole turn, in radians. */
export const TURN = 2 * Math.PI;

/** The sum of two vectors. */
export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

/** The vector from `b` to `a`. */
export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

/** A vector times a number. */
export function scale(a: Vec3, factor: number): Vec3 {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

/** The point reached by going `length` from `start` along a unit direction. */
export function along(start: Vec3, direction: Vec3, length: number): Vec3 {
  return [
    start[0] + direction[0] * length,
    start[1] + direction[1] * length,
    start[2] + direction[2] * length,
  ];
}

/** The scalar product. */
export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** The vector product. */
export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** A vector's length. */
export function norm(a: Vec3): number {
  return Math.sqrt(dot(a, a));
}

/** The distance between two points. */
export function distance(a: Vec3, b: Vec3): number {
  return norm(subtract(a, b));
}

/** The same direction with length 1. */
export function unit(a: Vec3): Vec3 {
  return scale(a, 1 / norm(a));
}

/** What is left of a vector without its part along a unit direction. */
export function across(a: Vec3, direction: Vec3): Vec3 {
  return along(a, direction, -dot(a, direction));
}

/** Whether two unit directions lie along one line, to within `tolerance` radians. */
export function isParallel(a: Vec3, b: Vec3, tolerance = 1e-4): boolean {
  return norm(cross(a, b)) < tolerance;
}

/** The angle between two directions, in radians. Unlike an arccosine, it stays exact near 0 and π. */
export function angleOf(a: Vec3, b: Vec3): number {
  return Math.atan2(norm(cross(a, b)), dot(a, b));
}

/** The distance from a point to the segment between two others. */
export function distanceToSegment(point: Vec3, start: Vec3, end: Vec3): number {
  return distance(point, nearestOnSegment(point, start, end));
}

/** The nearest point of the segment between two others. */
export function nearestOnSegment(point: Vec3, start: Vec3, end: Vec3): Vec3 {
  const run = subtract(end, start);
  const share = dot(subtract(point, start), run) / (dot(run, run) || 1);
  return along(start, run, Math.min(1, Math.max(0, share)));
}

/** Degrees as radians. */
export function radians(angle: number): number {
  return (angle * Math.PI) / 180;
}

/** Radians as degrees. */
export function degrees(angle: number): number {
  return (angle * 180) / Math.PI;
}

import { type Frame, frameOf, IDENTITY, type Vec3 } from "@datumkit/cad/engine";
import { cos, sin, sqrt, Term, ZERO } from "./term.js";

// Geometry on terms. Where it has to choose, it goes by the values that they have now.

/** A point or direction in a plane. */
export type Pair = [Term, Term];
/** A point or direction in space. */
export type Triple = [Term, Term, Term];
/** A frame or a transform. */
export type Pose = Record<keyof Frame, Triple>;

type Vector = Pair | Triple;
type Plain<Own> = { [Index in keyof Own]: number };

const each = <Own extends Vector>(vector: Own, map: (part: Term, index: number) => Term) =>
  vector.map(map) as Own;
const KEYS = ["origin", "x", "y", "z"] as const;
const poseBy = <Part>(make: (key: keyof Frame) => Part) =>
  Object.fromEntries(KEYS.map((key) => [key, make(key)])) as Record<keyof Frame, Part>;

/** A vector that does not follow the sheet. */
export const fixed = (vector: Vec3) => vector.map(Term.of) as Triple;
/** A pose that does not follow the sheet. */
export const fixedPose = (frame: Frame): Pose => poseBy((key) => fixed(frame[key]));
/** The numbers that a vector has now. */
export const valuesOf = <Own extends Vector>(vector: Own) =>
  vector.map(({ value }) => value) as Plain<Own>;
/** The frame that a pose is now. */
export const frameNow = (pose: Pose): Frame => poseBy((key) => valuesOf(pose[key]));
/** Whether no change of the sheet can change it. */
export const isFixed = (vector: Vector) => vector.every((part) => part.isFixed);

/** The pose that changes nothing. */
export const AT_REST = fixedPose(IDENTITY);

/** Each part that has that value now, and otherwise just the value. */
export const like = <Own extends Vector>(vector: Own, values: readonly number[]) =>
  each(vector, (part, index) => part.like(values[index] as number));
/** The same for each vector of a pose. */
export const likePose = (pose: Pose, frame: Frame): Pose =>
  poseBy((key) => like(pose[key], frame[key]));

/** The point reached by going so many times a vector. */
export const along = <Own extends Vector>(start: Own, by: Own, times: Term | number = 1) =>
  each(start, (part, index) => part.plus((by[index] as Term).times(times)));
/** The vector from `b` to `a`. */
export const minus = <Own extends Vector>(a: Own, b: Own) => along(a, b, -1);
/** A multiple of a vector. */
export const scaled = <Own extends Vector>(vector: Own, factor: Term | number) =>
  each(vector, (part) => part.times(factor));
/** The scalar product. */
export const dot = <Own extends Vector>(a: Own, b: Own) =>
  a.reduce((sum, part, index) => sum.plus(part.times(b[index] as Term)), ZERO);

/** The vector product. */
export function cross([a, b, c]: Triple, [x, y, z]: Triple): Triple {
  return [b.times(z).minus(c.times(y)), c.times(x).minus(a.times(z)), a.times(y).minus(b.times(x))];
}

/** A vector's length and direction. The direction is a constant if only the length can change. */
export function polar<Own extends Vector>(vector: Own): { length: Term; direction: Own } {
  const size = Math.hypot(...valuesOf(vector));
  const heading = each(vector, ({ value }) => Term.of(value / size).readFrom(...vector));
  const run = dot(vector, heading);
  if (along(vector, heading, run.times(-1)).every((part) => part.isZero))
    return { length: run, direction: heading };
  const length = sqrt(dot(vector, vector));
  return { length, direction: each(vector, (part) => part.over(length)) };
}

/** The pose with that unit normal, whose x is as the design format chooses it unless one is given. */
export function poseOf(origin: Triple, z: Triple, x?: Triple): Pose {
  const now = frameOf([0, 0, 0], valuesOf(z));
  const isLevel = Math.abs(now.z[2]) > 1 - 1e-12;
  const guide = x ?? (isLevel ? AT_REST.x : cross(AT_REST.z, z));
  const right = x || isLevel ? along(guide, z, dot(guide, z).times(-1)) : guide;
  const { direction } = polar(right);
  return { origin, x: direction, y: cross(z, direction), z };
}

/** A direction under a pose. */
export const turned = ({ x, y, z }: Pose, [a, b, c]: Triple): Triple =>
  along(along(scaled(x, a), y, b), z, c);
/** A point under a pose. */
export const placed = (pose: Pose, point: Triple): Triple =>
  along(pose.origin, turned(pose, point));

/** The pose that does `first` and then `second`. */
export function compose(first: Pose, second: Pose): Pose {
  if (first === AT_REST || second === AT_REST) return first === AT_REST ? second : first;
  return poseBy((key) => (key === "origin" ? placed : turned)(second, first[key]));
}

function about(center: Triple, map: (vector: Triple) => Triple): Pose {
  return poseBy((key) => (key === "origin" ? minus(center, map(center)) : map(AT_REST[key])));
}

/** The pose that only shifts. */
export const translation = (origin: Triple): Pose => ({ ...AT_REST, origin });

/** The pose that turns by degrees about a unit axis through a point. */
export const rotation = (center: Triple, axis: Triple, angle: Term): Pose =>
  about(center, (vector) => {
    const level = scaled(axis, dot(vector, axis));
    return along(along(level, minus(vector, level), cos(angle)), cross(axis, vector), sin(angle));
  });

/** The pose that mirrors in a pose's plane. */
export const reflection = ({ origin, z }: Pose): Pose =>
  about(origin, (vector) => along(vector, z, dot(vector, z).times(-2)));

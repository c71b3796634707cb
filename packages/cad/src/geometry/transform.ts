import { type Frame, toWorld } from "./frame.js";
import { across, add, along, cross, dot, radians, scale, subtract, type Vec3 } from "./vector.js";

/** A move, turn, mirroring or scaling, given as where it takes the origin and the three axes. */
export type Transform = Frame;

/** The transform that changes nothing. */
export const IDENTITY: Transform = { origin: [0, 0, 0], x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

/** Where a transform takes a direction. */
export function transformVector({ x, y, z }: Transform, vector: Vec3): Vec3 {
  return along(along(scale(x, vector[0]), y, vector[1]), z, vector[2]);
}

function about(center: Vec3, map: (vector: Vec3) => Vec3): Transform {
  const origin = subtract(center, map(center));
  return { origin, x: map(IDENTITY.x), y: map(IDENTITY.y), z: map(IDENTITY.z) };
}

/** A move. */
export function translation(by: Vec3): Transform {
  return { ...IDENTITY, origin: by };
}

/** A right-handed turn, in degrees, about a unit axis through `center`. */
export function rotation(center: Vec3, axis: Vec3, angle: number): Transform {
  // Quarter turns come out exact, so that turned faces stay exactly level.
  const exact = (value: number) => (angle % 90 === 0 ? Math.round(value) : value);
  const cosine = exact(Math.cos(radians(angle)));
  const sine = exact(Math.sin(radians(angle)));
  return about(center, (vector) => {
    const turned = add(scale(across(vector, axis), cosine), scale(cross(axis, vector), sine));
    return along(turned, axis, dot(vector, axis));
  });
}

/** A mirroring in the plane through `center` with that unit normal. */
export function reflection(center: Vec3, normal: Vec3): Transform {
  return about(center, (vector) => along(vector, normal, -2 * dot(vector, normal)));
}

/** A scaling about `center`, by a factor for each axis. */
export function scaling(center: Vec3, factors: Vec3): Transform {
  return about(center, ([x, y, z]) => [x * factors[0], y * factors[1], z * factors[2]]);
}

/** The transform that does `first` and then `second`. */
export function compose(first: Transform, second: Transform): Transform {
  return {
    origin: toWorld(second, first.origin),
    x: transformVector(second, first.x),
    y: transformVector(second, first.y),
    z: transformVector(second, first.z),
  };
}

/** Whether a transform keeps shapes, scaling evenly if at all, and by `factor` if one is given. */
export function isSimilarity({ x, y, z }: Transform, factor = Math.sqrt(dot(x, x))): boolean {
  const lengths = [x, y, z].map((axis) => dot(axis, axis) - factor ** 2);
  const slants = [dot(x, y), dot(y, z), dot(z, x)];
  return [...lengths, ...slants].every((error) => Math.abs(error) < 1e-9 * factor ** 2);
}

/** The transform that undoes this one. It takes a frame onto the world's axes. */
export function inverseOf({ origin, x, y, z }: Transform): Transform {
  const rows = [cross(y, z), cross(z, x), cross(x, y)];
  const volume = dot(x, rows[0] as Vec3);
  const back = (vector: Vec3) => rows.map((row) => dot(row, vector) / volume) as Vec3;
  return {
    origin: back(scale(origin, -1)),
    x: back(IDENTITY.x),
    y: back(IDENTITY.y),
    z: back(IDENTITY.z),
  };
}

/** The factor by which a transform changes volumes. It is negative for one that mirrors. */
export function determinantOf({ x, y, z }: Transform): number {
  return dot(x, cross(y, z));
}

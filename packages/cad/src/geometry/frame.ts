import { across, cross, dot, subtract, unit, type Vec2, type Vec3 } from "./vector.js";

/** A right-handed set of unit axes. As a plane, it is spanned by `x` and `y`, with normal `z`. */
export interface Frame {
  origin: Vec3;
  x: Vec3;
  y: Vec3;
  z: Vec3;
}

/**
 * The frame with that normal. Unless `x` is given, it is what a person sees who looks at the plane
 * from the normal's side with Z up; for a level plane, `x` is the world's X.
 */
export function frameOf(origin: Vec3, normal: Vec3, x?: Vec3): Frame {
  const z = unit(normal);
  const isLevel = Math.hypot(z[0], z[1]) < 1e-6;
  const right = unit(across(x ?? (isLevel ? [1, 0, 0] : cross([0, 0, 1], z)), z));
  return { origin, x: right, y: cross(z, right), z };
}

/** A point of the frame, in world coordinates. */
export function toWorld({ origin, x, y, z }: Frame, point: Vec2 | Vec3): Vec3 {
  const height = point[2] ?? 0;
  return [
    origin[0] + x[0] * point[0] + y[0] * point[1] + z[0] * height,
    origin[1] + x[1] * point[0] + y[1] * point[1] + z[1] * height,
    origin[2] + x[2] * point[0] + y[2] * point[1] + z[2] * height,
  ];
}

/** A point of the world, in the frame's coordinates. */
export function toLocal(frame: Frame, point: Vec3): Vec3 {
  const offset = subtract(point, frame.origin);
  return [dot(offset, frame.x), dot(offset, frame.y), dot(offset, frame.z)];
}

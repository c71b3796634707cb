import type { Mesh } from "../engine/mesh.js";
import type { Bounds } from "../geometry/bounds.js";
import { cross, dot, norm, subtract, type Vec3 } from "../geometry/vector.js";

/** A block's faces, turned outward if corners 0 to 3 go anticlockwise round its base and 4 to 7 round its top. */
export const BLOCK_FACES = [
  [0, 3, 2, 1],
  [4, 5, 6, 7],
  [0, 1, 5, 4],
  [1, 2, 6, 5],
  [2, 3, 7, 6],
  [3, 0, 4, 7],
] as const;

/** The three numbers at an index of a list of points or directions. */
export function vectorAt(numbers: ArrayLike<number>, index: number): Vec3 {
  const at = 3 * index;
  return [numbers[at] as number, numbers[at + 1] as number, numbers[at + 2] as number];
}

/** Where a corner lies. Triangle `t` has the corners `3t`, `3t + 1` and `3t + 2`. */
export function cornerOf({ positions, triangles }: Mesh, corner: number): Vec3 {
  return vectorAt(positions, triangles[corner] as number);
}

/** The next corner of the same triangle. A corner also stands for the side that leads there. */
export function nextCorner(corner: number): number {
  return corner % 3 === 2 ? corner - 2 : corner + 1;
}

/** The triangle that a corner belongs to. */
export function triangleOf(corner: number): number {
  return Math.floor(corner / 3);
}

/** A triangle's outward normal, as long as twice its area. */
export function normalOf(mesh: Mesh, triangle: number): Vec3 {
  const first = cornerOf(mesh, 3 * triangle);
  return cross(
    subtract(cornerOf(mesh, 3 * triangle + 1), first),
    subtract(cornerOf(mesh, 3 * triangle + 2), first),
  );
}

/** The box around a list of points. */
export function boundsOfPositions(positions: ArrayLike<number>): Bounds {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const axis of [0, 1, 2] as const) {
    for (let index = axis; index < positions.length; index += 3) {
      min[axis] = Math.min(min[axis], positions[index] as number);
      max[axis] = Math.max(max[axis], positions[index] as number);
    }
  }
  return { min, max };
}

/** The area of a closed mesh and its volume, which is negative when it faces inward. */
export function measureMesh(mesh: Mesh): { volume: number; area: number } {
  // A point of the mesh keeps the terms small, however far it is from the origin.
  const apex = cornerOf(mesh, 0);
  let [volume, area] = [0, 0];
  for (let corner = 0; corner < mesh.triangles.length; corner += 3) {
    const normal = normalOf(mesh, corner / 3);
    volume += dot(subtract(cornerOf(mesh, corner), apex), normal) / 6;
    area += norm(normal) / 2;
  }
  return { volume, area };
}

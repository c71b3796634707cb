import {
  across,
  cross,
  dot,
  frameOf,
  type Surface,
  scale,
  subtract,
  toLocal,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type { FaceRecord } from "../body/face.js";
import { triangulate } from "./triangulate.js";

// The kernel takes time that grows with the square of a face's openings, and a third of a
// millisecond for the least face. Flat faces and whole cylinders need only the points of their edges.

/** The triangles of one face. */
export interface Patch {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  triangles: ArrayLike<number>;
}

/** Whether a face is flat, or a cylinder between two whole circles. */
export function isPlain({ surface, uses }: FaceRecord): boolean {
  if (uses.some(({ sense }) => sense === 0)) return false;
  if (surface.type === "plane") return true;
  const circles = uses.filter(({ edge }) => edge.curve.type === "circle");
  const lines = new Set(uses.map(({ edge }) => edge).filter(({ curve }) => curve.type === "line"));
  return (
    (surface.axis?.arc ?? 0) > 359.999 &&
    uses.length === 4 &&
    circles.length === 2 &&
    lines.size === 1
  );
}

function flatPatch({ point, normal }: Surface, rims: Vec3[][]): Patch | undefined {
  const frame = frameOf(point, normal);
  const positions: number[] = [];
  const normals: number[] = [];
  const flat: number[] = [];
  const add = (at: Vec3) => {
    const [x, y] = toLocal(frame, at);
    positions.push(at[0], at[1], at[2]);
    normals.push(normal[0], normal[1], normal[2]);
    return flat.push(x, y) / 2 - 1;
  };
  // Edges that meet have the very same point at their ends.
  const corners = new Map<Vec3, number>();
  const segments: [number, number][] = [];
  for (const rim of rims) {
    const numbers = rim.map((at, index) => {
      if (index > 0 && index < rim.length - 1) return add(at);
      if (!corners.has(at)) corners.set(at, add(at));
      return corners.get(at) as number;
    });
    for (let index = 1; index < numbers.length; index++)
      segments.push([numbers[index - 1] as number, numbers[index] as number]);
  }
  if (segments.length === 3) {
    const [a, b, c] = rims.flat().filter((at, index, all) => all.indexOf(at) === index) as [
      Vec3,
      Vec3,
      Vec3,
    ];
    const isForward = dot(cross(subtract(b, a), subtract(c, a)), normal) > 0;
    return { positions, normals, triangles: isForward ? [0, 1, 2] : [0, 2, 1] };
  }
  // Chords cross where a wall is thinner than the tolerance. The kernel then adds points.
  const triangles = triangulate(flat, segments);
  return triangles && { positions, normals, triangles };
}

function cylinderPatch(surface: Surface, rims: Vec3[][]): Patch {
  const { at, direction } = surface.axis as NonNullable<Surface["axis"]>;
  const outward = (point: Vec3) => unit(across(subtract(point, at), direction));
  // Both circles start on the seam. They are made to run anticlockwise, the lower one first.
  const [lower, upper] = rims
    .filter(({ length }) => length > 2)
    .map((rim) => {
      const [first, second] = rim as [Vec3, Vec3];
      return dot(cross(outward(first), outward(second)), direction) > 0 ? rim : rim.toReversed();
    })
    .sort(([a], [b]) => dot(subtract(a as Vec3, b as Vec3), direction)) as [Vec3[], Vec3[]];
  const triangles: number[] = [];
  const [lowerEnd, upperEnd] = [lower.length - 1, upper.length - 1];
  for (let low = 0, high = 0; low < lowerEnd || high < upperEnd; ) {
    const isLowerNext = (low + 0.5) / lowerEnd <= (high + 0.5) / upperEnd;
    triangles.push(lower.length + high, low, isLowerNext ? ++low : lower.length + ++high);
  }
  const [positions, normals]: [number[], number[]] = [[], []];
  for (const point of [...lower, ...upper]) {
    positions.push(...point);
    normals.push(...scale(outward(point), surface.concave ? -1 : 1));
  }
  return { positions, normals, triangles: surface.concave ? triangles.reverse() : triangles };
}

/** Meshes a plain face from the points along each of its edges, unless their chords cross. */
export function plainPatch({ surface }: FaceRecord, rims: Vec3[][]): Patch | undefined {
  return surface.type === "plane" ? flatPatch(surface, rims) : cylinderPatch(surface, rims);
}

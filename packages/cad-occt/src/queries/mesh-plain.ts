import { createRequire } from "node:module";
import {
  across,
  cross,
  dot,
  frameOf,
  type Surface,
  scale,
  subtract,
  toLocal,
  triangleOf,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import Delaunator from "delaunator";
import type { FaceRecord } from "../body/face.js";

// The kernel takes time that grows with the square of a face's openings, and a third of a
// millisecond for the least face. Flat faces and whole cylinders need only the points of their edges.

interface Constraints {
  isConstrained(side: number): boolean;
}

// Imported, it would bring in its sources as types, and they do not compile under our settings.
const Constrainautor: new (
  mesh: Delaunator<ArrayLike<number>>,
  edges: [number, number][],
) => Constraints = createRequire(import.meta.url)("@kninnug/constrainautor");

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

/** Numbers every triangle 1 inside the edges and 0 outside, walking in from the hull. */
function insides({ halfedges }: Delaunator<ArrayLike<number>>, edges: Constraints): Int8Array {
  const marks = new Int8Array(halfedges.length / 3).fill(-1);
  const start = triangleOf(halfedges.indexOf(-1));
  marks[start] = 0;
  const queue = [start];
  for (const triangle of queue) {
    for (let side = 3 * triangle; side < 3 * triangle + 3; side++) {
      const other = triangleOf(halfedges[side] as number);
      if (marks[other] !== -1) continue;
      marks[other] = (marks[triangle] as number) ^ Number(edges.isConstrained(side));
      queue.push(other);
    }
  }
  return marks;
}

function flatPatch({ point, normal }: Surface, rims: Vec3[][]): Patch | undefined {
  const frame = frameOf(point, normal);
  const positions: number[] = [];
  const normals: number[] = [];
  const flat: number[] = [];
  let reach = 0;
  const add = (at: Vec3) => {
    const [x, y] = toLocal(frame, at);
    reach = Math.max(reach, Math.abs(x), Math.abs(y));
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
  // A frame around everything keeps the edges off the hull, where nearly straight runs go wrong.
  const far = 4 * reach;
  flat.push(-far, -far, far, -far, far, far, -far, far);
  const mesh = new Delaunator(flat);
  let marks: Int8Array;
  try {
    marks = insides(mesh, new Constrainautor(mesh, segments));
  } catch {
    // Chords cross where a wall is thinner than the tolerance. The kernel then adds points.
    return undefined;
  }
  // Delaunator's triangles run clockwise.
  const triangles = mesh.triangles.filter((_, side) => marks[triangleOf(side)] === 1).reverse();
  return triangles.every((vertex) => 3 * vertex < positions.length)
    ? { positions, normals, triangles }
    : undefined;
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

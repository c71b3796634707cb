import { createRequire } from "node:module";
import { triangleOf } from "@datumkit/cad/engine";
import Delaunator from "delaunator";

interface Constraints {
  isConstrained(side: number): boolean;
}

// Imported, it would bring in its sources as types, and they do not compile under our settings.
const Constrainautor: new (
  mesh: Delaunator<ArrayLike<number>>,
  edges: [number, number][],
) => Constraints = createRequire(import.meta.url)("@kninnug/constrainautor");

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

/**
 * Anticlockwise triangles that fill the loops which the segments make, unless those cross.
 * `flat` holds x and y of each point, and points outside the loops are left unused.
 */
export function triangulate(flat: number[], segments: [number, number][]): Uint32Array | undefined {
  // A frame around everything keeps the edges off the hull, where nearly straight runs go wrong.
  const far = 4 * flat.reduce((reach, value) => Math.max(reach, Math.abs(value)), 0);
  const mesh = new Delaunator(flat.concat(-far, -far, far, -far, far, far, -far, far));
  let marks: Int8Array;
  try {
    marks = insides(mesh, new Constrainautor(mesh, segments));
  } catch {
    return undefined;
  }
  // Delaunator's triangles run clockwise.
  const triangles = mesh.triangles.filter((_, side) => marks[triangleOf(side)] === 1).reverse();
  return triangles.every((vertex) => 2 * vertex < flat.length) ? triangles : undefined;
}

import type { Mesh } from "../engine/mesh.js";
import { type Frame, frameOf } from "../geometry/frame.js";
import { distance, distanceToSegment, dot, norm, subtract } from "../geometry/vector.js";
import { cornerOf, nextCorner, normalOf, triangleOf, vectorAt } from "./triangles.js";
import { twinsOf } from "./weld.js";

/** Neighbouring triangles that lie in one plane. */
export interface Facet {
  /** Its normal points away from the material. */
  plane: Frame;
  /** Vertex indices. The outer loop runs anticlockwise, and those of openings clockwise. */
  loops: number[][];
}

/** Gives each triangle the number of its facet. The largest triangles have the surest planes. */
function growFacets(mesh: Mesh, twins: Int32Array, tolerance: number) {
  const normals = Array.from({ length: twins.length / 3 }, (_, index) => normalOf(mesh, index));
  const sizes = normals.map(norm);
  const lengthOf = (side: number) =>
    distance(cornerOf(mesh, side), cornerOf(mesh, nextCorner(side)));
  const owners = new Int32Array(sizes.length).fill(-1);
  const planes: Frame[] = [];
  for (const seed of [...sizes.keys()].sort(
    (a, b) => (sizes[b] as number) - (sizes[a] as number),
  )) {
    const facing = normals[seed];
    if (owners[seed] !== -1 || !facing) continue;
    const plane = frameOf(cornerOf(mesh, 3 * seed), sizes[seed] ? facing : [0, 0, 1]);
    const fits = (entry: number) => {
      const triangle = triangleOf(entry);
      const tip = cornerOf(mesh, nextCorner(nextCorner(entry)));
      if (Math.abs(dot(subtract(tip, plane.origin), plane.z)) > tolerance) return false;
      const longest = Math.max(...[0, 1, 2].map((side) => lengthOf(3 * triangle + side)));
      // A triangle with no width only splits its longest side. By another, it would add a spike.
      if ((sizes[triangle] as number) <= tolerance * longest) return lengthOf(entry) === longest;
      return dot(normals[triangle] ?? facing, facing) > 0;
    };
    owners[seed] = planes.push(plane) - 1;
    const members = [seed];
    for (const triangle of members) {
      for (const entry of twins.subarray(3 * triangle, 3 * triangle + 3)) {
        if (owners[triangleOf(entry)] !== -1 || !fits(entry)) continue;
        owners[triangleOf(entry)] = planes.length - 1;
        members.push(triangleOf(entry));
      }
    }
  }
  return { owners, planes };
}

/**
 * The flat faces of one closed shell. Vertices may stray from their planes by `tolerance`, and
 * those in the middle of a straight edge are left out.
 */
export function facetsOf(shell: Mesh, tolerance: number): Facet[] {
  const { triangles, positions } = shell;
  const twins = twinsOf(triangles);
  const { owners, planes } = growFacets(shell, twins, tolerance);
  const ownerOf = (side: number) => owners[triangleOf(side)] as number;
  const isBorder = (side: number) => ownerOf(side) !== ownerOf(twins[side] as number);
  const unvisited = new Set([...twins.keys()].filter(isBorder));
  const degrees = new Map<number | undefined, number>();
  for (const side of unvisited)
    degrees.set(triangles[side], (degrees.get(triangles[side]) ?? 0) + 1);
  const straightened = (loop: number[]) =>
    loop.filter((vertex, index) => {
      if (degrees.get(vertex) !== 2) return true;
      const at = (step: number) =>
        vectorAt(positions, loop.at((index + step) % loop.length) as number);
      return distanceToSegment(at(0), at(-1), at(1)) > tolerance;
    });

  const facets = planes.map((plane): Facet => ({ plane, loops: [] }));
  for (const start of unvisited) {
    const { loops } = facets[ownerOf(start)] as Facet;
    const path: number[] = [];
    const onPath = new Set<number>();
    for (let side = start; ; ) {
      const vertex = triangles[side] as number;
      // An opening that touches the rim at a point is a loop of its own.
      if (onPath.has(vertex)) {
        const loop = path.splice(path.lastIndexOf(vertex));
        for (const passed of loop) onPath.delete(passed);
        loops.push(straightened(loop));
      }
      if (!unvisited.delete(side)) break;
      path.push(vertex);
      onPath.add(vertex);
      side = nextCorner(side);
      while (!isBorder(side)) side = nextCorner(twins[side] as number);
    }
  }
  return facets;
}

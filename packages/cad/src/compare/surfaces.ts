import type { WorkOptions } from "@datumkit/core";
import { type Boundary, boundaryOf } from "../boundary/boundary.js";
import type { Part } from "../engine/engine.js";
import type { BodyMesh } from "../engine/mesh.js";
import { type Bounds, boundsOf, overlaps } from "../geometry/bounds.js";
import { BoxTree } from "../geometry/box-tree.js";
import { add, along, cross, dot, norm, scale, subtract, type Vec3 } from "../geometry/vector.js";
import { cornerOf } from "../mesh/triangles.js";
import { roundingOf } from "../mesh/weld.js";
import type { Comparison } from "./compare.js";

/** A part with its meshes. */
interface Side {
  part: Part;
  meshes: readonly BodyMesh[];
}

interface Triangle {
  corners: Vec3[];
  normal: Vec3;
  bounds: Bounds;
  face: number;
}

function trianglesOf({ meshes }: Side, isWanted: (face: number) => boolean): Triangle[] {
  const triangles: Triangle[] = [];
  for (const mesh of meshes) {
    mesh.faces.forEach((face, at) => {
      if (!isWanted(face)) return;
      const corners = [0, 1, 2].map((corner) => cornerOf(mesh, 3 * at + corner));
      const [a, b, c] = corners as [Vec3, Vec3, Vec3];
      const square = cross(subtract(b, a), subtract(c, a));
      if (norm(square) === 0) return;
      triangles.push({
        corners,
        normal: scale(square, 1 / norm(square)),
        bounds: boundsOf(corners),
        face,
      });
    });
  }
  return triangles;
}

/** How far each point is above a triangle's plane. What rounding could explain counts as nothing. */
function heightsOver({ corners, normal }: Triangle, points: readonly Vec3[], slack: number) {
  const level = dot(corners[0] as Vec3, normal);
  return points.map((point) => {
    const height = dot(point, normal) - level;
    return Math.abs(height) <= slack ? 0 : height;
  });
}

/** The share of a convex polygon whose heights have a sign. */
function halfOf(polygon: readonly Vec3[], heights: readonly number[], sign: number): Vec3[] {
  const half: Vec3[] = [];
  polygon.forEach((point, at) => {
    const next = (at + 1) % polygon.length;
    const [here, there] = [heights[at] as number, heights[next] as number];
    if (sign * here >= 0) half.push(point);
    if (here * there < 0)
      half.push(along(point, subtract(polygon[next] as Vec3, point), here / (here - there)));
  });
  return half;
}

/** A triangle in convex pieces, through none of which another surface passes. */
function* piecesOf(
  triangle: Triangle,
  others: BoxTree<Triangle>,
  slack: number,
): Generator<Vec3[]> {
  const touching = others
    .where((box) => overlaps(box, triangle.bounds, slack))
    .filter(({ corners }) => {
      const heights = heightsOver(triangle, corners, slack);
      return Math.min(...heights) <= 0 && Math.max(...heights) >= 0 && heights.some(Boolean);
    });
  const open = [{ polygon: triangle.corners, near: touching }];
  for (let piece = open.pop(); piece; piece = open.pop()) {
    const { polygon } = piece;
    const bounds = boundsOf(polygon);
    const near = piece.near.filter((other) => {
      const heights = overlaps(other.bounds, bounds, slack)
        ? heightsOver(other, polygon, slack)
        : [];
      return Math.min(...heights) < 0 && Math.max(...heights) > 0;
    });
    const [knife] = near.splice(near.length >> 1, 1);
    if (!knife) yield polygon;
    else {
      const heights = heightsOver(knife, polygon, slack);
      for (const sign of [1, -1]) open.push({ polygon: halfOf(polygon, heights, sign), near });
    }
  }
}

/** Tells whether a face is near a difference. */
function nearnessIn({ faces }: Boundary, differences: BoxTree<{ bounds: Bounds }>, margin: number) {
  const isNear = faces.map(
    ({ bounds }) => differences.where((box) => overlaps(box, bounds, margin)).length > 0,
  );
  return (face: number) => isNear[face] === true;
}

/**
 * The surfaces around what was added and removed: x, y and z of three corners for each triangle.
 * Each mesh is cut where the other passes through it, and the true faces say where each piece lies.
 */
export async function changedSurfaces(
  [before, after]: readonly [Side, Side],
  { differences, tolerance }: Comparison,
  work: WorkOptions,
): Promise<Record<"added" | "removed", Float32Array>> {
  const boxes = new BoxTree(differences);
  const slack =
    4 *
    Math.max(...[...before.meshes, ...after.meshes].map(({ positions }) => roundingOf(positions)));
  const load = async (side: Side) => {
    const boundary = await boundaryOf(side.part, work);
    return { boundary, triangles: trianglesOf(side, nearnessIn(boundary, boxes, tolerance)) };
  };
  const [old, now] = [await load(before), await load(after)];
  const found = { added: [] as number[], removed: [] as number[] };
  for (const [own, other] of [[old, now] as const, [now, old] as const]) {
    const twins = new Set(other.boundary.faces.map(({ patch }) => patch.signature));
    const knives = new BoxTree(other.triangles);
    for (const triangle of own.triangles) {
      const face = own.boundary.faces[triangle.face];
      if (!face || twins.has(face.patch.signature)) continue;
      for (const piece of piecesOf(triangle, knives, slack)) {
        const middle = scale(piece.reduce(add), 1 / piece.length);
        const at = face.sheet.nearest(middle) ?? middle;
        if ((other.boundary.nearest(at, tolerance)?.distance ?? 0) <= tolerance) continue;
        // The old surface is buried by what was added, and the new one is bared by what was removed.
        const corners = found[other.boundary.contains(at) === (own === old) ? "added" : "removed"];
        for (let last = 2; last < piece.length; last++)
          for (const corner of [0, last - 1, last]) corners.push(...(piece[corner] as Vec3));
      }
    }
  }
  return { added: new Float32Array(found.added), removed: new Float32Array(found.removed) };
}

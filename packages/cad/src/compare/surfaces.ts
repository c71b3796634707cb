import type { WorkOptions } from "@datumkit/core";
import { boundaryOf } from "../boundary/boundary.js";
import type { Built } from "../build.js";
import type { Mesh } from "../engine/mesh.js";
import { type Bounds, boundsOf, grown, overlaps, sizeOf, unionOf } from "../geometry/bounds.js";
import { BoxTree } from "../geometry/box-tree.js";
import { add, distance, norm, scale, type Vec3 } from "../geometry/vector.js";
import { boundsOfBodies } from "../mesh/bodies.js";
import { cornerOf } from "../mesh/triangles.js";
import type { Comparison } from "./compare.js";

type Triangle = [Vec3, Vec3, Vec3];

/** A build with its meshes. */
interface Side {
  built: Pick<Built, "plan" | "part">;
  meshes: readonly Mesh[];
}

const between = (a: Vec3, b: Vec3) => scale(add(a, b), 0.5);

/** The triangles of a mesh that are near some box, halved until none is longer than `size`. */
function* piecesNear(
  mesh: Mesh,
  boxes: BoxTree<{ bounds: Bounds }>,
  size: number,
): Generator<Triangle> {
  const open = Array.from(
    { length: mesh.triangles.length / 3 },
    (_, at) => [0, 1, 2].map((corner) => cornerOf(mesh, 3 * at + corner)) as Triangle,
  );
  for (let triangle = open.pop(); triangle; triangle = open.pop()) {
    const bounds = boundsOf(triangle);
    if (boxes.where((box) => overlaps(box, bounds)).length === 0) continue;
    const [a, b, c] = triangle;
    const turns: Triangle[] = [triangle, [b, c, a], [c, a, b]];
    const [from, to, apex] = turns.reduce((best, turn) =>
      distance(turn[0], turn[1]) > distance(best[0], best[1]) ? turn : best,
    );
    if (distance(from, to) <= size) yield triangle;
    else open.push([from, between(from, to), apex], [between(from, to), to, apex]);
  }
}

/** The surfaces around what was added and removed: x, y and z of three corners for each triangle. */
export async function changedSurfaces(
  [before, after]: readonly [Side, Side],
  { differences, tolerance }: Comparison,
  work: WorkOptions,
): Promise<Record<"added" | "removed", Float32Array>> {
  const diagonal = norm(sizeOf(unionOf([before, after].map(({ built }) => boundsOfBodies(built)))));
  const boxes = new BoxTree(
    differences.map(({ bounds }) => ({ bounds: grown(bounds, diagonal / 2000) })),
  );
  const old = await boundaryOf(before.built.part, work);
  const now = await boundaryOf(after.built.part, work);
  const corners = { added: [] as Vec3[], removed: [] as Vec3[] };
  const sides = [
    { meshes: before.meshes, own: old, other: now },
    { meshes: after.meshes, own: now, other: old },
  ];
  for (const { meshes, own, other } of sides) {
    for (const triangle of meshes.flatMap((mesh) => [...piecesNear(mesh, boxes, diagonal / 120)])) {
      const middle = scale(triangle.reduce(add), 1 / 3);
      const at = own.nearest(middle)?.foot ?? middle;
      if ((other.nearest(at, tolerance)?.distance ?? 0) <= tolerance) continue;
      // The old surface is buried by what was added, and the new one is bared by what was removed.
      corners[other.contains(at) === (own === old) ? "added" : "removed"].push(...triangle);
    }
  }

  return {
    added: Float32Array.from(corners.added.flat()),
    removed: Float32Array.from(corners.removed.flat()),
  };
}

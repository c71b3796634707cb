import type { WorkOptions } from "@datumkit/core";
import { boundaryOf } from "../boundary/boundary.js";
import type { Built } from "../build.js";
import type { Mesh } from "../engine/mesh.js";
import { type Bounds, boundsOf, grown, overlaps, sizeOf, unionOf } from "../geometry/bounds.js";
import { BoxTree } from "../geometry/box-tree.js";
import { add, distance, norm, scale, type Vec3 } from "../geometry/vector.js";
import { boundsOfBodies, styledMeshes } from "../mesh/bodies.js";
import { cornerOf } from "../mesh/triangles.js";
import type { Picture, PictureOptions } from "../pictures/scene.js";
import { renderScene } from "../pictures/view.js";
import type { Comparison } from "./compare.js";

type Triangle = [Vec3, Vec3, Vec3];

const COLORS = { part: "#c9ccd1", added: "#18a548", removed: "#e0301e" };
const MOST_MARKERS = 12;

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

/** Draws the second part in grey, with the surface of what was added in green and of what was removed in red. */
export async function renderComparison(
  before: Built,
  after: Built,
  { differences, tolerance }: Comparison,
  options: PictureOptions & WorkOptions = {},
): Promise<Picture> {
  const diagonal = norm(sizeOf(unionOf([before, after].map(boundsOfBodies))));
  const fineness = { tolerance: diagonal / 2000, angle: 30 };
  const boxes = new BoxTree(
    differences.map(({ bounds }) => ({ bounds: grown(bounds, fineness.tolerance) })),
  );
  const [old, now] = [
    await boundaryOf(before.part, options),
    await boundaryOf(after.part, options),
  ];
  const bodies = await styledMeshes(after, fineness, options);
  const corners = { added: [] as Vec3[], removed: [] as Vec3[] };
  const sides = [
    { meshes: await styledMeshes(before, fineness, options), own: old, other: now },
    { meshes: bodies, own: now, other: old },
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
  const overlays = (["added", "removed"] as const)
    .filter((kind) => corners[kind].length > 0)
    .map((kind) => ({
      color: COLORS[kind],
      mesh: {
        positions: Float32Array.from(corners[kind].flat()),
        triangles: Uint32Array.from(corners[kind].keys()),
      },
    }));
  const markers = differences.slice(0, MOST_MARKERS).map(({ at, added, removed }, index) => ({
    at,
    label: `${index + 1}`,
    color: added > removed ? COLORS.added : COLORS.removed,
  }));
  return renderScene(
    { bodies: bodies.map((body) => ({ ...body, color: COLORS.part })), overlays, markers },
    options,
  );
}

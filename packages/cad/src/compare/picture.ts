import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import { sizeOf, unionOf } from "../geometry/bounds.js";
import { norm } from "../geometry/vector.js";
import { boundsOfBodies, styledMeshes } from "../mesh/bodies.js";
import type { Picture, PictureOptions } from "../pictures/scene.js";
import { renderScene } from "../pictures/view.js";
import type { Comparison } from "./compare.js";
import { changedSurfaces } from "./surfaces.js";

const COLORS = { part: "#c9ccd1", added: "#18a548", removed: "#e0301e" };
const MOST_MARKERS = 12;

/** Draws the second part in grey, with the surface of what was added in green and of what was removed in red. */
export async function renderComparison(
  before: Built,
  after: Built,
  comparison: Comparison,
  options: PictureOptions & WorkOptions = {},
): Promise<Picture> {
  const diagonal = norm(sizeOf(unionOf([before, after].map(boundsOfBodies))));
  const fineness = { tolerance: diagonal / 2000, angle: 30 };
  const bodies = await styledMeshes(after, fineness, options);
  const sides = [
    { part: before.part, meshes: await styledMeshes(before, fineness, options) },
    { part: after.part, meshes: bodies },
  ] as const;
  const corners = await changedSurfaces(sides, comparison, options);
  const overlays = (["added", "removed"] as const)
    .filter((kind) => corners[kind].length > 0)
    .map((kind) => ({
      color: COLORS[kind],
      mesh: {
        positions: corners[kind],
        triangles: new Uint32Array(corners[kind].length / 3).map((_, corner) => corner),
      },
    }));
  const markers = comparison.differences
    .slice(0, MOST_MARKERS)
    .map(({ at, added, removed }, index) => ({
      at,
      label: `${index + 1}`,
      color: added > removed ? COLORS.added : COLORS.removed,
    }));
  return renderScene(
    { bodies: bodies.map((body) => ({ ...body, color: COLORS.part })), overlays, markers },
    options,
  );
}

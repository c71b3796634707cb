import type { Mesh } from "../engine/mesh.js";
import { add, along, norm, unit, type Vec3 } from "../geometry/vector.js";
import { normalOf, triangleOf, vectorAt } from "./triangles.js";
import { roundingOf } from "./weld.js";

/**
 * The meshes with no vertex in common. In a file that does not tell bodies apart, a shared edge
 * would have four triangles. So a shared vertex is drawn into its body, by a few units of rounding.
 */
export function keptApart(meshes: readonly Mesh[]): readonly Mesh[] {
  if (meshes.length < 2) return meshes;
  const step = 2 * Math.max(...meshes.map(({ positions }) => roundingOf(positions)));
  // Copies of a point may differ by rounding, and a reader may well join those too.
  const keyOf = (point: Vec3) => point.map((part) => Math.round(part / step)).join();
  const taken = new Set<string>();
  return meshes.map((mesh) => {
    const keys = Array.from({ length: mesh.positions.length / 3 }, (_, vertex) =>
      keyOf(vectorAt(mesh.positions, vertex)),
    );
    const outwards = new Map<number, Vec3>();
    mesh.triangles.forEach((vertex, corner) => {
      if (!taken.has(keys[vertex] as string)) return;
      const normal = normalOf(mesh, triangleOf(corner));
      if (norm(normal) > 0)
        outwards.set(vertex, add(outwards.get(vertex) ?? [0, 0, 0], unit(normal)));
    });
    for (const key of keys) taken.add(key);
    const positions = mesh.positions.slice();
    for (const [vertex, outward] of outwards)
      positions.set(
        along(vectorAt(positions, vertex), outward, -step / (norm(outward) || 1)),
        3 * vertex,
      );
    return { ...mesh, positions };
  });
}

import { type Fault, invalid } from "../diagnostic.js";
import type { ShapeOf } from "../engine/steps.js";
import { toLocal } from "../geometry/frame.js";
import { type Facet, facetsOf } from "../mesh/facets.js";
import { vectorAt } from "../mesh/triangles.js";
import { roundingOf } from "../mesh/weld.js";

const AGAIN = "Export it again as STEP (AP203, AP214 or AP242), uncompressed.";

/** The text of a STEP file, without the byte order mark that the kernel's parser stumbles over. */
export function stepTextOf({ bytes, name }: ShapeOf<"step">): string {
  const text = new TextDecoder().decode(bytes);
  if (!/ISO-10303-21/i.test(text.slice(0, 4096)))
    throw invalid(`${name} is not a STEP file.`, AGAIN);
  if (!/END-ISO-10303-21/i.test(text)) throw invalid(`${name} is cut short.`, AGAIN);
  return text;
}

/** The fault of a STEP file that the kernel cannot read. */
export const damagedFault = (name: string): Fault => invalid(`${name} is damaged.`, AGAIN);

/** The fault of a file with nothing to build on. */
export const hollowFileFault = (name: string): Fault =>
  invalid(`${name} holds no solid.`, "Export solid bodies, not surfaces or wireframe.");

/** The kernel's usual tolerance, in millimetres. */
export const KERNEL_TOLERANCE = 1e-7;

/** The flat faces of each shell of each solid of a mesh. */
export function facetedSolidsOf({ mesh, solids }: ShapeOf<"mesh">): Facet[][][] {
  const { positions } = mesh;
  const tolerance = roundingOf(positions);
  let end = 0;
  return (solids ?? [[mesh.triangles.length / 3]]).map((counts) =>
    counts.map((count) => {
      end += 3 * count;
      return facetsOf(
        { positions, triangles: mesh.triangles.subarray(end - 3 * count, end) },
        tolerance,
      );
    }),
  );
}

/** The tolerance that each vertex needs, as the file's rounding leaves it slightly off its faces. */
export function tolerancesOf(
  positions: ArrayLike<number>,
  facets: Facet[],
): (vertex: number) => number {
  const strays = new Map<number, number>();
  for (const { plane, loops } of facets) {
    for (const vertex of loops.flat()) {
      const [, , height] = toLocal(plane, vectorAt(positions, vertex));
      strays.set(vertex, Math.max(strays.get(vertex) ?? 0, Math.abs(height)));
    }
  }
  return (vertex) => KERNEL_TOLERANCE + 1.1 * (strays.get(vertex) ?? 0);
}

import type { BodyMesh, Mesh } from "../engine/mesh.js";
import { type Frame, toWorld } from "../geometry/frame.js";
import { dot, norm, radians, scale, unit, type Vec3 } from "../geometry/vector.js";
import { normalOf, triangleOf, vectorAt } from "../mesh/triangles.js";
import { type Welded, weld } from "../mesh/weld.js";

/** Faces that meet more gently than this get a lighter line. */
const SHARP = Math.cos(radians(25));
/** How dark that line is. */
export const GENTLE_INK = 0.375;
/** Between flat faces, such a line is most likely a facet of an imported mesh. */
const FACET_INK = 0.12;

/** A mesh with what drawing it from any side needs. */
export interface Surface extends Welded {
  /** For each triangle, its face in the topology. */
  faces: Int32Array;
  /** For each corner. */
  normals: Float32Array;
  /** For each side, how dark its line is when it is no silhouette. */
  inks: Float32Array;
}

/** Prepares a mesh for drawing. Without faces and normals, only its creases get a line. */
export function surfaceOf(mesh: Mesh & Partial<Pick<BodyMesh, "faces" | "normals">>): Surface {
  const welded = weld(mesh);
  const { sources, twins } = welded;
  const faces = Int32Array.from(sources, (source) => mesh.faces?.[source] ?? 0);
  const normals = new Float32Array(3 * twins.length);
  const planes = new Float32Array(twins.length);
  const curved = new Set<number>();
  sources.forEach((source, triangle) => {
    const own = normalOf(welded, triangle);
    const plane = scale(own, 1 / (norm(own) || 1));
    planes.set(plane, 3 * triangle);
    let first: Vec3 | undefined;
    for (let corner = 0; corner < 3; corner++) {
      const vertex = mesh.triangles[3 * source + corner] as number;
      const normal = mesh.normals ? vectorAt(mesh.normals, vertex) : plane;
      first ??= normal;
      if (dot(first, normal) < 1 - 1e-5) curved.add(faces[triangle] as number);
      // The tip of a cone has no normal of its own.
      normals.set(dot(normal, plane) > 0.5 ? normal : plane, 9 * triangle + 3 * corner);
    }
  });
  const inks = new Float32Array(twins.length);
  twins.forEach((twin, side) => {
    if (twin < 0) inks[side] = 1;
    if (twin < side) return;
    const [one, other] = [triangleOf(side), triangleOf(twin)];
    const [face, otherFace] = [faces[one] as number, faces[other] as number];
    if (mesh.faces && face === otherFace) return;
    if (dot(vectorAt(planes, one), vectorAt(planes, other)) < SHARP) inks[side] = 1;
    else if (mesh.faces)
      inks[side] = curved.has(face) || curved.has(otherFace) ? GENTLE_INK : FACET_INK;
  });
  return { ...welded, faces, normals, inks };
}

/** How brightly each corner is lit, by lamps that move with the eye. */
export function lightsOn({ normals }: Surface, view: Frame): Float32Array {
  const lamp = (direction: Vec3) => toWorld({ ...view, origin: [0, 0, 0] }, unit(direction));
  const [key, fill] = [lamp([-0.45, 0.55, 0.7]), lamp([0.2, -0.1, 1])];
  const lights = new Float32Array(normals.length / 3);
  for (let corner = 0; corner < lights.length; corner++) {
    const normal = vectorAt(normals, corner);
    lights[corner] =
      0.4 + 0.48 * Math.max(0, dot(normal, key)) + 0.32 * Math.max(0, dot(normal, fill));
  }
  return lights;
}

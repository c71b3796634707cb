import type { Mesh } from "../engine/mesh.js";
import { sumOf } from "../geometry/groups.js";
import { norm } from "../geometry/vector.js";
import { normalOf } from "../mesh/triangles.js";

/** A binary STL file of all the meshes, in millimetres. */
export function writeStl(meshes: readonly Mesh[]): Uint8Array {
  const count = sumOf(meshes, ({ triangles }) => triangles.length / 3);
  const bytes = new Uint8Array(84 + 50 * count);
  const view = new DataView(bytes.buffer);
  new TextEncoder().encodeInto("datumkit, in millimetres".padEnd(80), bytes);
  view.setUint32(80, count, true);
  let offset = 84;
  const put = (value: number) => {
    view.setFloat32(offset, value, true);
    offset += 4;
  };
  for (const mesh of meshes) {
    const { positions, triangles } = mesh;
    for (let first = 0; first < triangles.length; first += 3) {
      const normal = normalOf(mesh, first / 3);
      const length = norm(normal) || 1;
      for (const part of normal) put(part / length);
      for (let corner = first; corner < first + 3; corner++) {
        const start = 3 * (triangles[corner] as number);
        for (let axis = 0; axis < 3; axis++) put(positions[start + axis] as number);
      }
      offset += 2;
    }
  }
  return bytes;
}

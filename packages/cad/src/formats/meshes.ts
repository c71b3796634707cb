import type { Built } from "../build.js";
import { fault } from "../diagnostic.js";
import type { Mesh } from "../engine/mesh.js";
import { sumOf } from "../geometry/groups.js";
import { totalOf } from "../measure/totals.js";
import { keptApart } from "../mesh/apart.js";
import { soundMeshes, toleranceOf } from "../mesh/bodies.js";
import { measureMesh } from "../mesh/triangles.js";
import { roundingOf } from "../mesh/weld.js";
import { counted, show } from "../wording.js";
import { type Exporter, type ExportOptions, reportsOf } from "./exporter.js";
import { readStl } from "./stl-read.js";
import { writeStl } from "./stl-write.js";

function readingBack(read: (bytes: Uint8Array) => Promise<Mesh[]>) {
  return async (bytes: Uint8Array, built: Built, options: ExportOptions) => {
    const meshes = await read(bytes);
    const { volume, area } = totalOf(reportsOf(built));
    const found = sumOf(meshes, (mesh) => measureMesh(mesh).volume);
    const count = sumOf(meshes, ({ triangles }) => triangles.length / 3);
    const words = `${counted(count, "triangle")} round ${show(found)} mm³`;
    const rounding = Math.max(...meshes.map(({ positions }) => roundingOf(positions)));
    if (Math.abs(found - volume) <= area * (toleranceOf(built, options) + 4 * rounding))
      return words;
    throw fault(
      "export-mismatch",
      `The file reads back as ${words}, not ${show(volume)} mm³.`,
      "Export it as STEP.",
    );
  };
}

/** Binary STL, in millimetres. */
export const stl: Exporter = {
  extensions: ["stl"],
  write: async (built, options) =>
    writeStl(keptApart((await soundMeshes(built, options)).map(({ welded }) => welded))),
  readBack: readingBack(async (bytes) => [readStl(bytes, "The export", Infinity)]),
};

/** 3MF, which keeps bodies apart, with their names and colours. */
export const threeMf: Exporter = {
  extensions: ["3mf"],
  write: async (built, options) =>
    (await import("./3mf.js")).write3mf(built.plan.design.name, await soundMeshes(built, options)),
  readBack: readingBack(async (bytes) => (await import("./3mf.js")).readOwn3mf(bytes)),
};

/** Binary glTF, for viewers and the web. */
export const glb: Exporter = {
  extensions: ["glb"],
  write: async (built, options) =>
    (await import("./glb.js")).writeGlb(built.plan.design.name, await soundMeshes(built, options)),
  readBack: readingBack(async (bytes) => (await import("./glb.js")).readOwnGlb(bytes)),
};

import { keptApart } from "../mesh/apart.js";
import { soundMeshes } from "../mesh/bodies.js";
import type { Exporter } from "./exporter.js";
import { writeStl } from "./stl-write.js";

/** Binary STL, in millimetres. */
export const stl: Exporter = {
  extensions: ["stl"],
  write: async (built, options) =>
    writeStl(keptApart((await soundMeshes(built, options)).map(({ welded }) => welded))),
};

/** 3MF, which keeps bodies apart, with their names and colours. */
export const threeMf: Exporter = {
  extensions: ["3mf"],
  write: async (built, options) =>
    (await import("./3mf-write.js")).write3mf(
      built.plan.design.name,
      await soundMeshes(built, options),
    ),
};

/** Binary glTF, for viewers and the web. */
export const glb: Exporter = {
  extensions: ["glb"],
  write: async (built, options) =>
    (await import("./glb-write.js")).writeGlb(
      built.plan.design.name,
      await soundMeshes(built, options),
    ),
};

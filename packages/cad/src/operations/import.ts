import * as z from "zod";
import { choice } from "../design/fields.js";
import { point } from "../design/quantities.js";
import { extensionOf } from "../design/sources.js";
import { invalid } from "../diagnostic.js";
import { importStl } from "../formats/stl-solids.js";
import { translation } from "../geometry/transform.js";
import { at, defineOperation, mode } from "./operation.js";

/** A solid from a file. */
export const importFile = defineOperation({
  op: "import",
  summary: "The solids of a STEP or STL file, to build on. DXF and SVG go into a sketch.",
  fields: {
    file: z.string().min(1).describe("Its path, from the project or the design's own file."),
    units: choice("mm", "cm", "m", "in", "ft").optional().describe("For STL, which states none."),
    near: point.optional().describe("Of a STEP file's solids, takes only the one nearest to this."),
    at: at("Where the file's origin goes."),
    mode,
  },
  example: [{ id: "vendor", op: "import", file: "vendor.step" }],
  async plan({ file: name, units, near, at, mode }, planner) {
    const extension = extensionOf(name);
    if (extension === "stl") {
      if (near) throw invalid('"near" is for STEP files only.', "Leave it out.");
      const { bytes, hash } = await planner.read({ kind: "file", name });
      const solids = importStl(bytes, { name, units });
      planner.addShape(
        { kind: "mesh", ...solids, hash: `${hash} ${units}` },
        mode,
        translation(at),
      );
      return;
    }
    if (!["step", "stp"].includes(extension)) {
      throw invalid(
        `${name} is not named as a STEP or STL file.`,
        'Use .step, .stp or .stl. A sketch takes DXF and SVG, and "insert" takes a design.',
      );
    }
    if (units) throw invalid("A STEP file states its own units.", 'Leave out "units".');
    const { bytes, hash } = await planner.read({ kind: "file", name });
    planner.addShape({ kind: "step", bytes, hash, name, near }, mode, translation(at));
  },
});

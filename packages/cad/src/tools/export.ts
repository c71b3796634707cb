import {
  decodeStrings,
  defineTool,
  type Tool,
  type ToolPack,
  type WorkOptions,
} from "@datumkit/core";
import * as z from "zod";
import { parseValues } from "../design/quantities.js";
import { resolveParameters } from "../expressions/parameters.js";
import { FORMATS } from "../formats/index.js";
import { plane as planeSchema } from "../operations/operation.js";
import type { Project } from "../project/project.js";
import { type DesignResult, resultOfFailure } from "../project/results.js";
import { anyPlane, name } from "./inputs.js";

const exportInput = z.strictObject({
  name,
  format: z.string(),
  path: z
    .string()
    .optional()
    .describe("Inside the project. Defaults to the name and the format's extension."),
  bodies: z.array(z.string()).min(1).optional().describe("Only these."),
  tolerance: z.number().optional().describe("For meshes, in mm."),
  plane: anyPlane
    .optional()
    .describe(
      'For dxf and svg: "xy" (the default), "xz" or "yz" through its middle, or {at, normal}.',
    ),
});

/** Does what a call to `cad_export` asks. */
export async function exportWith(
  project: Project,
  input: unknown,
  work: WorkOptions,
): Promise<DesignResult> {
  // A call from a session is as the model sent it.
  const decoded = decodeStrings(input, exportInput.toJSONSchema({ io: "input" }));
  const { name, plane, ...target } = exportInput.parse(decoded);
  try {
    const frame = parseValues(planeSchema.optional(), plane, resolveParameters({}).lookup, [
      "plane",
    ]);
    return project.export(name, { ...target, ...work, plane: frame });
  } catch (error) {
    return resultOfFailure(error, name);
  }
}

/** `cad_export`. */
export const exportTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_export",
    description:
      "Write a design to a file. Every check runs first, and one that fails blocks it. It never overwrites a file that someone else wrote or changed. dxf and svg are a flat section; drawing is a dimensioned SVG sheet.",
    effects: ["write"],
    pack,
    input: exportInput.extend({
      format: z
        .string()
        .describe([...FORMATS, ...Object.keys(project.engine.formats ?? {})].join(", ")),
    }),
    async run(input, work) {
      // The model has seen those that pass, and the receipt lists them.
      const { requirements, ...result } = await exportWith(project, input, work);
      const open = requirements?.filter(({ verdict }) => verdict !== "pass");
      return { ...result, ...(open?.length && { requirements: open }) };
    },
  });

import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import type { Edit } from "../design/edits.js";
import { parseWith } from "../design/problems.js";
import { resolve } from "../design/quantities.js";
import { resolveParameters } from "../expressions/parameters.js";
import { FORMATS } from "../formats/index.js";
import { frameOfPlane, plane as planeSchema } from "../operations/operation.js";
import type { Project } from "../project/project.js";
import { resultOfFailure } from "../project/results.js";
import createDescription from "./create.md";
import editDescription from "./edit.md";
import { anyObject, expectedRevision, name, orJson, whole } from "./inputs.js";

const author = "model";

/** `cad_create`. */
export const createTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_create",
    description: createDescription.trim(),
    effects: ["write"],
    pack,
    input: z.strictObject({ design: anyObject, expectedRevision }),
    run: ({ design, expectedRevision }, work) =>
      project.create(design, { ...work, author, expectedRevision }),
  });

/** `cad_edit`. */
export const editTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_edit",
    description: editDescription.trim(),
    effects: ["write"],
    pack,
    input: z.strictObject({ name, edits: orJson(z.array(anyObject)), expectedRevision }),
    run: ({ name, edits, expectedRevision }, work) =>
      project.edit(name, edits as Edit[], { ...work, author, expectedRevision }),
  });

/** `cad_undo`. */
export const undoTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_undo",
    description:
      "Undo a design's last change, redo it, or restore a numbered revision. Each adds a revision, so nothing is lost.",
    effects: ["write"],
    pack,
    input: z.strictObject({
      name,
      to: z.union([z.enum(["undo", "redo"]), whole(1)]).default("undo"),
      expectedRevision,
    }),
    run: ({ name, to, expectedRevision }, work) =>
      project.revert(name, to, { ...work, author, expectedRevision }),
  });

/** `cad_export`. */
export const exportTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_export",
    description:
      "Write a design to a file. Every check runs first, and one that fails blocks it. It never overwrites a file that someone else wrote or changed. dxf and svg are a flat section; drawing is a dimensioned SVG sheet.",
    effects: ["write"],
    pack,
    input: z.strictObject({
      name,
      format: z.string().describe(FORMATS.join(", ")),
      path: z
        .string()
        .optional()
        .describe("Inside the project. Defaults to the name and the format's extension."),
      bodies: orJson(z.array(z.string()).min(1)).optional().describe("Only these."),
      plane: orJson(z.union([z.string(), z.looseObject({})]))
        .optional()
        .describe('For dxf and svg: "xz" or {at, normal}. Defaults to level, halfway up.'),
      tolerance: orJson(z.number()).optional().describe("For meshes, in mm."),
    }),
    run({ name, plane, ...target }, work) {
      try {
        const parsed = plane === undefined ? undefined : parseWith(planeSchema, plane, ["plane"]);
        const frame = parsed
          ? frameOfPlane(resolve(parsed, resolveParameters({}).lookup, ["plane"]))
          : undefined;
        return project.export(name, { ...target, ...work, plane: frame });
      } catch (error) {
        return resultOfFailure(error, name);
      }
    },
  });

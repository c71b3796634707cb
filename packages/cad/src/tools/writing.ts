import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import type { Edit } from "../design/edits.js";
import type { Project } from "../project/project.js";
import createDescription from "./create.md";
import editDescription from "./edit.md";
import { anyObject, expectedRevision, name, whole } from "./inputs.js";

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
    input: z.strictObject({ name, edits: z.array(anyObject), expectedRevision }),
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

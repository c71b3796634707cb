import { answering, anyObject, expectedRevision, name } from "@datumkit/cad/toolkit";
import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import { findEntry, type LibraryEdit } from "../library/library.js";
import type { JobEdit } from "../workshop/edits.js";
import type { Workshop } from "../workshop/workshop.js";
import { resultOfSetup, top } from "./results.js";

/** `cam_edit`. */
export const editTool = (workshop: Workshop, pack: ToolPack): Tool =>
  defineTool({
    name: "cam_edit",
    description:
      'Change how a design is milled, all edits or none: {action: "set", fields: {material, machine, tools, stock: {size}, origin, post, operations...}}, {action: "add", operation: {id, op, tool, features}, before?}, {action: "update", id, fields}, {action: "remove", id}. null removes a field. cam_inspect\'s help lists the fields.',
    effects: ["write"],
    pack,
    input: z.strictObject({ name, top, expectedRevision, edits: z.array(anyObject) }),
    run: ({ name, edits, ...which }, work) =>
      answering({ name }, async () =>
        resultOfSetup(await workshop.edit(name, edits as JobEdit[], { ...which, ...work })),
      ),
  });

/** `cam_library_edit`. */
export const libraryTool = (workshop: Workshop, pack: ToolPack): Tool =>
  defineTool({
    name: "cam_library_edit",
    description:
      'Change the library, all edits or none: {action: "upsert", kind, entry: {id, ...}}, {action: "delete" or "default", kind, id}. kind is material, tool or machine. cam_inspect\'s help lists the fields.',
    effects: ["write"],
    pack,
    input: z.strictObject({ edits: z.array(anyObject) }),
    run: (given) =>
      answering({}, async () => {
        const edits = given.edits as LibraryEdit[];
        const library = await workshop.editLibrary(edits);
        const entries = edits.flatMap(
          (edit) =>
            (edit.action === "upsert" && findEntry(library, edit.kind, edit.entry.id)) || [],
        );
        return { defaults: library.defaults, entries };
      }),
  });

import { invalid } from "@datumkit/cad/engine";
import { anyObject, measuring, pageFields, viewing, whole } from "@datumkit/cad/toolkit";
import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import { LISTS } from "../documents/describe.js";
import { type FreecadDocuments, resultOf } from "../documents/documents.js";
import type { DocumentEdit } from "../documents/edits.js";
import editDescription from "./edit.md";
import inspectDescription from "./inspect.md";

/** The guard against writing over a change that the caller has not seen. */
export const expectedRevision = whole(0)
  .optional()
  .describe("Gives conflict unless its edits are at this revision.");

/** The schema of `path`. */
const pathOf = ({ live }: FreecadDocuments) =>
  z
    .string()
    .describe(
      `An .FCStd file in the project${live ? ', or "gui:" and the name of a document in the running FreeCAD' : ""}.`,
    );

/** The tools that read and edit documents. */
export function documentTools(documents: FreecadDocuments, pack: ToolPack): Tool[] {
  const path = pathOf(documents);
  return [
    defineTool({
      name: "freecad_inspect",
      description: inspectDescription.trim(),
      effects: [],
      pack,
      input: z.strictObject({
        path,
        object: z.string().optional(),
        list: z.enum(LISTS).optional(),
        ...pageFields,
      }),
      run: ({ path, ...question }, work) => documents.inspect({ path }, question, work),
    }),
    defineTool({
      name: "freecad_measure",
      description: measuring.description.replace("the solid", "a FreeCAD document's solids"),
      effects: [],
      pack,
      input: z.strictObject({ path, ...measuring.fields }),
      run: ({ path, ...asked }, work) => documents.measure({ path }, asked, work),
    }),
    defineTool({
      name: "freecad_view",
      description: "Look at a FreeCAD document's finished solids. Z is up and the front faces -Y.",
      effects: [],
      pack,
      input: z.strictObject({ path, ...viewing.fields }),
      run: ({ path, ...asked }, work) => documents.view({ path }, asked, work),
    }),
    defineTool({
      name: "freecad_edit",
      description: editDescription.trim(),
      effects: ["write"],
      pack,
      input: z.strictObject({ path, edits: z.array(anyObject), expectedRevision }),
      run: ({ edits, ...target }, work) => documents.edit(target, edits as DocumentEdit[], work),
    }),
    defineTool({
      name: "freecad_file",
      description:
        'Keep or take back edits to a FreeCAD document. save replaces the file after a backup, or writes the new file "to". undo goes back some "steps". restore goes back to a "backup", by default the newest. reload takes the file as it now is. create starts an empty document. export writes its finished solids, or some "bodies", in a "format" such as step, iges, stl or 3mf.',
      effects: ["write"],
      pack,
      input: z.strictObject({
        path,
        action: z.enum(["save", "undo", "restore", "reload", "create", "export"]),
        to: z.string().optional().describe("For save and export: a path in the project."),
        steps: whole(1, 1000).optional(),
        backup: z.string().optional(),
        format: z.string().optional(),
        bodies: z.array(z.string()).min(1).optional(),
        expectedRevision,
      }),
      run(
        {
          action,
          to,
          steps,
          backup,
          format = to?.replace(/^.*\./, "") ?? "step",
          bodies,
          ...target
        },
        work,
      ) {
        if (to !== undefined && action !== "save" && action !== "export")
          return resultOf(target, () =>
            Promise.reject(invalid(`${action} takes no "to".`, 'Name the document by "path".')),
          );
        return {
          save: () => documents.save(target, to),
          undo: () => documents.undo(target, steps, work),
          restore: () => documents.restore(target, backup),
          reload: () => documents.reload(target),
          create: () => documents.create(target, work),
          export: () => documents.export(target, { format, to, bodies }, work),
        }[action]();
      },
    }),
  ];
}

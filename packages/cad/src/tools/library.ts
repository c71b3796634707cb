import { defineTool, type Tool } from "@datumkit/core";
import * as z from "zod";
import { listingOf, pageOf } from "../measure/listing.js";
import { deletePart, listParts, savePart } from "../project/library.js";
import type { Project } from "../project/project.js";
import { name, whole } from "./inputs.js";

/** The tools for a project's parts library. */
export function libraryTools(project: Project): Tool[] {
  return [
    defineTool({
      name: "parts_list",
      description:
        'List the library\'s parts and their parameters. Use one with the feature {op: "insert", part, parameters, at}.',
      effects: [],
      input: z.strictObject({ search: z.string().optional(), offset: whole(0).optional() }),
      run: async (page) => pageOf(listingOf(await listParts(project)), page),
    }),
    defineTool({
      name: "parts_save",
      description:
        "Copy a design that passes its checks into the library, as the part's next revision.",
      effects: ["write"],
      input: z.strictObject({
        name,
        as: z.string().optional().describe("The part's name. Defaults to the design's."),
        description: z.string().optional(),
      }),
      run: ({ name, ...part }, work) => savePart(project, name, { ...part, ...work }),
    }),
    defineTool({
      name: "parts_delete",
      description:
        "Take a part out of the library. Its revisions stay on disk, and designs keep their copies.",
      effects: ["write"],
      input: z.strictObject({ part: z.string() }),
      run: ({ part }) => deletePart(project, part),
    }),
  ];
}

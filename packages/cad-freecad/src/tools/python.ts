import { invalid } from "@datumkit/cad/engine";
import { anyObject } from "@datumkit/cad/toolkit";
import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import { type FreecadDocuments, isLive, resultOf } from "../documents/documents.js";
import { expectedRevision } from "./documents.js";
import description from "./python.md";

const MOST_SECONDS = 1800;

/** The tool that runs Python on files, or the one that runs it in the GUI. Outside a sandbox, every call needs a person. */
export function pythonTool(documents: FreecadDocuments, pack: ToolPack, inGui: boolean): Tool {
  const needsPerson = inGui || !documents.isSandboxed;
  return defineTool({
    name: inGui ? "freecad_gui_python" : "freecad_python",
    description:
      description.trim() +
      (inGui ? " It runs in the user's own FreeCAD, where Gui is defined too." : ""),
    effects: [needsPerson ? "destructive" : "write"],
    timeoutMs: 1000 * (MOST_SECONDS + 60),
    pack,
    input: z.strictObject({
      path: z
        .string()
        .describe(inGui ? '"gui:" and the name of a document.' : "An .FCStd file in the project."),
      code: z.string(),
      requirements: z
        .array(anyObject)
        .optional()
        .describe("As in a design. They must hold afterwards."),
      seconds: z.number().min(0.1).max(MOST_SECONDS).optional().describe("How long it may run."),
      expectedRevision,
    }),
    run: ({ code, requirements, seconds, ...target }, work) =>
      isLive(target.path) === inGui
        ? documents.python(
            target,
            { code, requirements, isApproved: needsPerson },
            { ...work, timeoutMs: seconds && 1000 * seconds },
          )
        : resultOf(target, () =>
            Promise.reject(
              invalid(
                "That path is not for this tool.",
                "freecad_python takes files, and freecad_gui_python the running FreeCAD's documents.",
              ),
            ),
          ),
  });
}

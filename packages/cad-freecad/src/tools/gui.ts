import { whole } from "@datumkit/cad/toolkit";
import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import { resultOf } from "../documents/documents.js";
import type { LiveDesk } from "../live/live-desk.js";
import { ORIENTATIONS, PICKS, pickIn, type Screen, selectionIn, showIn } from "../live/screen.js";

const path = z.string().regex(/^gui:/).describe('"gui:" and the name of a document.');
const MOST_WAIT_SECONDS = 600;

/** The tools that see and steer the running FreeCAD's window. */
export function guiTools(desk: LiveDesk, pack: ToolPack): Tool[] {
  return [
    defineTool({
      name: "freecad_gui_select",
      description:
        'What the user has selected in the running FreeCAD, each face and edge with a selector to use. With "ask", they are asked to pick first. Without a path, lists the open documents.',
      effects: ["external"],
      timeoutMs: 1000 * (MOST_WAIT_SECONDS + 60),
      pack,
      input: z.strictObject({
        path: path.optional(),
        ask: z.string().max(500).optional().describe("What to pick, in words for the user."),
        kind: z.enum(PICKS).optional(),
        count: whole(1, 50)
          .optional()
          .describe("Ends the asking once so many are picked. Otherwise the user confirms."),
        seconds: z
          .number()
          .min(1)
          .max(MOST_WAIT_SECONDS)
          .optional()
          .describe("How long to wait. Defaults to 120."),
      }),
      run: ({ path, ask, kind, count, seconds }, work) =>
        resultOf({ path }, () => {
          if (path === undefined) return desk.list(work);
          return ask === undefined
            ? selectionIn(desk, { path }, work, kind)
            : pickIn(
                desk,
                { path },
                { prompt: ask, kind, count, waitMs: seconds && 1000 * seconds },
                work,
              );
        }),
    }),
    defineTool({
      name: "freecad_gui_view",
      description:
        "Set what the user sees in the running FreeCAD, and take a picture of it if asked.",
      effects: ["external"],
      pack,
      input: z.strictObject({
        path,
        orientation: z.enum(Object.keys(ORIENTATIONS) as (keyof typeof ORIENTATIONS)[]).optional(),
        projection: z.enum(["orthographic", "perspective"]).optional(),
        zoom: z.string().optional().describe('"all", or the label of an object.'),
        capture: z
          .array(whole(16, 4096))
          .length(2)
          .optional()
          .describe("The picture's width and height in pixels."),
        background: z.enum(["current", "white", "black", "transparent"]).optional(),
      }),
      run: ({ path, ...screen }, work) =>
        resultOf({ path }, () => showIn(desk, { path }, screen as Screen, work)),
    }),
  ];
}

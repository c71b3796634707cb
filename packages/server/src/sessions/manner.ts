import type { PermissionMode } from "@datumkit/core";
import * as z from "zod";
import { AGENTS, MODES, namesOf } from "../prompts/catalogue.js";
import { drawingId, model } from "../routes/fields.js";

const STRICTNESS = ["auto", "ask", "approve"] as const;

/** How a turn runs. A follow-up takes what it leaves out from the turn before it. */
export const manner = z.object({
  drawingId: drawingId.optional().describe("The turn's tools act on this design and no other."),
  mode: z.enum(namesOf(MODES)).optional(),
  permissionMode: z
    .enum(STRICTNESS)
    .optional()
    .describe("Only an administrator can loosen one that the host or the settings state."),
  agent: z.enum(namesOf(AGENTS)).optional(),
  includeContext: z
    .boolean()
    .optional()
    .describe("false leaves out the project's state, instructions and memory."),
  model,
});

/** How a turn runs. */
export type Manner = z.output<typeof manner>;

/** The mode that asks more often. */
export function stricterOf(...modes: (PermissionMode | undefined)[]): PermissionMode | undefined {
  return STRICTNESS.findLast((mode) => modes.includes(mode));
}

import { resultOfFailure, rounded } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import type { ToolResult } from "@datumkit/core";
import * as z from "zod";
import { SIDES } from "../plan/job.js";
import type { Setup } from "../plan/setup.js";
import { describeSetup } from "../report/summary.js";
import type { Simulation } from "../verify/simulate.js";
import type { Workshop } from "../workshop/workshop.js";

/** Which set-up a call is about. */
export const top = z
  .enum(SIDES)
  .optional()
  .describe("The set-up, by the axis that faces the spindle. Left out, the first or best.");

/** The fields that give G-code from elsewhere. */
export const gcodeFields = {
  path: z.string().optional().describe("A G-code file in the project."),
  gcode: z.string().optional().describe("Or its text."),
};

/** The G-code that a call gives, if it gives any. */
export function gcodeOf({ project }: Workshop, { path, gcode }: { path?: string; gcode?: string }) {
  if (path !== undefined && gcode !== undefined)
    throw invalid("The G-code is given twice.", 'Give "path" or "gcode".');
  return path === undefined ? gcode : project.storage.readFile(path);
}

/** Does a tool's work, and gives a fault or a coded error as its result. */
export async function answering(
  name: string | undefined,
  work: () => Promise<Partial<ToolResult>>,
): Promise<Partial<ToolResult>> {
  try {
    const { attachments, ...data } = await work();
    return { ...rounded({ name, ...data }), ...(attachments && { attachments }) };
  } catch (error) {
    return resultOfFailure(error, name);
  }
}

/** A set-up and its operations, for a model. */
export function resultOfSetup({
  setup,
  revision,
  moved,
}: {
  setup: Setup;
  revision: number;
  moved: string[];
}) {
  const operations = setup.tasks.map(({ operation, tool }) => ({
    ...operation,
    tool: tool.id,
    ...(moved.includes(operation.id) && { moved: true }),
  }));
  return {
    revision,
    setup: describeSetup(setup),
    areSuggested: !setup.job.operations,
    operations,
    diagnostics: setup.diagnostics,
  };
}

/** A simulation, cut down to what a model needs. */
export function resultOfSimulation({
  ok,
  isComplete,
  stats,
  resolution,
  left,
  unfinished,
}: Simulation) {
  const pieces = left.pieces.filter(({ kind }) => kind !== "offcut").slice(0, 3);
  return {
    ok,
    isComplete,
    minutes: Math.ceil(stats.seconds / 60),
    lines: stats.lines,
    resolution,
    left: { volume: left.volume, pieces },
    unfinished: unfinished.slice(0, 10),
  };
}

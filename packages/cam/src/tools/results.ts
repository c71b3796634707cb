import { invalid } from "@datumkit/cad/engine";
import * as z from "zod";
import { SIDES } from "../plan/job.js";
import { describeSetup } from "../report/summary.js";
import type { Simulation } from "../verify/simulate.js";
import type { OpenSetup, Workshop } from "../workshop/workshop.js";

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

/** A set-up and its operations, for a model. */
export function resultOfSetup({ setup, revision, moved }: OpenSetup) {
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

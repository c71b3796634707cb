import type { GcodeStats, Simulation, ToolUse } from "@datumkit/cam";
import * as z from "zod";
import { described, route } from "../http/route.js";
import { explain, writeProgram } from "../one-shot/gcode.js";
import { model, needed, projectId } from "./fields.js";
import { control, mounting } from "./parts.js";

const gcode = z.string();
const issues = z.array(
  z.object({
    severity: z.enum(["error", "warning", "info"]),
    code: z.string(),
    line: z.int().optional(),
    feature: z.string().optional(),
    path: z.string().optional(),
    message: z.string(),
    hint: z.string(),
  }),
);
const stats = described<GcodeStats>(
  "lines, rapids, feeds, arcs, toolChanges, bounds, tools, rapidLength, feedLength and seconds, with cycles expanded.",
);
const simulation = described<Simulation>("ok, isComplete, issues, and the stock that is left.");

/** The routes that read, shorten, simulate and write G-code. */
export const gcodeRoutes = {
  "POST /api/ai/analyze-gcode": route({
    summary: "Read a program, and give its issues and statistics. No model is asked.",
    input: z.strictObject({ projectId, gcode, ...control }),
    output: z.object({ ok: z.boolean().describe("Every line can be carried out."), issues, stats }),
    isUpload: true,
    handle: async ({ projectId, ...reading }, call) =>
      (await call.service(projectId, "machining")).analyze(reading, call.work),
  }),
  "POST /api/ai/gcode-optimization": route({
    summary:
      "Shorten a program without changing a cut. With a part it is simulated. No model is asked.",
    input: z.strictObject({
      ...mounting,
      gcode,
      clearZ: z
        .number()
        .optional()
        .describe("In work millimetres: above it there is only air, so feeds become rapids."),
    }),
    output: z.object({
      ok: z.boolean(),
      gcode: gcode.optional().describe("Left out unless ok."),
      changes: z.array(
        z.object({ line: z.int(), before: z.string(), after: z.string(), reason: z.string() }),
      ),
      changed: z.int().describe("The first 1,000 are listed."),
      savings: z.object({
        seconds: z.number().describe("An estimate."),
        percent: z.number(),
        lines: z.int(),
        toolLifePercent: z.literal(0).describe("No cut changes, so neither does the wear."),
      }),
      notes: z.array(z.string()),
      issues,
      simulation: simulation.optional(),
    }),
    isUpload: true,
    async handle({ projectId, ...given }, call) {
      const machining = await call.service(projectId, "machining");
      const { gcode, before, after, simulation, ...rest } = await machining.optimize(
        given,
        call.work,
      );
      const { ok, issues } = simulation ?? after;
      const seconds = Math.round(1000 * (before.stats.seconds - after.stats.seconds)) / 1000;
      const savings = {
        seconds,
        percent: (100 * seconds) / (before.stats.seconds || 1),
        lines: before.stats.lines - after.stats.lines,
        toolLifePercent: 0 as const,
      };
      return { ok, gcode: ok ? gcode : undefined, ...rest, savings, issues, simulation };
    },
  }),
  "POST /api/ai/toolpath-analysis": route({
    summary:
      "Study a program's moves tool by tool, or those of a part's own. With a part it is simulated.",
    input: z.strictObject({ ...mounting, gcode: gcode.optional() }),
    output: z.object({
      ok: z.boolean(),
      issues,
      stats,
      tools: z.array(
        described<ToolUse>("Its loads, lengths, times, lowest Z, highest feed and plunges."),
      ),
      insights: issues,
      simulation: simulation.optional(),
    }),
    isUpload: true,
    handle: async ({ projectId, ...given }, call) =>
      (await call.service(projectId, "machining")).study(given, call.work),
  }),
  "POST /api/ai/gcode": route({
    summary:
      "Generate, write, simulate or explain a program. One is returned only if its simulation passes.",
    input: z.strictObject({
      ...mounting,
      action: z
        .enum(["generate", "write", "simulate", "explain"])
        .describe("generate is computed. write has a model write or change a program for a part."),
      gcode: gcode.optional(),
      prompt: z.string().min(1).max(20_000).optional().describe("For write and explain."),
      model,
    }),
    output: z.object({
      ok: z.boolean(),
      issues,
      gcode: gcode.optional(),
      simulation: simulation.optional(),
      setup: described<object>("The stock, origin and tools that it is for.").optional(),
      text: z.string().optional().describe("For explain: the model's words."),
    }),
    isUpload: true,
    async handle(given, call) {
      const { projectId, action, gcode, prompt, model, ...part } = given;
      const { work } = call;
      const machining = await call.service(projectId, "machining");
      const verdictOf = (simulation: Simulation) => ({
        ok: simulation.ok,
        issues: simulation.issues,
        simulation,
      });
      if (action === "simulate")
        return verdictOf(
          await machining.simulate({ ...part, gcode: needed(given, "gcode") }, work),
        );
      if (action === "explain") {
        const program = needed(given, "gcode");
        const analysis = await machining.analyze({ ...part, gcode: program }, work);
        const text = await explain(
          await call.model(model, projectId),
          { program, analysis, prompt },
          work,
        );
        return { ok: analysis.ok, issues: analysis.issues, text };
      }
      const made =
        action === "generate"
          ? await machining.generate(part, work)
          : await writeProgram(
              await call.model(model, projectId),
              machining,
              { part, gcode, prompt: needed(given, "prompt") },
              work,
            );
      return {
        ...verdictOf(made.simulation),
        setup: made.setup,
        gcode: made.simulation.ok ? made.gcode : undefined,
      };
    },
  }),
};

import type { Measurements, Verdicts } from "@datumkit/cad";
import { generateObject } from "@datumkit/core";
import * as z from "zod";
import { described, route } from "../http/route.js";
import instructions from "../prompts/suggest.md";
import { model, projectId } from "./fields.js";
import { subject } from "./parts.js";

const manufacture = described<object>(
  'Also look for what is hard to make: { process: "milling" or "printing" }, with limits such as minWall.',
).optional();

const nextStep = z.object({ title: z.string(), rationale: z.string(), nextStep: z.string() });
const named = z.union([z.string(), described<object>("Its fields.")]);

/** The routes that advise on a design and on cutting it. */
export const adviceRoutes = {
  "POST /api/ai/design-analysis": route({
    summary: "Measure what is wrong, doubtful or hard to make in a design. No model is asked.",
    input: z.strictObject({ ...subject, manufacture }),
    output: z.object({
      ok: z.boolean(),
      verdicts: described<Verdicts>("sound, requirements and unchanged."),
      measurements: described<Measurements>("In millimetres."),
      suggestions: z.array(
        z.object({
          code: z.string(),
          kind: z.enum(["optimization", "warning", "critical"]),
          priority: z.enum(["low", "medium", "high"]),
          confidence: z.number().describe("Always 1, since each is measured."),
          description: z.string(),
          suggestion: z.string(),
          feature: z.string().optional(),
          at: z.array(z.number()).optional(),
        }),
      ),
    }),
    handle: async ({ projectId, ...study }, call) =>
      (await call.service(projectId, "advice")).analyze(study, call.work),
  }),
  "POST /api/ai/design-suggestions": route({
    summary: "Work out what to do next with a design. With a goal, a model adds ideas of its own.",
    input: z.strictObject({
      ...subject,
      manufacture,
      goal: z.string().min(1).max(20_000).optional(),
      model,
    }),
    output: z.object({
      suggestions: z.array(nextStep.extend({ source: z.enum(["computed", "model"]) })),
    }),
    async handle({ projectId, goal, model, ...study }, call) {
      const { steps, ...about } = await (await call.service(projectId, "advice")).suggest(
        study,
        call.work,
      );
      const computed = steps.map((step) => ({ ...step, source: "computed" as const }));
      if (goal === undefined) return { suggestions: computed };
      const { object } = await generateObject(
        await call.model(model, projectId),
        z.object({ steps: z.array(nextStep) }),
        {
          system: instructions,
          messages: [{ role: "user", content: JSON.stringify({ goal, ...about, steps }) }],
          signal: call.work.signal,
        },
      );
      return {
        suggestions: [
          ...computed,
          ...object.steps.map((step) => ({ ...step, source: "model" as const })),
        ],
      };
    },
  }),
  "POST /api/ai/machining-parameters": route({
    summary: "Compute feeds and speeds for a tool, a material and a machine. No model is asked.",
    input: z.strictObject({
      projectId,
      tool: named.describe("An id of the library, or at least { diameter }."),
      material: named.optional(),
      machine: named.optional(),
    }),
    output: z.object({
      cuttingSpeed: z.number().describe("m/min"),
      rpm: z.number(),
      feed: z.number().describe("mm/min"),
      plunge: z.number().describe("mm/min"),
      chipLoad: z.number().describe("mm"),
      depthOfCut: z.number().describe("mm"),
      stepover: z.number().describe("Percent of the diameter."),
      coolant: z.enum(["flood", "mist", "none"]),
      engagement: z.enum(["climb", "conventional"]),
      startingValues: z.literal(true).describe("They have not been tried on a machine."),
      warnings: z.array(z.string()),
    }),
    handle: async ({ projectId, ...request }, call) =>
      (await call.service(projectId, "machining")).parameters(request, call.work),
  }),
};

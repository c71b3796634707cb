import type { Brief, ToolPack } from "@datumkit/core";
import * as z from "zod";
import type { Turn } from "../loop/turn.js";
import { badPlan, reference, type Step, stepSchema, substitute, valueAt } from "./steps.js";

const MOST_STEPS = 100;
const MOST_NESTING = 5;

const objects = z.array(z.looseObject({})).default([]);

/** The input of `propose_plan`. */
export const planSchema = z.strictObject({
  summary: z.string(),
  steps: z.array(stepSchema).min(1),
  subject: z.string().optional().describe("The name of what the requirements are for."),
  requirements: objects,
  replaces: objects.describe("Requirements of the user's that no longer hold, as written."),
  assumptions: z
    .array(
      z.strictObject({
        topic: z.string(),
        chose: z.string(),
        over: z.string().optional(),
        reason: z.string().optional(),
      }),
    )
    .default([]),
});

/** A plan, as it is put to a person. */
export interface Proposal {
  summary: string;
  /** With each skill replaced by its own steps. */
  steps: Step[];
  /** Whether every step is a tool call, so that no model takes part in running it. */
  isDeterministic: boolean;
  /** In words. Approving the plan makes them the user's. */
  requirements: string[];
  assumptions: Brief["assumptions"];
  /** The requirements as data, if the plan has a subject. */
  brief?: Brief;
}

/** The part of a turn's tools that takes briefs, if there is one. */
export function briefsOf({ executor }: Turn): ToolPack["briefs"] {
  return executor.registry.packs.find((pack) => pack.briefs)?.briefs;
}

function expanded(turn: Turn, step: Step, depth: number): Step[] {
  if (step.skill === undefined) return [step];
  const skill = turn.hooks.map((hooks) => hooks.skills?.skills.get(step.skill ?? "")).find(Boolean);
  if (!skill) throw badPlan(`Step ${step.id} names "${step.skill}", which is no skill.`);
  if (step.tool) throw badPlan(`Step ${step.id} names both a tool and a skill.`);
  const { steps, inputs = {} } = skill;
  if (!steps) return [step];
  if (depth >= MOST_NESTING)
    throw badPlan(`Skills use each other over ${MOST_NESTING} deep at ${skill.name}.`);
  const unknown = Object.keys(step.input ?? {}).find((name) => !Object.hasOwn(inputs, name));
  if (unknown)
    throw badPlan(
      `${skill.name} has no input "${unknown}". It takes: ${Object.keys(inputs).join(", ")}.`,
    );
  const defaults = Object.entries(inputs).map(([name, about]) => [name, about.default]);
  const given = { ...Object.fromEntries(defaults), ...step.input };
  // The last inner step takes the outer one's id, so that later steps can read its result.
  const idOf = (id: string) => (id === steps.at(-1)?.id ? step.id : `${step.id}-${id}`);
  const lookUp = (name: string, path: string[]) =>
    name === "input" ? valueAt(given, name, path) : reference(idOf(name), path);
  return flattened(
    turn,
    steps.map((inner) => ({ ...(substitute(inner, lookUp) as Step), id: idOf(inner.id) })),
    depth + 1,
  );
}

function flattened(turn: Turn, steps: readonly Step[], depth: number): Step[] {
  const all: Step[] = [];
  for (const step of steps) {
    all.push(...expanded(turn, step, depth));
    if (all.length > MOST_STEPS) throw badPlan(`A plan may have ${MOST_STEPS} steps.`);
  }
  return all;
}

async function check(turn: Turn, steps: readonly Step[]): Promise<void> {
  const earlier = new Set<string>();
  for (const { id, tool: name, input } of steps) {
    if (earlier.has(id)) throw badPlan(`Two steps have the id ${id}.`);
    let hasReferences = false;
    substitute(input, (source, path) => {
      if (!earlier.has(source))
        throw badPlan(`In step ${id}, ${reference(source, path)} names no earlier step.`);
      hasReferences = true;
      return "";
    });
    earlier.add(id);
    if (name === undefined) continue;
    const tool = turn.executor.registry.get(name);
    if (!tool || name === "propose_plan")
      throw badPlan(`Step ${id} names "${name}", which is no tool.`);
    const parsed = hasReferences ? undefined : await tool.parse(input ?? {});
    if (parsed?.ok === false)
      throw badPlan(`The input of step ${id} is not valid: ${parsed.problems.join("; ")}.`);
  }
}

/** Checks what a model has proposed, so that a person is only asked about a plan that can run. */
export async function proposalOf(turn: Turn, plan: z.output<typeof planSchema>): Promise<Proposal> {
  const { summary, subject, requirements, replaces, assumptions } = plan;
  const steps = flattened(turn, plan.steps, 0);
  await check(turn, steps);
  const proposal = {
    summary,
    steps,
    isDeterministic: steps.every(({ tool }) => tool),
    assumptions,
  };
  const briefs = briefsOf(turn);
  if (briefs && subject) {
    const brief = { subject, requirements, replaces, assumptions };
    return { ...proposal, brief, requirements: await briefs.describe(brief) };
  }
  if (requirements.length + replaces.length === 0) return { ...proposal, requirements: [] };
  throw badPlan(
    briefs
      ? "Requirements need a subject."
      : "These tools cannot check requirements. Leave them out.",
  );
}

import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { minimatch } from "minimatch";
import * as z from "zod";
import { type Drawing, drawingSchema } from "./drawing.js";
import { badInput, readChecked } from "./input.js";
import { type Truth, truthSchema } from "./scoring/truth.js";

/** The folder of the cases that come with datumkit. */
export const CASES = fileURLToPath(new URL("../cases", import.meta.url));

/** What a case's request is like. The manual describes each. */
export const TIERS = ["easy", "medium", "ambiguous", "hard"] as const;

const VARIANTS = ["terse", "guided"] as const;

const feature = z.looseObject({ id: z.string() });
const assumptions = z.array(z.looseObject({}));
const variant = z.strictObject({ prompt: z.string(), truth: z.looseObject({}).default({}) });

const wrongSchema = z.strictObject({
  why: z.string(),
  /** New fields by feature id. `null` drops the feature. */
  change: z.record(z.string(), z.looseObject({}).nullable()).default({}),
  add: z.array(feature).default([]),
  assumptions: assumptions.optional(),
  reply: z.string().optional(),
  /** For a reading that the terse prompt allows and the guided one rules out. */
  only: z.enum(VARIANTS).optional(),
});

const fileSchema = z
  .strictObject({
    format: z.literal(1),
    tier: z.enum(TIERS),
    prompt: z.string().optional(),
    drawing: drawingSchema.optional(),
    terse: variant.optional(),
    guided: variant.optional(),
    answer: z.string().optional(),
    truth: z.looseObject({}),
    right: z.array(feature).min(1),
    assumptions: assumptions.default([]),
    reply: z.string().default(""),
    wrong: z.array(wrongSchema).min(1),
  })
  .refine(
    ({ prompt, drawing, terse, guided }) =>
      drawing ? terse && guided && !prompt : prompt && !terse && !guided,
    "Give a prompt, or else a drawing with terse and guided",
  );

/** What a case takes to be one solution: a design, and the words that go with it. */
export interface Solution {
  design: { name: string; features: object[]; assumptions: object[] };
  reply: string;
}

/** One request, and what must be true of its result. */
export interface Case {
  id: string;
  /** The path of its source. A drawing's two cases share one. */
  file: string;
  tier: (typeof TIERS)[number];
  prompt: string;
  drawing?: Drawing;
  /** What its user says when asked. */
  answer?: string;
  truth: Truth;
  right: Solution;
  wrong: (Solution & { why: string })[];
}

function wrongOf(right: Solution, wrong: z.output<typeof wrongSchema>, file: string) {
  const { change, add, why, reply = right.reply, assumptions = right.design.assumptions } = wrong;
  const given = right.design.features as { id: string }[];
  const unknown = Object.keys(change).find((id) => !given.some((one) => one.id === id));
  if (unknown) throw badInput(`${file}: "${why}" changes "${unknown}".`, "Name a right feature.");
  const kept = given
    .filter(({ id }) => change[id] !== null)
    .map((one) => ({ ...one, ...change[one.id] }));
  return { why, reply, design: { ...right.design, features: [...kept, ...add], assumptions } };
}

async function casesIn(file: string): Promise<Case[]> {
  const source = await readChecked(file, fileSchema);
  const { tier, drawing, answer, assumptions, reply } = source;
  const name = basename(file).replace(/\.ya?ml$/i, "");
  const right = { design: { name, features: source.right, assumptions }, reply };
  return (drawing ? VARIANTS : [undefined]).map((kind) => {
    const own = kind && source[kind];
    const truth = truthSchema.safeParse({ ...source.truth, ...own?.truth });
    if (!truth.success) throw badInput(`${file}: truth\n${z.prettifyError(truth.error)}`);
    return {
      id: kind ? `${name}_${kind}` : name,
      file,
      tier,
      prompt: own?.prompt ?? (source.prompt as string),
      drawing,
      answer,
      truth: truth.data,
      right,
      wrong: source.wrong
        .filter(({ only = kind }) => only === kind)
        .map((wrong) => wrongOf(right, wrong, file)),
    };
  });
}

/** Reads every case of a folder, in the order of their names. */
export async function loadCases(dir = CASES): Promise<Case[]> {
  const names = (await readdir(dir)).filter((name) => /\.ya?ml$/i.test(name)).sort();
  return (await Promise.all(names.map((name) => casesIn(join(dir, name))))).flat();
}

/** The cases that match any of the globs and any of the tiers. Matching none is an error. */
export function selectCases(all: Case[], globs: string[] = [], tiers: string[] = []): Case[] {
  const hint = "See the cases with --list.";
  const unused = globs.find((glob) => !all.some(({ id }) => minimatch(id, glob)));
  if (unused !== undefined) throw badInput(`No case matches "${unused}".`, hint);
  const chosen = all
    .filter(({ id }) => globs.length === 0 || globs.some((glob) => minimatch(id, glob)))
    .filter(({ tier }) => tiers.length === 0 || tiers.includes(tier));
  if (chosen.length === 0) throw badInput("No case is selected.", hint);
  return chosen;
}

import { readdir } from "node:fs/promises";
import { join, parse } from "node:path";
import { isDocumentFile, readDocument } from "@datumkit/cad";
import { Fault, invalid, suggest } from "@datumkit/cad/engine";
import { readInput } from "@datumkit/cad/node";
import { designName, fields, parseWith } from "@datumkit/cad/toolkit";
import { ifPresent } from "@datumkit/core/node";
import * as z from "zod";
import { FORMAT } from "../records.js";

const designs = z.array(designName).min(1).optional();

const workflowSchema = fields({
  format: z
    .literal(FORMAT, `This release reads format ${FORMAT}.\nUpgrade datumkit for a newer file.`)
    .default(FORMAT),
  description: z.string().max(2000).optional(),
  /** Whether a merge needs it to pass. */
  required: z.boolean().default(false),
  /** Left out, all of them. */
  designs,
  /** Each names a check. Its other fields are that check's options. */
  steps: z
    .array(z.looseObject({ check: z.string(), designs }))
    .min(1)
    .max(100),
});

/** A named list of checks. It is data: nothing in it is ever run as a command. */
export type Workflow = z.output<typeof workflowSchema> & { workflow: string };

const BUILD: Workflow = {
  workflow: "build",
  format: FORMAT,
  description: "Every design is sound, and meets its requirements.",
  required: false,
  steps: [{ check: "build" }],
};

async function readWorkflow(path: string, checks: readonly string[]): Promise<Workflow> {
  try {
    const read = parseWith(workflowSchema, await readDocument(await readInput(path), path));
    const unknown = read.steps.find(({ check }) => !checks.includes(check))?.check;
    if (unknown !== undefined)
      throw invalid(`There is no check "${unknown}".`, suggest(unknown, checks));
    return { workflow: parse(path).name, ...read };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Fault(
      error.diagnostics.map((one) => ({ ...one, message: `In ${path}: ${one.message}` })),
    );
  }
}

/** The workflows in a folder of JSON and YAML files, and `build` unless one has that name. */
export async function readWorkflows(
  folder: string,
  checks: readonly string[],
): Promise<Workflow[]> {
  const files = ((await ifPresent(readdir(folder))) ?? [])
    .filter((file) => !file.startsWith(".") && isDocumentFile(file))
    .sort();
  const own = await Promise.all(files.map((file) => readWorkflow(join(folder, file), checks)));
  const names = own.map(({ workflow }) => workflow);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined)
    throw invalid(`Two files in ${folder} hold the workflow "${twice}".`, "Rename one.");
  return names.includes(BUILD.workflow) ? own : [BUILD, ...own];
}

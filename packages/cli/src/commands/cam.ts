import { join, resolve } from "node:path";
import { readDocument, rounded } from "@datumkit/cad";
import { counted, invalid } from "@datumkit/cad/engine";
import { readInput, writeOutputs } from "@datumkit/cad/node";
import {
  describeProgram,
  type Job,
  millPart,
  releaseFiles,
  type Simulation,
  showSize,
  showTime,
} from "@datumkit/cam";
import { isRecord } from "@datumkit/core";
import type { Context } from "../context.js";
import { describeIssues, type Outcome } from "../outcome.js";
import { openSubject, type SubjectOptions } from "../subject.js";
import { workshopOf } from "../workshop.js";

/** The options that say how a part is milled. */
export interface JobOptions extends SubjectOptions, Pick<Job, "post" | "top"> {
  job?: string;
  material?: string;
  machine?: string;
}

/** Builds a part, and gathers its job from a file and the options. */
export async function openJob(context: Context, given: string, options: JobOptions) {
  const { job: path, post, top, material, machine } = options;
  const written = path === undefined ? {} : await readDocument(await readInput(path), path);
  if (!isRecord(written))
    throw invalid(`${path} holds no job.`, 'Write an object, such as {"material": "steel"}.');
  const stated = Object.entries({ post, top, material, machine }).filter(([, value]) => value);
  const subject = await openSubject(context, given, options);
  const job: Job = { ...written, ...Object.fromEntries(stated) };
  const revision = "head" in subject ? subject.head.revision : undefined;
  return {
    built: subject.built,
    job,
    revision,
    library: await (await workshopOf(context)).library(),
    ...context.work,
  };
}

/** A simulation's verdict, for people. */
export function describeSimulation({ ok, isComplete, resolution }: Simulation): string {
  if (!ok) return "The program failed its simulation.";
  const rest = isComplete
    ? "nothing is left on the part"
    : "the part is not finished: see the warnings";
  return `Simulated on a grid of ${resolution.cell} mm: no collision, no gouge over ${resolution.gouge} mm, and ${rest}.`;
}

/** `datumkit cam`. */
export async function run(
  context: Context,
  given: string,
  options: JobOptions & { out?: string; force?: boolean },
): Promise<Outcome> {
  const { built, ...settings } = await openJob(context, given, options);
  const program = await millPart(built, settings);
  const { ok, diagnostics, simulation } = program;
  const { name } = built.plan.design;
  const outputs =
    ok && options.out !== undefined
      ? await releaseFiles(program, join(resolve(options.out), `${name}.ngc`))
      : [];
  await writeOutputs(outputs, options);
  const files = outputs.map(({ path }) => path);
  const about = describeProgram(program);
  const { setup, operations, tools } = about;
  const toolOf = (wanted: number) =>
    `T${wanted} ${tools.find(({ number }) => number === wanted)?.id}`;
  const lines = [
    `${name}: ${setup.material} stock of ${showSize(setup.stock.size)}, ${setup.top} up, ${counted(tools.length, "tool")}, about ${showTime(simulation.stats.seconds)}`,
    ...operations.map(
      ({ id, tool, rpm, feed }) =>
        `  ${id.padEnd(13)} ${toolOf(tool).padEnd(20)} ${rpm} rpm, ${feed} mm/min`,
    ),
    "Feeds and speeds are starting values.",
    describeSimulation(simulation),
    ...files.map((file) => `Wrote ${file}`),
  ];
  return {
    status: ok ? 0 : 1,
    json: rounded({
      ok,
      name,
      files,
      diagnostics,
      ...about,
      simulation: { ...simulation, issues: undefined },
    }),
    text: lines.join("\n"),
    problems: describeIssues(diagnostics),
  };
}

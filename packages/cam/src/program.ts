import { type Built, hashOf } from "@datumkit/cad";
import { type Diagnostic, Fault, fault } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Program } from "./gcode/lines.js";
import { type CamOptions, prepareSetup, type Setup } from "./plan/setup.js";
import { planToolpaths, type Toolpaths } from "./plan/toolpaths.js";
import { postProgram } from "./post/post.js";
import { type Simulation, simulate } from "./verify/simulate.js";

/** A program that has been posted, and not yet simulated. */
export interface Draft extends Toolpaths {
  setup: Setup;
  gcode: string;
  /** The SHA-256 of its text. */
  hash: string;
  /** Of the design, if it is a project's. */
  revision?: number;
}

/** A program, and what its simulation found. */
export interface Checked extends Draft {
  /** Whether it may be released. */
  ok: boolean;
  simulation: Simulation;
}

/** Plans and posts a program for a part that passes its checks. Bad input throws a `Fault`. */
export async function generateProgram(
  built: Built,
  options: CamOptions & { revision?: number } = {},
): Promise<Draft> {
  if (!built.ok) throw new Fault(built.diagnostics);
  const { revision } = options;
  const setup = await prepareSetup(built, options);
  const { paths, cleared, diagnostics } = await planToolpaths(setup, options);
  const hot = paths.flatMap(({ data, tool }): Diagnostic[] =>
    data.warnings
      .filter((text) => text.includes("hot"))
      .map((text) => ({
        severity: "warning",
        code: "too-fast",
        message: `${tool.id}: ${text}`,
        hint: "Use a smaller tool or a slower spindle.",
      })),
  );
  const all = [...setup.diagnostics, ...diagnostics, ...hot];
  if (paths.length === 0)
    throw new Fault([
      ...fault(
        "nothing-to-cut",
        "No operation cuts anything.",
        "Check the stock, the tools and the side that is up.",
      ).diagnostics,
      ...all,
    ]);
  const gcode = postProgram(setup, paths, revision);
  return {
    setup,
    paths,
    cleared,
    diagnostics: all,
    revision,
    gcode,
    hash: await hashOf(new TextEncoder().encode(gcode)),
  };
}

/** Reads a draft's text back and simulates it. It is held to all that the draft was planned to cut. */
export async function verifyProgram(draft: Draft, work: WorkOptions = {}): Promise<Checked> {
  const simulation = await simulate(draft.setup, draft.gcode, { ...work, planned: draft.cleared });
  return {
    ...draft,
    ok: simulation.ok,
    simulation,
    diagnostics: [...simulation.issues, ...draft.diagnostics],
  };
}

/** Generates a program for a part, and verifies it. Bad input throws a `Fault`. */
export async function millPart(
  built: Built,
  options: CamOptions & { revision?: number } = {},
): Promise<Checked> {
  return verifyProgram(await generateProgram(built, options), {
    signal: options.signal,
    onProgress: options.onProgress,
  });
}

/** Simulates a program from anywhere on a part. The job gives its stock, origin and tools. */
export async function verifyGcode(
  built: Built,
  program: Program,
  options: CamOptions = {},
): Promise<Simulation> {
  return simulate(await prepareSetup(built, options), program, {
    signal: options.signal,
    onProgress: options.onProgress,
  });
}

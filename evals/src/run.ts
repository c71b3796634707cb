import { cp, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Engine } from "@datumkit/cad";
import { DatumkitError, type Model, messageOf } from "@datumkit/core";
import { type Attempt, attempt } from "./attempt.js";
import type { Case } from "./cases.js";
import { renderDrawing } from "./drawing.js";
import { askJudge } from "./judge.js";
import type { Mode } from "./modes/mode.js";
import { folderOf, type Result, type RunFolder } from "./run-folder.js";
import { type Evidence, score } from "./scoring/score.js";
import { blanked } from "./secrets.js";

/** What attempts are made with. */
export interface Bench {
  mode: Mode;
  engine: Engine;
  judge?: Model;
  timeoutMs: number;
  /** Stops the run. The attempt under way is not recorded. */
  signal: AbortSignal;
}

type Verdict = Pick<Result, "outcome" | "checks" | "error">;

const errorOf = (error: unknown): Verdict => ({
  outcome: "error",
  checks: [],
  error: messageOf(error),
});

function verdictOf({ truth }: Case, evidence: Evidence, engine: Engine): Promise<Verdict> {
  return score(truth, evidence, engine).then(
    (checks) => ({ outcome: checks.every(({ passed }) => passed) ? "pass" : "fail", checks }),
    errorOf,
  );
}

async function keepSources(folder: RunFolder, cases: Case[]): Promise<void> {
  for (const { file } of cases) await folder.write(`cases/${basename(file)}`, await readFile(file));
}

async function runCase(folder: RunFolder, one: Case, round: number, bench: Bench): Promise<Result> {
  const { mode, engine, judge, timeoutMs } = bench;
  const started = Date.now();
  const deadline = () => AbortSignal.any([bench.signal, AbortSignal.timeout(timeoutMs)]);
  const dir = folderOf(one.id, round);
  const drawing = one.drawing && (await renderDrawing(one.drawing));
  if (drawing) await folder.write(`${dir}/drawing.png`, drawing);
  await folder.write(`${dir}/log.jsonl`, "");

  const log = (line: string) => folder.append(`${dir}/log.jsonl`, line);
  const signal = deadline();
  let made: Attempt = { reply: "", problems: [], assumptions: [] };
  let verdict: Verdict;
  try {
    made = await attempt(mode, { request: one, drawing, log, signal }, { engine });
    verdict = await verdictOf(one, made, engine);
  } catch (error) {
    bench.signal.throwIfAborted();
    // Every further case would fail in the same way, and say nothing about the model.
    if (error instanceof DatumkitError && ["auth", "config"].includes(error.code)) throw error;
    verdict = errorOf(signal.aborted ? `It took over ${timeoutMs / 1000} s.` : error);
  }

  const { design, step, picture, ...said } = made;
  const seconds = (Date.now() - started) / 1000;
  if (design) await folder.writeJson(`${dir}/design.json`, design);
  if (step) await folder.write(`${dir}/part.step`, step);
  if (picture) await folder.write(`${dir}/part.png`, picture);
  const { id, prompt } = one;
  const result: Result = { format: 1, case: id, round, ...verdict, prompt, ...said, seconds };
  await folder.writeJson(`${dir}/result.json`, result);
  if (judge && picture) {
    const pictures = drawing ? [drawing, picture] : [picture];
    result.judge = await askJudge(judge, prompt, pictures, deadline());
    await folder.writeJson(`${dir}/result.json`, result);
  }
  return blanked(result, folder.secrets);
}

/** Runs the whole suite as often as the folder says. Each result is on disk before it is given. */
export async function* runSuite(folder: RunFolder, cases: Case[], bench: Bench) {
  await keepSources(folder, cases);
  for (let round = 1; round <= folder.run.repeat; round++) {
    for (const one of cases) {
      bench.signal.throwIfAborted();
      yield await runCase(folder, one, round, bench);
    }
  }
}

/** Scores an earlier run's STEP files and words under today's cases, into a new folder. */
export async function* rescore(
  folder: RunFolder,
  cases: Case[],
  earlier: RunFolder,
  { engine, signal }: Pick<Bench, "engine" | "signal">,
) {
  await keepSources(folder, cases);
  for (const old of await earlier.results()) {
    signal.throwIfAborted();
    const one = cases.find(({ id }) => id === old.case);
    if (!one) continue;
    const dir = folderOf(one.id, old.round);
    const filter = (path: string) => basename(path) !== "result.json";
    await cp(join(earlier.dir, dir), join(folder.dir, dir), { recursive: true, filter });
    const path = `${dir}/part.step`;
    const step = folder.has(path) ? await readFile(join(folder.dir, path)) : undefined;
    let verdict: Verdict = old;
    if (one.prompt !== old.prompt) {
      verdict = errorOf("The prompt has changed since this run, so the case must be run again.");
    } else if (step || old.outcome !== "error") {
      verdict = await verdictOf(one, { ...old, step }, engine);
    }
    const result = { ...old, error: undefined, ...verdict };
    await folder.writeJson(`${dir}/result.json`, result);
    yield result;
  }
}

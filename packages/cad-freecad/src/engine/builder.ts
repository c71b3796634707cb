import { createHash } from "node:crypto";
import type { Plan } from "@datumkit/cad";
import { append, type Diagnostic, listed, type Step, stepsAsText } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Outcome } from "../part/part.js";
import type { Turn } from "../process/freecad-process.js";
import { applyStage, type Stage, stagesOf } from "../steps/index.js";
import { addSheet, type Sheet } from "../symbols/sheet.js";
import { unfollowed } from "../symbols/stuck.js";
import { Term } from "../symbols/term.js";
import { Bench } from "../tree/bench.js";
import { Job, type State, stateFrom } from "../tree/job.js";

/** A document, and the state after each stage that has been built in it. */
interface Session {
  /** Stands for the parameters. */
  key: string;
  bench: Bench;
  sheet?: Sheet;
  done: { key: string; state: State; count: number }[];
  /** Whether nothing has been built in it and taken away again, which leaves gaps in its names. */
  isFresh: boolean;
}

/** A design that is built. Its document is its own until the next build. */
export interface Tree {
  job: Job;
  sheet?: Sheet;
}

const KEPT_DOCUMENTS = 4;

const designsOf = (plan?: Plan): unknown[] =>
  plan?.parts.map(({ plan: part }) => [part.design, designsOf(part)]) ?? [];

// Each stage's key stands for it, the expressions behind it and everything before it.
function keysOf(stages: readonly Stage[], plan?: Plan): string[] {
  const hash = createHash("sha256");
  const written = [...(plan?.written ?? [])];
  const positions = new Map(written.map(([id], position) => [id, position]));
  let read = 0;
  return stages.map((stage) => {
    const end = Math.max(read, (positions.get(stage.at(-1)?.step.feature ?? "") ?? -1) + 1);
    hash.update(
      JSON.stringify([written.slice(read, end), stage.map(({ isRepeated }) => isRepeated)]),
    );
    read = end;
    return hash
      .update(stepsAsText(stage.map(({ step }) => step)))
      .copy()
      .digest("base64");
  });
}

/** For each parameter, the features that would not follow a change of it in FreeCAD. */
export function stuckIn({ job, sheet }: Tree): Map<string, string[]> {
  const followed = new Set(job.bench.made.flatMap(({ leaves }) => [...leaves]));
  const stuck = new Map<string, string[]>();
  if (!sheet) return stuck;
  const namesIn = (terms: Term[]) => new Set(terms.flatMap((term) => sheet.parametersIn(term)));
  const soFar = new Set<string>();
  for (const source of job.sources) {
    for (const name of namesIn(unfollowed(source, new Set()))) soFar.add(name);
    // Anything before a hole may move the wall that it has to stop behind.
    const through = source.at("through");
    const hasFixedEnd = through.written === "first" && !followed.has(through.path);
    for (const name of hasFixedEnd ? soFar : namesIn(unfollowed(source, followed)))
      append(stuck, name, source.path);
  }

  return stuck;
}

/** What a tree's user should know of it. */
export function outcomeOf(tree: Tree): Outcome {
  const { state, bench } = tree.job;
  const features = new Map<string, string[]>();
  for (const [parameter, all] of stuckIn(tree))
    for (const feature of all) append(features, feature, parameter);
  const fixed = [...features].map(
    ([feature, parameters]): Diagnostic => ({
      code: "fixed-in-freecad",
      severity: "warning",
      feature,
      message: `In FreeCAD, some of its dimensions do not follow the sheet's ${listed(parameters, 6)}.`,
      hint: "Change those in the design, and export again. The sheet says so beside each.",
    }),
  );
  const baked = new Map(
    bench.made.flatMap(({ note }) => (note ? [[note.feature, note] as const] : [])),
  );
  return {
    bodies: new Map([...state.bodies].map(([name, { body }]) => [name, body])),
    frames: new Map([...state.frames].map(([feature, { frame, of }]) => [feature, { frame, of }])),
    diagnostics: [...baked.values(), ...fixed],
  };
}

/** Builds steps in documents, going on from the longest run of leading ones that it has built before. */
export class Builder {
  /** For each FreeCAD, least recently used first. */
  readonly #sessions = new WeakMap<Turn["life"], Session[]>();

  async #open({ ask }: Turn, sessions: Session[], key: string, plan?: Plan): Promise<Session> {
    for (const { bench } of sessions.splice(0, sessions.length + 1 - KEPT_DOCUMENTS))
      await ask("close_document", { document: bench.document });
    const bench = new Bench(
      ask,
      await ask("open_document", { label: plan?.design.name ?? "part" }),
    );
    return { key, bench, sheet: plan && (await addSheet(bench, plan)), done: [], isFresh: true };
  }

  /** With `keep`, the document is fit to save, and the caller closes it. */
  async build(
    turn: Turn,
    steps: readonly Step[],
    { plan, onProgress, keep }: WorkOptions & { plan?: Plan; keep?: boolean },
  ): Promise<Tree> {
    const sessions = this.#sessions.get(turn.life) ?? [];
    this.#sessions.set(turn.life, sessions);
    const key = JSON.stringify([plan?.design.name, plan?.design.parameters, designsOf(plan)]);

    const like = sessions.findLast((one) => one.key === key);
    const session =
      like && !(keep && !like.isFresh) ? like : await this.#open(turn, sessions, key, plan);
    const { bench, sheet, done } = session;
    const names = sheet?.names ?? ((name: string) => Term.of(plan?.lookup(name).value ?? 0));
    const job = new Job({ bench, plan, names, followsFaces: !sheet });
    const stages = stagesOf(job, steps);
    const keys = keysOf(stages, plan);
    const same = done.findLastIndex((one, index) => one.key === keys[index]) + 1;
    sessions.splice(0, Infinity, ...sessions.filter((one) => one !== session), session);
    bench.ask = turn.ask;
    session.isFresh &&= same === done.length;
    if (keep && !session.isFresh) return this.build(turn, steps, { plan, onProgress, keep });

    done.length = same;
    await bench.rollBack(done.at(-1)?.count ?? Number(sheet !== undefined));
    job.state = stateFrom(done.at(-1)?.state);
    for (const [index, stage] of stages.entries()) {
      if (index < same) continue;
      onProgress?.({
        message: `Building "${stage[0].step.feature}"`,
        done: index,
        total: stages.length,
      });
      await applyStage(job, stage).catch((error) => {
        session.isFresh = false;
        throw error;
      });
      done.push({
        key: keys[index] as string,
        state: stateFrom(job.state),
        count: bench.made.length,
      });
    }
    if (keep) sessions.pop();
    return { job, sheet };
  }
}

import { join } from "node:path";
import type { Shelf } from "@datumkit/cad";
import { folderShelf } from "@datumkit/cad/node";
import type { WorkOptions } from "@datumkit/core";
import * as z from "zod";
import { decodeRecord, encodeRecord } from "../records.js";
import type { Repository } from "../repository.js";
import type { Snapshot } from "../snapshots/version.js";
import { readWorkflows, type Workflow } from "./definitions.js";
import { type Check, ownChecks, runSteps, type WorkflowRun } from "./run.js";

const verdictsSchema = z.array(
  z.object({ workflow: z.string(), ok: z.boolean(), time: z.string() }),
);

/** How some workflows last ended, and when. */
export type Verdicts = z.infer<typeof verdictsSchema>;

/** A project's workflows. They are on no branch, so that no branch can loosen what it must pass. */
export class Workflows {
  readonly #checks: Record<string, Check>;
  readonly #runs: Shelf;

  constructor(
    private readonly repository: Repository,
    private readonly folder: string,
    checks: Record<string, Check> = {},
  ) {
    this.#checks = { ...checks, ...ownChecks };
    this.#runs = folderShelf(join(repository.gitdir, "datumkit", "runs"));
  }

  list(): Promise<Workflow[]> {
    return readWorkflows(this.folder, Object.keys(this.#checks));
  }

  /** Runs workflows on some of a snapshot's designs, each of which is built once. */
  async run(
    workflows: readonly Workflow[],
    designs: Snapshot,
    names: readonly string[],
    work: WorkOptions,
  ): Promise<WorkflowRun[]> {
    const tools = { builds: this.repository.builds, checks: this.#checks };
    const runs = workflows.map((workflow) => ({ workflow, steps: [] as WorkflowRun["steps"] }));
    for (const name of names) {
      const version = designs.get(name);
      if (!version) continue;
      for (const { workflow, steps } of runs)
        steps.push(...(await runSteps(workflow, { name, version }, tools, work)));
    }
    return runs.map(({ workflow: { workflow }, steps }) => ({
      workflow,
      ok: steps.every(({ ok }) => ok),
      steps,
    }));
  }

  async #read(commit: string, number: number): Promise<Verdicts> {
    if (number === 0) return [];
    const bytes = await this.#runs.read(commit, number);
    const schema = z.object({ verdicts: verdictsSchema });
    return decodeRecord(bytes, schema, `Run ${number} of commit ${commit}`).verdicts;
  }

  async verdictsAt(commit: string): Promise<Verdicts> {
    return this.#read(commit, await this.#runs.head(commit));
  }

  /** Notes how workflows ended on a commit. This is for people: a merge runs them again. */
  async record(commit: string, runs: readonly WorkflowRun[]): Promise<void> {
    const time = new Date().toISOString();
    const number = await this.#runs.head(commit);
    const all = [
      ...(await this.#read(commit, number)),
      ...runs.map(({ workflow, ok }) => ({ workflow, ok, time })),
    ];
    const verdicts = [...new Map(all.map((one) => [one.workflow, one])).values()];
    const isStored = await this.#runs.append(commit, number + 1, encodeRecord({ verdicts }));
    if (!isStored) await this.record(commit, runs);
  }
}

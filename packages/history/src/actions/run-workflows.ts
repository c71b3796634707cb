import { suggest } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import { designChanges } from "../fields/changes.js";
import type { Parsed } from "../inputs.js";
import type { Caller, Repository } from "../repository.js";
import type { Workflow } from "../workflows/definitions.js";
import { failuresOf, strayWarnings, type WorkflowRun } from "../workflows/run.js";
import type { Workflows } from "../workflows/workflows.js";
import { chosen } from "./guards.js";
import { endsOf, pullRequestOf } from "./pull-requests.js";

/** How some workflows ended. */
export interface Runs {
  /** Whether all passed. */
  ok: boolean;
  /** What they ran on. Null for designs with uncommitted changes. */
  commit: string | null;
  workflows: WorkflowRun[];
}

function named(all: Workflow[], names: readonly string[] | undefined): Workflow[] {
  const known = all.map(({ workflow }) => workflow);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown === undefined) return all.filter(({ workflow }) => names?.includes(workflow) ?? true);
  throw new DatumkitError("not-found", `There is no workflow "${unknown}".`, {
    hint: suggest(unknown, known),
  });
}

/** Runs workflows on a commit, or on the designs as they stand. */
export async function runWorkflows(
  repository: Repository,
  workflows: Workflows,
  { at, pullRequest, ...input }: Parsed<"runWorkflows">,
  caller: Caller,
) {
  const { state, tip, committed, working } = await repository.view();
  if (at !== undefined && pullRequest !== undefined)
    throw invalid("A pull request names its own commit.", 'Leave out "at".');
  const given = pullRequest
    ? endsOf(repository, state, pullRequestOf(state, pullRequest)).from
    : at;
  let commit = given === undefined ? undefined : await repository.resolve(state, given);
  const designs = commit ? await repository.snapshot(commit) : working.designs;
  if (!commit && (await designChanges(committed, designs)).length === 0) commit = tip;
  const wanted = named(await workflows.list(), input.workflows);
  const runs = await workflows.run(wanted, designs, chosen(input.designs, designs), caller);
  if (commit && !input.designs) await workflows.record(commit, runs);
  return {
    ok: runs.every(({ ok }) => ok),
    commit: commit ?? null,
    workflows: runs,
    diagnostics: [...failuresOf(runs), ...strayWarnings(wanted, designs)],
  };
}

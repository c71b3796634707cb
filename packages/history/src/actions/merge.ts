import {
  type Diagnostic,
  describeDiagnostic,
  listed,
  type Measurements,
  rounded,
} from "@datumkit/cad";
import { counted, diagnosticsOf, fault, invalid } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import { designChanges, isSame } from "../fields/changes.js";
import type { Parsed } from "../inputs.js";
import { baseOf } from "../merging/base.js";
import { type Conflict, Conflicts } from "../merging/conflicts.js";
import { mergeSnapshots, type Sides } from "../merging/designs.js";
import { staleWarnings } from "../merging/stale.js";
import { verify } from "../merging/verify.js";
import type { Caller, Repository } from "../repository.js";
import { Stop } from "../results.js";
import { inDesign } from "../snapshots/builds.js";
import { namesOf, type Snapshot } from "../snapshots/version.js";
import { type State, tipOf, withTip } from "../state.js";
import { failuresOf, strayWarnings, type WorkflowRun } from "../workflows/run.js";
import type { Workflows } from "../workflows/workflows.js";
import type { Moved } from "./commit.js";
import { expectCommitted, expectWritable } from "./guards.js";
import { ended, openPullRequestOf } from "./pull-requests.js";
import { type ChangeSummary, summarise } from "./status.js";

/** What a merge did, or in a dry run would do. */
export interface Merge extends Moved {
  /** False in a dry run, and when the branch had everything already. */
  merged: boolean;
  /** Each has been built, and has passed its checks. */
  changes: (ChangeSummary & { measurements?: Measurements })[];
  /** The required workflows, which have passed too. */
  workflows: WorkflowRun[];
}

function conflictStop(conflicts: Conflict[]): Stop {
  const shown = (value: unknown) =>
    value === null ? "absent" : JSON.stringify(value).slice(0, 200);
  const hint = 'Merge again with "resolutions": for each key, "ours", "theirs" or {"value": ...}.';
  const diagnostics = conflicts.flatMap(({ key, ours, theirs }) => {
    const message = `${key} is ${shown(ours)} (ours) and ${shown(theirs)} (theirs).`;
    return fault("merge-conflict", message, "").diagnostics;
  });
  const keys = listed(conflicts.map(({ key }) => key));
  const message = `Nothing was merged. Both branches changed ${counted(conflicts.length, "field")}: ${keys}.`;
  return new Stop(diagnostics, { outcome: "conflict", message, hint, conflicts });
}

function failureStop(diagnostics: Diagnostic[]): Stop {
  const first = diagnostics.find(({ severity }) => severity === "error") as Diagnostic;
  const message = `Nothing was merged. ${describeDiagnostic({ ...first, hint: "" })}`.trim();
  if (first.code === "user-requirement") return new Stop(diagnostics, { message });
  const hint = "Change one of the branches so that the two go together, commit, and merge again.";
  return new Stop(diagnostics, { code: "merge-failed", message, hint });
}

/** Merges the designs, then builds and checks each that changes. Throws unless all is well. */
async function mergeChecked(
  repository: Repository,
  workflows: Workflows,
  sides: Sides<Snapshot>,
  { resolutions, changeRequirements }: Parsed<"merge">,
  caller: Caller,
) {
  const conflicts = new Conflicts(resolutions);
  const draft = await mergeSnapshots(sides, (name) => conflicts.settlerOf(name));
  conflicts.expectAllUsed();
  if (conflicts.open.length > 0) throw conflictStop(conflicts.open);

  const designs = new Map(draft.designs);
  const [diagnostics, failures]: [Diagnostic[], Diagnostic[]] = [[], []];
  for (const name of namesOf(sides.ours, sides.theirs)) {
    const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map((one) => one.get(name));
    if ((await isSame(base, theirs)) || (await isSame(ours, theirs))) continue;
    const merged = { merged: designs.get(name), unshared: draft.unshared.get(name) };
    try {
      const candidate = { name, base, ours, theirs, ...merged };
      const { version, warnings } = await verify(repository, candidate, {
        ...caller,
        changeRequirements,
      });
      if (version) designs.set(name, version);
      diagnostics.push(...warnings);
    } catch (error) {
      failures.push(...inDesign(name, diagnosticsOf(error)));
    }
  }
  if (failures.length > 0) throw failureStop(failures);

  const changes: Merge["changes"] = summarise(await designChanges(sides.ours, designs));
  for (const change of changes) {
    const content = await designs.get(change.name)?.content();
    if (content) change.measurements = rounded(content.measurements);
  }
  const required = (await workflows.list()).filter((one) => one.required);
  const names = changes.map(({ name }) => name);
  const runs = await workflows.run(required, designs, names, caller);
  if (runs.some(({ ok }) => !ok)) {
    const stop = failureStop(failuresOf(runs));
    throw new Stop(stop.diagnostics, { ...stop.answer, code: "workflow-failed", workflows: runs });
  }
  diagnostics.push(...strayWarnings(required, designs), ...(await staleWarnings(designs, names)));
  return { designs, changes, workflows: runs, diagnostics };
}

function branchesOf(state: State, { from, into, pullRequest }: Parsed<"merge">) {
  if (pullRequest === undefined && from !== undefined) return { from, into: into ?? state.branch };
  if (pullRequest !== undefined && from === undefined && into === undefined)
    return openPullRequestOf(state, pullRequest);
  throw invalid(
    "It is not clear what is to be merged.",
    "Name a branch, or else only a pull request.",
  );
}

/** Merges one branch into another, if the result builds and passes its checks. */
export function merge(
  repository: Repository,
  workflows: Workflows,
  input: Parsed<"merge">,
  caller: Caller,
) {
  const { author } = caller;
  // Changes to other branches must not have a long check start over.
  const checked = new Map<string, Awaited<ReturnType<typeof mergeChecked>>>();
  return repository.change<Merge>(caller, async (view) => {
    const { state } = view;
    const { from, into, ...request } = branchesOf(state, input);
    if (!input.dryRun) expectWritable(state, into, caller);
    const [ours, theirs] = [
      repository.requireTip(state, into),
      await repository.resolve(state, from),
    ];
    if (!theirs.startsWith(input.expectedCommit ?? "")) {
      throw new DatumkitError(
        "conflict",
        `"${from}" is at ${theirs}, not ${input.expectedCommit}.`,
        {
          hint: "Nothing was merged. Look at what is new, then try again.",
        },
      );
    }
    const pullRequests = state.pullRequests.map((one) =>
      one.state === "open" && one.into === into && tipOf(state, one.from) === theirs
        ? ended(repository, state, one, "merged")
        : one,
    );
    const unmerged = { branch: into, commit: ours, merged: false };
    const bases = await repository.commits.bases([ours], [theirs]);
    if (bases.includes(theirs)) {
      const closes =
        !input.dryRun && pullRequests.some((one, index) => one !== state.pullRequests[index]);
      const answer = { ...unmerged, changes: [], workflows: [] };
      return { answer, ...(closes && { next: { ...state, pullRequests } }) };
    }

    const sides = {
      base: await baseOf(repository, bases),
      ours: await repository.snapshot(ours),
      theirs: await repository.snapshot(theirs),
    };
    const result =
      checked.get(ours + theirs) ??
      (await mergeChecked(repository, workflows, sides, input, caller));
    checked.set(ours + theirs, result);
    const { designs, ...found } = result;
    const names = into === state.branch ? found.changes.map(({ name }) => name) : [];
    await expectCommitted(view, names);
    if (input.dryRun) return { answer: { ...unmerged, ...found } };

    const writes = await Promise.all(
      names.map((name) => repository.working.plan(view.working, name, designs.get(name))),
    );
    const title = "title" in request ? `\n\nPull request ${request.number}: ${request.title}` : "";
    const message = input.message ?? `Merge ${from} into ${into}${title}`;
    const commit = await repository.store(designs, { parents: [ours, theirs], author, message });
    const checkout = { commit, author, summary: `merge ${from}`, writes };
    return {
      next: {
        ...withTip(state, into, commit),
        pullRequests,
        ...(writes.length > 0 && { checkout }),
      },
      answer: { branch: into, commit, merged: true, ...found },
    };
  });
}

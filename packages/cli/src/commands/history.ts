import type { DesignResult } from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import { readDesignFile } from "@datumkit/cad/node";
import type {
  History,
  HistoryInput,
  HistoryResult,
  HistorySuccess,
  historyInputs,
  Resolution,
} from "@datumkit/history";
import type { Context } from "../context.js";
import { historyOf } from "../history.js";
import { describeDiagnostics, type Outcome, statusOf } from "../outcome.js";
import { asJson } from "./analyze.js";
import {
  describeBranch,
  describeChange,
  describeCommit,
  describeDiff,
  describeMerge,
  describePullRequest,
  describeRun,
  short,
} from "./history-text.js";

type Method = keyof typeof historyInputs;
type Success<Name extends Method> = Extract<Awaited<ReturnType<History[Name]>>, HistorySuccess>;
type Designs = { design?: string[] };

/** What cannot be done in this state is a matter of usage, and no failed check. */
const USAGE = ["protected", "uncommitted", "nothing-to-commit", "nothing-to-merge", "overtaken"];
const RESOLVE_HINT = "Merge again with --resolve KEY=ours, KEY=theirs or KEY=VALUE for each.";

function outcomeOf(result: HistoryResult<{ ok?: boolean }>, lines: () => string[]): Outcome {
  const problems = describeDiagnostics(result.diagnostics);
  if (result.outcome === "succeeded" || result.outcome === "partial") {
    const ok = result.outcome === "succeeded" && result.ok !== false;
    return { status: ok ? 0 : 1, json: { ...result, ok }, text: lines().join("\n"), problems };
  }
  const { code, hint } = result as { code: string; hint?: string };
  const last = code === "merge-conflict" ? RESOLVE_HINT : hint;
  return {
    status: USAGE.includes(code) ? 2 : statusOf(code),
    json: { ...result, ok: false },
    problems: last && !problems.includes(last) ? `${problems}\n${last}` : problems,
  };
}

async function call<Name extends Method>(
  context: Context,
  method: Name,
  input: HistoryInput<Name>,
  describe: (answer: Success<Name>) => string[],
): Promise<Outcome> {
  const result = await (await historyOf(context))[method](input as never, context.work);
  return outcomeOf(result as HistoryResult<object>, () => describe(result as Success<Name>));
}

const written = (result: DesignResult, text: string) =>
  outcomeOf(result as HistoryResult<object>, () => [text]);
const orElse = (lines: string[], nothing: string) => (lines.length > 0 ? lines : [nothing]);
const moved = ({ branch, changes }: Success<"switch">) => [
  `On ${branch}.`,
  ...changes.map(describeChange),
];

function resolutionOf(text: string): [string, Resolution] {
  // A feature's id, and so a key, may hold an equals sign. A value only does inside JSON.
  const [, key, choice] = /^(.+?)=([^=]+|[[{"].*)$/s.exec(text) ?? [];
  if (!key || !choice) throw invalid(`"${text}" settles no conflict.`, RESOLVE_HINT);
  return [key, choice === "ours" || choice === "theirs" ? choice : { value: asJson(choice) }];
}

/** `datumkit history`'s commands, by name. */
export const commands = {
  status: (context: Context) =>
    call(context, "status", {}, (status) => [
      `On ${status.branch}${status.protected ? " (protected)" : ""}, ${status.commit ? `at ${short(status.commit)}` : "with no commit yet"}.`,
      ...orElse(status.changes.map(describeChange), "Nothing is uncommitted."),
    ]),
  diff: (context: Context, from?: string, to?: string, { design, ...flags }: Designs = {}) =>
    call(context, "diff", { from, to, designs: design, ...flags }, ({ designs }) =>
      orElse(designs.flatMap(describeDiff), "Nothing differs."),
    ),
  log: (context: Context, from?: string, { design, ...flags }: Designs = {}) =>
    call(context, "log", { from, designs: design, ...flags }, ({ commits, next }) => [
      ...orElse(commits.map(describeCommit), "There are no commits."),
      ...(next ? [`There are more, from --offset ${next}.`] : []),
    ]),
  commit: (context: Context, { design, message }: Designs & { message: string }) =>
    call(context, "commit", { message, designs: design }, ({ branch, commit, changes }) => [
      `Committed ${short(commit)} to ${branch}.`,
      ...changes.map(describeChange),
    ]),
  restore: (context: Context, from?: string, { design }: Designs = {}) =>
    call(context, "restore", { from, designs: design }, ({ from, changes, saved }) => [
      changes.length > 0 ? `Restored from ${short(from)}.` : `Nothing differs from ${short(from)}.`,
      ...changes.map(describeChange),
      ...(saved
        ? [`Uncommitted work is kept: "datumkit history restore ${short(saved)}" brings it back.`]
        : []),
    ]),
  async add(context: Context, file: string) {
    const { design, sources } = await readDesignFile(file);
    const result = await (await context.project()).create(design, { ...context.work, sources });
    return written(
      result,
      `${result.name} is at revision ${result.revision}, and not yet committed.`,
    );
  },
  async remove(context: Context, name: string) {
    const result = await (await context.project()).remove(name, context.work);
    return written(result, `${name} is removed, and that is not yet committed.`);
  },
  start: (context: Context, branch: string, from?: string) =>
    call(context, "start", { branch, from }, moved),
  switch: (context: Context, branch: string) => call(context, "switch", { branch }, moved),
  merge(context: Context, from?: string, { resolve = [], ...flags }: { resolve?: string[] } = {}) {
    const resolutions = Object.fromEntries(resolve.map(resolutionOf));
    return call(context, "merge", { from, resolutions, ...flags }, describeMerge);
  },
  branches: (context: Context) =>
    call(context, "branches", {}, ({ branches }) =>
      orElse(branches.map(describeBranch), "There are no commits."),
    ),
  protect: (context: Context, branch: string, { remove }: { remove?: boolean }) =>
    call(context, "protect", { branch, protected: !remove }, () => [
      `${branch} is ${remove ? "not protected" : "protected"}.`,
    ]),
  "delete-branch": (context: Context, branch: string) =>
    call(context, "deleteBranch", { branch }, ({ commit }) => [
      `Deleted ${branch}. "datumkit history start ${branch} ${short(commit)}" brings it back.`,
    ]),
  "pull-requests": (context: Context, flags: HistoryInput<"pullRequests">) =>
    call(context, "pullRequests", flags, ({ pullRequests }) =>
      orElse(pullRequests.map(describePullRequest), "There are none."),
    ),
  propose: (context: Context, title: string, flags: object) =>
    call(context, "openPullRequest", { title, ...flags }, ({ pullRequest }) => [
      `Opened pull request ${pullRequest.number}, from ${pullRequest.from} into ${pullRequest.into}.`,
    ]),
  close: (context: Context, pullRequest: number) =>
    call(context, "closePullRequest", { pullRequest }, () => [
      `Closed pull request ${pullRequest}.`,
    ]),
  workflows: (context: Context) =>
    call(context, "workflows", {}, ({ workflows }) =>
      workflows.map(
        ({ workflow, required, steps }) =>
          `${workflow}${required ? " (required)" : ""}: ${steps.map(({ check }) => check).join(", ")}`,
      ),
    ),
  run: (context: Context, { workflow, design, ...flags }: Designs & { workflow?: string[] }) =>
    call(context, "runWorkflows", { workflows: workflow, designs: design, ...flags }, (runs) =>
      runs.workflows.flatMap(describeRun),
    ),
};

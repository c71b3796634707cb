import { fault, invalid } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import { designChanges } from "../fields/changes.js";
import type { Parsed } from "../inputs.js";
import type { Caller, Repository } from "../repository.js";
import type { PullRequest, State } from "../state.js";
import type { Verdicts, Workflows } from "../workflows/workflows.js";

/** A pull request, as it is listed. */
export interface ListedPullRequest extends Omit<PullRequest, "ended"> {
  /** The commit that it proposes. */
  commit: string;
  /** How each workflow last ended on the whole of that commit. */
  workflows: Verdicts;
}

/** A pull request, by its number. */
export function pullRequestOf({ pullRequests }: State, number: number): PullRequest {
  const found = pullRequests[number - 1];
  if (found) return found;
  throw new DatumkitError("not-found", `There is no pull request ${number}.`, {
    hint: "List the pull requests for their numbers.",
  });
}

/** The same, which must be open. */
export function openPullRequestOf(state: State, number: number): PullRequest {
  const found = pullRequestOf(state, number);
  if (found.state === "open") return found;
  throw invalid(`Pull request ${number} is ${found.state} already.`, "Open another.");
}

/** The commits that a pull request's branches are at, or were at when it ended. */
export function endsOf(repository: Repository, state: State, { from, into, ended }: PullRequest) {
  return (
    ended ?? { from: repository.requireTip(state, from), into: repository.requireTip(state, into) }
  );
}

/** A pull request once it has ended. One that has ended before stays as it is. */
export function ended(
  repository: Repository,
  state: State,
  request: PullRequest,
  end: "merged" | "closed",
): PullRequest {
  if (request.state !== "open") return request;
  return { ...request, state: end, ended: endsOf(repository, state, request) };
}

/** Pull requests, newest first. */
export async function pullRequests(
  repository: Repository,
  workflows: Workflows,
  { state: wanted, offset, limit }: Parsed<"pullRequests">,
): Promise<{ pullRequests: ListedPullRequest[]; total: number }> {
  const { state } = await repository.settled();
  const all = state.pullRequests.filter((one) => [one.state, "all"].includes(wanted)).reverse();
  const page = all.slice(offset, offset + limit).map(async (request) => {
    const { ended: _ended, ...about } = request;
    const commit = endsOf(repository, state, request).from;
    return { ...about, commit, workflows: await workflows.verdictsAt(commit) };
  });
  return { pullRequests: await Promise.all(page), total: all.length };
}

/** Proposes that one branch be merged into another. */
export function openPullRequest(
  repository: Repository,
  input: Parsed<"openPullRequest">,
  caller: Caller,
) {
  return repository.change<{ pullRequest: PullRequest }>(caller, async (view) => {
    const { state, committed, working } = view;
    const { from = state.branch, into } = input;
    const pullRequest: PullRequest = {
      number: state.pullRequests.length + 1,
      ...input,
      from,
      author: caller.author,
      time: new Date().toISOString(),
      state: "open",
    };
    const ends = endsOf(repository, state, pullRequest);
    if ((await repository.commits.bases([ends.into], [ends.from])).includes(ends.from)) {
      const message = `"${from}" has no commit that "${into}" has not.`;
      throw fault("nothing-to-merge", message, "Start a change, and commit to it first.");
    }
    const twin = state.pullRequests.find(
      (one) => one.state === "open" && one.from === from && one.into === into,
    );
    if (twin) {
      throw new DatumkitError("conflict", `Pull request ${twin.number} proposes that already.`, {
        hint: "It follows its branch, so new commits are in it.",
      });
    }
    const isBehind =
      from === state.branch && (await designChanges(committed, working.designs)).length > 0;
    const warning = {
      code: "uncommitted",
      severity: "warning" as const,
      message: "There are uncommitted changes, which are not in the pull request.",
      hint: "Commit them, if they belong in it.",
    };
    return {
      next: { ...state, pullRequests: [...state.pullRequests, pullRequest] },
      answer: { pullRequest, diagnostics: isBehind ? [warning] : [] },
    };
  });
}

/** Closes a pull request without merging it. */
export function closePullRequest(
  repository: Repository,
  { pullRequest: number }: Parsed<"closePullRequest">,
  caller: Caller,
) {
  return repository.change(caller, async ({ state }) => {
    const pullRequest = ended(repository, state, openPullRequestOf(state, number), "closed");
    if (caller.author === "model" && pullRequest.author === "user")
      throw fault("protected", `Pull request ${number} is the user's.`, "Only they can close it.");
    return {
      next: { ...state, pullRequests: state.pullRequests.with(number - 1, pullRequest) },
      answer: { pullRequest },
    };
  });
}

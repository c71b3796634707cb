import { fault, invalid } from "@datumkit/cad/engine";
import { expectNoneLost } from "@datumkit/cad/toolkit";
import { DatumkitError } from "@datumkit/core";
import { designChanges } from "../fields/changes.js";
import type { Parsed } from "../inputs.js";
import { valuesOf, without } from "../ownership.js";
import type { Caller, Decision, Repository, View } from "../repository.js";
import { about } from "../snapshots/builds.js";
import { type State, withTip } from "../state.js";
import type { Moved } from "./commit.js";
import { expectCommitted } from "./guards.js";
import { ended } from "./pull-requests.js";
import { summarise } from "./status.js";

/** A line of commits. */
export interface Branch {
  branch: string;
  commit: string;
  current: boolean;
  /** Whether only the user can change it. */
  protected: boolean;
}

/** Every branch, in order. */
export async function branches(repository: Repository): Promise<{ branches: Branch[] }> {
  const { state } = await repository.settled();
  return {
    branches: state.branches.map(({ name, commit }) => ({
      branch: name,
      commit,
      current: name === state.branch,
      protected: state.protected.includes(name),
    })),
  };
}

/** Moves the designs to a branch of `state`. Uncommitted changes go along, where the branches agree. */
async function moveTo(
  repository: Repository,
  view: View,
  state: State,
  branch: string,
  { author }: Caller,
): Promise<Decision<Moved>> {
  const { committed, working } = view;
  const commit = repository.requireTip(state, branch);
  const target = await repository.snapshot(commit);
  const differing = (await designChanges(committed, target)).map(({ name }) => name);
  const changes = await designChanges(working.designs, target, differing);
  const names = changes.map(({ name }) => name);
  await expectCommitted(view, names);
  for (const name of author === "model" ? names : []) {
    const [own, next] = await Promise.all(
      [working.designs, target].map((designs) => designs.get(name)?.content()),
    );
    await about(name, async () =>
      expectNoneLost(without(valuesOf(own, "user"), valuesOf(next, "user"))),
    );
  }
  const writes = await Promise.all(
    names.map((name) => repository.working.plan(working, name, target.get(name))),
  );
  const checkout = { commit, author, summary: `switch to ${branch}`, writes };
  return {
    next: { ...state, branch, ...(writes.length > 0 && { checkout }) },
    answer: { branch, commit, changes: summarise(changes) },
  };
}

// A clone keeps branches as files, so "a" rules out "a/b", and on some disks "A".
function expectFree({ branches, branch: current }: State, branch: string): void {
  const asFolder = (name: string) => `${name.toLowerCase()}/`;
  const rival = [current, ...branches.map(({ name }) => name)].find(
    (name) =>
      asFolder(name).startsWith(asFolder(branch)) || asFolder(branch).startsWith(asFolder(name)),
  );
  if (rival === undefined) return;
  throw new DatumkitError("conflict", `There is a branch "${rival}" already.`, {
    hint: "Switch to it, or choose another name.",
  });
}

/** Makes a branch, and moves to it. */
export function start(repository: Repository, { branch, from }: Parsed<"start">, caller: Caller) {
  return repository.change(caller, async (view) => {
    let { state } = view;
    expectFree(state, branch);
    if (!view.tip) {
      // The change needs something to be merged into.
      const first = { parents: [], author: caller.author, message: "Start the history" };
      state = withTip(state, state.branch, await repository.store(new Map(), first));
    }
    state = withTip(state, branch, await repository.resolve(state, from));
    return moveTo(repository, view, state, branch, caller);
  });
}

/** Moves to another branch. */
export function switchTo(repository: Repository, { branch }: Parsed<"switch">, caller: Caller) {
  return repository.change(caller, (view) => moveTo(repository, view, view.state, branch, caller));
}

function expectUser({ author }: Caller, deed: string): void {
  if (author !== "user") throw fault("protected", `Only the user can ${deed}.`, "Ask them to.");
}

/** Protects a branch, or stops doing so. */
export function protect(repository: Repository, input: Parsed<"protect">, caller: Caller) {
  expectUser(caller, "change which branches are protected");
  return repository.change(caller, async ({ state }) => {
    const { branch } = input;
    if (branch !== state.branch) repository.requireTip(state, branch);
    const others = state.protected.filter((name) => name !== branch);
    return {
      next: { ...state, protected: input.protected ? [...others, branch] : others },
      answer: input,
    };
  });
}

/** Takes a branch's name away, and closes its pull requests. Its commits are kept. */
export function deleteBranch(
  repository: Repository,
  { branch }: Parsed<"deleteBranch">,
  caller: Caller,
) {
  expectUser(caller, "delete a branch");
  return repository.change(caller, async ({ state }) => {
    const commit = repository.requireTip(state, branch);
    if (state.protected.includes(branch))
      throw fault("protected", `The branch "${branch}" is protected.`, "Unprotect it first.");
    if (branch === state.branch)
      throw invalid(`The designs are on "${branch}".`, "Switch to another branch first.");
    const saved = await repository.store(await repository.snapshot(commit), {
      parents: [commit, state.saved],
      author: caller.author,
      message: `Keep the deleted branch ${branch}`,
    });
    const pullRequests = state.pullRequests.map((one) =>
      [one.from, one.into].includes(branch) ? ended(repository, state, one, "closed") : one,
    );
    const branches = state.branches.filter(({ name }) => name !== branch);
    return { next: { ...state, branches, pullRequests, saved }, answer: { branch, commit } };
  });
}

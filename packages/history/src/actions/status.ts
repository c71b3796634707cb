import { abortError } from "@datumkit/core";
import { type DesignChange, designChanges } from "../fields/changes.js";
import { type Commit, describeCommit } from "../git/commits.js";
import type { Parsed } from "../inputs.js";
import { type Caller, overtakenWarning, type Repository } from "../repository.js";

import { tipOf } from "../state.js";

/** A design that has changed, with the names of its changed fields. */
export interface ChangeSummary extends Pick<DesignChange, "name" | "change"> {
  fields: string[];
}

/** Where a project stands. */
export interface Status {
  branch: string;
  protected: boolean;
  /** Null before the first commit. */
  commit: string | null;
  /** What is not committed. */
  changes: ChangeSummary[];
}

/** A page of commits, newest first. */
export interface Log {
  commits: Commit[];
  /** The offset of the next page, if there is one. */
  next?: number;
}

/** Changes without their values. */
export function summarise(changes: readonly DesignChange[]): ChangeSummary[] {
  return changes.map(({ fields, ...rest }) => ({
    ...rest,
    fields: fields.map(({ field }) => field),
  }));
}

/** The current branch, and what is not committed. It builds nothing. */
export async function status(repository: Repository) {
  const { state, tip, committed, working } = await repository.view();
  const changes = summarise(await designChanges(committed, working.designs));
  const overtaken = state.overtaken.filter((name) => changes.some((one) => one.name === name));
  return {
    branch: state.branch,
    protected: state.protected.includes(state.branch),
    commit: tip ?? null,
    changes,
    diagnostics: overtakenWarning(overtaken),
  };
}

/** The commits that lead to one. */
export async function log(
  repository: Repository,
  { from, designs, offset, limit }: Parsed<"log">,
  { signal }: Caller,
): Promise<Log> {
  const { state } = await repository.settled();
  const commits: Commit[] = [];
  if (["HEAD", state.branch].includes(from) && !tipOf(state, state.branch)) return { commits };
  let count = 0;
  for await (const { node } of repository.commits.walk([await repository.resolve(state, from)])) {
    if (signal?.aborted) throw abortError(signal);
    if (designs && node.designs?.every((name) => !designs.includes(name))) continue;
    if (count === offset + limit) return { commits, next: count };
    if (count++ >= offset) commits.push(describeCommit(node));
  }
  return { commits };
}

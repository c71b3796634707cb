import { resolve } from "node:path";
import { type Author, type Built, Fault, type Project } from "@datumkit/cad";
import { parseWith } from "@datumkit/cad/toolkit";
import { abortError, DatumkitError, type WorkOptions } from "@datumkit/core";
import { RECORDS } from "@datumkit/core/node";
import {
  type Branch,
  branches,
  deleteBranch,
  protect,
  start,
  switchTo,
} from "./actions/branches.js";
import { commit, type Moved } from "./actions/commit.js";
import { type Diff, diff } from "./actions/diff.js";
import { chosen } from "./actions/guards.js";
import { type Merge, merge } from "./actions/merge.js";
import {
  closePullRequest,
  type ListedPullRequest,
  openPullRequest,
  pullRequests,
} from "./actions/pull-requests.js";
import { type Restored, restore } from "./actions/restore.js";
import { type Runs, runWorkflows } from "./actions/run-workflows.js";
import { type Log, log, type Status, status } from "./actions/status.js";
import type { Identity } from "./git/commits.js";
import { type HistoryInput, historyInputs, type Parsed } from "./inputs.js";
import { type Caller, Repository } from "./repository.js";
import { failureOf, type HistoryResult } from "./results.js";
import { isRecords, type Version } from "./snapshots/version.js";
import type { Companion } from "./snapshots/working.js";
import type { PullRequest } from "./state.js";
import type { Workflow } from "./workflows/definitions.js";
import type { Check } from "./workflows/run.js";
import { Workflows } from "./workflows/workflows.js";

/** Where a history is, and what the host adds to it. */
export interface HistoryOptions {
  /** The project's folder. The repository is made inside it, at the first change. */
  dir: string;
  /** Records that are committed, restored and merged with their design, by kind. */
  records?: Record<string, Companion>;
  /** Further checks that workflows may name. */
  checks?: Record<string, Check>;
  /** What git shows for the user's commits. */
  identity?: Identity;
}

/** Who calls, and how the work is stopped and watched. */
export interface CallOptions extends WorkOptions {
  /** Defaults to the user. The tools always say `model`. */
  author?: Author;
}

type Answer<Data> = Promise<HistoryResult<Data>>;

function expectUsable({ records = {}, identity }: HistoryOptions): void {
  const kind = Object.keys(records).find((one) => !/^[a-z][a-z\d-]*$/.test(one) || !isRecords(one));
  if (kind !== undefined) {
    const hint = "Use lower-case letters, digits and hyphens, and none of a commit's own folders.";
    throw new DatumkitError("config", `"${kind}" cannot be a kind of record.`, { hint });
  }
  if (identity && ![identity.name, identity.email].every((one) => /^[^<>\p{Cc}]+$/u.test(one))) {
    const hint = "Give a name and an email address, with no angle bracket or line break.";
    throw new DatumkitError("config", "Git cannot store that identity.", { hint });
  }
}

/**
 * A project's branches, commits and pull requests. Every method checks its own input, and answers
 * with plain JSON, failures included. Several processes may have one history open at once.
 */
export class History {
  readonly #repository: Repository;
  readonly #workflows: Workflows;
  /** The bare repository, which plain git can read. */
  readonly gitdir: string;

  constructor(
    readonly project: Project,
    options: HistoryOptions,
  ) {
    expectUsable(options);
    const { dir, records = {}, checks, identity } = options;
    this.gitdir = resolve(dir, RECORDS, "history");
    this.#repository = new Repository(
      project,
      this.gitdir,
      new Map(Object.entries(records)),
      identity,
    );
    this.#workflows = new Workflows(this.#repository, resolve(dir, RECORDS, "workflows"), checks);
  }

  async #call<Method extends keyof typeof historyInputs, Data extends object>(
    method: Method,
    input: unknown,
    { author = "user", signal, onProgress }: CallOptions = {},
    run: (repository: Repository, input: Parsed<Method>, caller: Caller) => Promise<Data>,
  ): Answer<Data> {
    try {
      if (signal?.aborted) throw abortError(signal);
      const parsed = parseWith(historyInputs[method], input ?? {}) as Parsed<Method>;
      const caller: Caller = { author: author === "user" ? author : "model", signal, onProgress };
      return {
        outcome: "succeeded",
        diagnostics: [],
        ...(await run(this.#repository, parsed, caller)),
      };
    } catch (error) {
      return failureOf(error);
    }
  }

  /** The current branch, and what is not committed. It builds nothing. */
  status(input?: HistoryInput<"status">, options?: CallOptions): Answer<Status> {
    return this.#call("status", input, options, status);
  }

  /** Every branch, in order. */
  branches(
    input?: HistoryInput<"branches">,
    options?: CallOptions,
  ): Answer<{ branches: Branch[] }> {
    return this.#call("branches", input, options, branches);
  }

  /** The commits that lead to one, newest first. */
  log(input?: HistoryInput<"log">, options?: CallOptions): Answer<Log> {
    return this.#call("log", input, options, log);
  }

  /** Compares two states of the project, by field and by geometry. */
  diff(input?: HistoryInput<"diff">, options?: CallOptions): Answer<Diff> {
    return this.#call("diff", input, options, diff);
  }

  /** Starts a change: makes a branch, and moves to it. Uncommitted work goes along. */
  start(input: HistoryInput<"start">, options?: CallOptions): Answer<Moved> {
    return this.#call("start", input, options, start);
  }

  /** Moves to another branch, unless that would replace uncommitted work. */
  switch(input: HistoryInput<"switch">, options?: CallOptions): Answer<Moved> {
    return this.#call("switch", input, options, switchTo);
  }

  /** Records the designs as they stand. The commit is on disk before this answers. */
  commit(input: HistoryInput<"commit">, options?: CallOptions): Answer<Moved> {
    return this.#call("commit", input, options, commit);
  }

  /** Brings designs back as a commit has them. Uncommitted work that it replaces is saved. */
  restore(input?: HistoryInput<"restore">, options?: CallOptions): Answer<Restored> {
    return this.#call("restore", input, options, restore);
  }

  /** Merges a branch or a pull request by field, if the result builds and passes its checks. */
  merge(input: HistoryInput<"merge">, options?: CallOptions): Answer<Merge> {
    return this.#call("merge", input, options, (repository, parsed, caller) =>
      merge(repository, this.#workflows, parsed, caller),
    );
  }

  /** Keeps models from changing a branch, or stops doing so. `main` starts protected. */
  protect(
    input: HistoryInput<"protect">,
    options?: CallOptions,
  ): Answer<Pick<Branch, "branch" | "protected">> {
    return this.#call("protect", input, options, protect);
  }

  /** Takes a branch's name away. Its commits are kept, and a change can start from them. */
  deleteBranch(
    input: HistoryInput<"deleteBranch">,
    options?: CallOptions,
  ): Answer<Pick<Branch, "branch" | "commit">> {
    return this.#call("deleteBranch", input, options, deleteBranch);
  }

  /** Pull requests, newest first. By default, the open ones. */
  pullRequests(
    input?: HistoryInput<"pullRequests">,
    options?: CallOptions,
  ): Answer<{ pullRequests: ListedPullRequest[]; total: number }> {
    return this.#call("pullRequests", input, options, (repository, parsed) =>
      pullRequests(repository, this.#workflows, parsed),
    );
  }

  /** Proposes that one branch be merged into another. */
  openPullRequest(
    input: HistoryInput<"openPullRequest">,
    options?: CallOptions,
  ): Answer<{ pullRequest: PullRequest }> {
    return this.#call("openPullRequest", input, options, openPullRequest);
  }

  /** Closes a pull request without merging it. */
  closePullRequest(
    input: HistoryInput<"closePullRequest">,
    options?: CallOptions,
  ): Answer<{ pullRequest: PullRequest }> {
    return this.#call("closePullRequest", input, options, closePullRequest);
  }

  /** The project's workflows. */
  workflows(
    input?: HistoryInput<"workflows">,
    options?: CallOptions,
  ): Answer<{ workflows: Workflow[] }> {
    return this.#call("workflows", input, options, async () => ({
      workflows: await this.#workflows.list(),
    }));
  }

  /** Runs workflows on a commit, or on the designs as they stand. `ok` says whether they passed. */
  runWorkflows(input?: HistoryInput<"runWorkflows">, options?: CallOptions): Answer<Runs> {
    return this.#call("runWorkflows", input, options, (repository, parsed, caller) =>
      runWorkflows(repository, this.#workflows, parsed, caller),
    );
  }

  /** Builds a design as a commit has it, to draw or export. It throws if that cannot be done. */
  async open(name: string, { at, ...work }: { at: string } & WorkOptions): Promise<Built> {
    const repository = this.#repository;
    const { state } = await repository.settled();
    const designs = await repository.snapshot(await repository.resolve(state, at));
    chosen([name], designs);
    const build = await repository.builds.of(designs.get(name) as Version, work);
    if (!build.part) throw new Fault(build.diagnostics);
    return build;
  }
}

/** Opens the history of a project in a folder. There is nothing to close. */
export function openHistory(project: Project, options: HistoryOptions): History {
  return new History(project, options);
}

import { join } from "node:path";
import { type Author, type Diagnostic, listed, type Project, suggest } from "@datumkit/cad";
import { fault } from "@datumkit/cad/engine";
import {
  abortError,
  DatumkitError,
  messageOf,
  Queue,
  sleep,
  type WorkOptions,
} from "@datumkit/core";
import { Commits, type Identity } from "./git/commits.js";
import { Objects } from "./git/objects.js";
import { initialise, publish } from "./git/refs.js";
import { type HistorySuccess, Stop } from "./results.js";
import { Builds } from "./snapshots/builds.js";
import { Trees } from "./snapshots/trees.js";
import { identityOf, namesOf, type Snapshot } from "./snapshots/version.js";
import { type Companion, type Standing, Working } from "./snapshots/working.js";
import { Journal, type State, tipOf } from "./state.js";

/** Who calls, and how the work is stopped and watched. */
export interface Caller extends WorkOptions {
  author: Author;
}

/** A history and its project at one moment. */
export interface View {
  number: number;
  state: State;
  /** The current branch's commit, and the designs in it. */
  tip: string | undefined;
  committed: Snapshot;
  working: Standing;
}

/** What a change comes to: its answer, and the state that is to follow, if any. */
export interface Decision<Data> {
  answer: Data & Partial<HistorySuccess>;
  next?: State;
}

/** How often a change is worked out anew because another came first. */
const ATTEMPTS = 100;

/** The warning for designs that a checkout did not reach. */
export function overtakenWarning(names: readonly string[]): Diagnostic[] {
  if (names.length === 0) return [];
  return [
    {
      code: "overtaken",
      severity: "warning",
      message: `Edited during a switch, restore or merge, and so without what that brought: ${listed(names)}.`,
      hint: "Restore each, and make the edit again. Or the user may commit it as it is, by its name.",
    },
  ];
}

/** The stored history of a project, and the one way in which it changes. */
export class Repository {
  readonly commits: Commits;
  readonly builds: Builds;
  readonly working: Working;
  readonly #objects: Objects;
  readonly #trees: Trees;
  readonly #journal: Journal;
  readonly #changes = new Queue();
  #isInitialised = false;

  constructor(
    readonly project: Project,
    readonly gitdir: string,
    companions: ReadonlyMap<string, Companion>,
    identity?: Identity,
  ) {
    this.#objects = new Objects(gitdir);
    this.#trees = new Trees(this.#objects);
    this.#journal = new Journal(join(gitdir, "datumkit"));
    this.commits = new Commits(this.#objects, identity);
    this.builds = new Builds(project);
    this.working = new Working(project, companions);
  }

  /** The designs in a commit. Before the first commit there are none. */
  async snapshot(commit: string | undefined): Promise<Snapshot> {
    return commit ? this.#trees.read((await this.commits.read(commit)).tree) : new Map();
  }

  /** Makes the repository, if it is not there. Nothing that only reads does this. */
  async #initialise(): Promise<void> {
    if (!this.#isInitialised) await initialise(this.gitdir);
    this.#isInitialised = true;
  }

  /** Stores a commit durably. No branch leads to it yet. */
  async store(
    designs: Snapshot,
    about: { parents: (string | undefined)[]; author: Author; message: string },
  ): Promise<string> {
    await this.#initialise();
    const parents = [...new Set(about.parents)].filter((parent) => parent !== undefined);
    const [earlier = new Map(), ...others] = await Promise.all(
      parents.map((one) => this.snapshot(one)),
    );
    const changed = namesOf(designs, earlier).filter((name) =>
      [earlier, ...others].every(
        (one) => identityOf(one.get(name)) !== identityOf(designs.get(name)),
      ),
    );

    return this.#objects.write(async (batch) => {
      const tree = await this.#trees.write(batch, designs, earlier);
      return this.commits.write(batch, { ...about, parents, tree, designs: changed });
    });
  }

  // With no journal there may still be branches: those of a bare clone that was put here.
  async #firstState(): Promise<State> {
    const { tips, current = "main" } = await this.#objects.branches();
    return {
      branch: current,
      branches: tips,
      protected: ["main"],
      pullRequests: [],
      overtaken: [],
    };
  }

  /** The latest state, once git's files and the designs have caught up with it. */
  async settled(): Promise<{ number: number; state: State }> {
    for (;;) {
      const { number, state } = await this.#journal.latest();
      this.#isInitialised = state !== undefined;
      if (!state) return { number, state: await this.#firstState() };
      const { checkout, ...rest } = state;
      const isLatest = async () => (await this.#journal.head()) === number;

      // What was just written may have been out of date by then, so the journal is read again.
      const wasBehind = await publish(this.gitdir, state, isLatest);
      if (checkout) {
        const missed = await this.working.apply(checkout, await this.snapshot(checkout.commit));
        const names = new Set(checkout.writes.map(({ name }) => name));
        const overtaken = [...rest.overtaken.filter((name) => !names.has(name)), ...missed];
        await this.#journal.append(number, { ...rest, overtaken });
      } else if (!wasBehind) return { number, state };
    }
  }

  async view(): Promise<View> {
    for (;;) {
      const { number, state } = await this.settled();
      const tip = tipOf(state, state.branch);
      const committed = await this.snapshot(tip);
      const working = await this.working.read(committed);
      if ((await this.#journal.head()) === number)
        return { number, state, tip, committed, working };
    }
  }

  /** Makes a change, all or none. If another process comes first, it is decided again. */
  change<Data>(
    { signal }: WorkOptions,
    decide: (view: View) => Promise<Decision<Data>>,
  ): Promise<Decision<Data>["answer"]> {
    return this.#changes.run(async () => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const view = await this.view();
        const decision = await decide(view).catch(async (error) => {
          // What stood in the way may be the writes of a change that has come first.
          if (signal?.aborted || (await this.#journal.head()) === view.number) throw error;
        });
        if (!decision) continue;
        const { answer, next } = decision;

        if (!next) return answer;
        await this.#initialise();
        if (signal?.aborted) throw abortError(signal);
        if (await this.#journal.append(view.number, next)) return this.#finish(answer, next);
        await sleep(Math.random() * 10 * (attempt + 1), signal);
      }
      throw new DatumkitError("conflict", "Other processes keep changing the history.", {
        hint: "Nothing was changed. Try again.",
      });
    }, signal);
  }

  async #finish<Answer extends Partial<HistorySuccess>>(answer: Answer, { checkout }: State) {
    const { state } = await this.settled().catch((error) => {
      const message = `The change is recorded, but not all of it is written: ${messageOf(error)}`;
      const hint = "Mend that. The next call to the history writes the rest.";
      const { diagnostics } = fault("storage", message, hint);
      throw new Stop(diagnostics, { outcome: "uncertain", message });
    });
    const written = new Set(checkout?.writes.map(({ name }) => name));
    const warnings = overtakenWarning(state.overtaken.filter((name) => written.has(name)));
    if (warnings.length === 0) return answer;
    const diagnostics = [...(answer.diagnostics ?? []), ...warnings];
    return { ...answer, outcome: "partial" as const, diagnostics };
  }

  /** The commit that a branch is at. */
  requireTip(state: State, branch: string): string {
    const tip = tipOf(state, branch);
    if (tip) return tip;
    if (branch === state.branch) {
      throw new DatumkitError("not-found", `Nothing has been committed to "${branch}".`, {
        hint: "Commit first.",
      });
    }
    const names = state.branches.map(({ name }) => name);
    throw new DatumkitError("not-found", `There is no branch or commit "${branch}".`, {
      hint: suggest(branch, names),
    });
  }

  /** The commit that is meant by a branch, `HEAD` or an id, with any `~N` after it. */
  async resolve(state: State, revision: string): Promise<string> {
    const [, given = "", steps] = /^(.*?)(?:~(\d*))?$/s.exec(revision.normalize()) ?? [];
    const name = given === "HEAD" ? state.branch : given;
    const isId = !tipOf(state, name) && /^[\da-f]{7,40}$/.test(name);
    let commit = (isId && (await this.#objects.findCommit(name))) || this.requireTip(state, name);
    for (let left = steps === undefined ? 0 : Number(steps || 1); left > 0; left--) {
      const [parent] = (await this.commits.read(commit)).parents;
      if (!parent) {
        throw new DatumkitError("not-found", `"${revision}" is before the first commit.`, {
          hint: "The log lists the commits.",
        });
      }
      commit = parent;
    }
    return commit;
  }
}

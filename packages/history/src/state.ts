import { existsSync } from "node:fs";
import { truncate } from "node:fs/promises";
import { join } from "node:path";
import type { Shelf } from "@datumkit/cad";
import { folderShelf } from "@datumkit/cad/node";
import { revisionSchema } from "@datumkit/cad/toolkit";
import { ifPresent } from "@datumkit/core/node";
import * as z from "zod";
import { decodeRecord, encodeRecord } from "./records.js";

const commit = z.string().regex(/^[\da-f]{40}$/);
const { author } = revisionSchema.shape;

const pullRequestSchema = z.object({
  number: z.int(),
  title: z.string(),
  description: z.string().optional(),
  from: z.string(),
  into: z.string(),
  author,
  time: z.string(),
  state: z.enum(["open", "merged", "closed"]),
  /** Once it is not open: the commits that its two branches were at. */
  ended: z.object({ from: commit, into: commit }).optional(),
});

const checkoutSchema = z.object({
  commit,
  author,
  summary: z.string(),
  writes: z.array(
    z.object({
      name: z.string(),
      /** The revision that the new one follows. Left out, the design itself stays. */
      after: z.int().optional(),
      /** The same for each kind of record that changes. */
      records: z.record(z.string(), z.int()),
      /** Takes the place of the commit's own. */
      ownership: revisionSchema.pick({ requirements: true, relaxed: true }).optional(),
    }),
  ),
});

const stateSchema = z.object({
  /** The branch that the designs are on. */
  branch: z.string(),
  branches: z.array(z.object({ name: z.string(), commit })),
  protected: z.array(z.string()),
  pullRequests: z.array(pullRequestSchema),
  /** The last of a chain of commits that keep what a restore replaced or a deletion cut loose. */
  saved: commit.optional(),
  /** Revisions that are still to be written. Whoever finds this writes them. */
  checkout: checkoutSchema.optional(),
  /** Designs that were edited before a checkout reached them, and so lack what it brought. */
  overtaken: z.array(z.string()),
});

/** Everything about a history that can change. */
export type State = z.infer<typeof stateSchema>;
/** A proposal to merge one branch into another. */
export type PullRequest = z.infer<typeof pullRequestSchema>;
/** A change to the project's designs that goes with a change of state. */
export type Checkout = z.infer<typeof checkoutSchema>;

/** The commit that a branch is at. Only the first branch can be without one. */
export function tipOf({ branches }: State, branch: string): string | undefined {
  return branches.find(({ name }) => name === branch)?.commit;
}

/** The state with a branch at another commit. */
export function withTip(state: State, name: string, commit: string): State {
  const others = state.branches.filter((branch) => branch.name !== name);
  const branches = [...others, { name, commit }].sort((a, b) => (a.name < b.name ? -1 : 1));
  return { ...state, branches };
}

const NAME = "state";
/** Older states are emptied. Their files stay, so that no number is ever taken twice. */
const KEPT = 32;

/**
 * Numbered states. Of several writers of one number exactly one wins, so there is no lock that a
 * killed process or thread could leave behind.
 */
export class Journal {
  readonly #shelf: Shelf;
  #seen = 0;

  constructor(private readonly folder: string) {
    this.#shelf = folderShelf(folder);
  }

  /** The number of the latest state, or 0. */
  async head(): Promise<number> {
    // The folder grows with every change, so it is listed only if the last number seen is gone.
    if (!existsSync(this.#pathOf(this.#seen))) this.#seen = await this.#shelf.head(NAME);
    while (existsSync(this.#pathOf(this.#seen + 1))) this.#seen++;
    return this.#seen;
  }

  async latest(): Promise<{ number: number; state?: State }> {
    const number = await this.head();
    if (number === 0) return { number };
    const bytes = await this.#shelf.read(NAME, number);
    if (bytes.length === 0 && (await this.head()) > number) return this.latest();
    return { number, state: decodeRecord(bytes, stateSchema, this.#pathOf(number)) };
  }

  /** Stores the state after `number`, unless someone else has. */
  async append(number: number, state: State): Promise<boolean> {
    const isStored = await this.#shelf.append(NAME, number + 1, encodeRecord(state));
    if (isStored && number > KEPT) await ifPresent(truncate(this.#pathOf(number - KEPT)));
    return isStored;
  }

  #pathOf(number: number): string {
    return join(this.folder, NAME, `${String(number).padStart(6, "0")}.json`);
  }
}

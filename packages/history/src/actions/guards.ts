import { listed, suggest } from "@datumkit/cad";
import { fault } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import { designChanges } from "../fields/changes.js";
import type { Caller, View } from "../repository.js";
import { Stop } from "../results.js";
import { namesOf, type Snapshot } from "../snapshots/version.js";
import type { State } from "../state.js";

/** Throws if a model would write to a protected branch. */
export function expectWritable(state: State, branch: string, { author }: Caller): void {
  if (author === "user" || !state.protected.includes(branch)) return;
  throw fault(
    "protected",
    `The branch "${branch}" is protected, so only the user can change it.`,
    "Start a change, commit there, and open a pull request for the user to merge.",
  );
}

/** Throws if any of these designs has changes that are not committed. */
export async function expectCommitted({ committed, working }: View, names: string[]) {
  const changes = await designChanges(committed, working.designs, names);
  if (changes.length === 0) return;
  const { diagnostics } = fault(
    "uncommitted",
    `This would replace uncommitted changes to ${listed(changes.map(({ name }) => `"${name}"`))}.`,
    "Commit or restore them first.",
  );
  throw new Stop(diagnostics, { outcome: "conflict" });
}

/** The designs that were asked for, each of which must be in some snapshot. By default, all. */
export function chosen(asked: readonly string[] | undefined, ...snapshots: Snapshot[]): string[] {
  const unknown = asked?.find((name) => !snapshots.some((snapshot) => snapshot.has(name)));
  if (unknown === undefined) return asked ? [...new Set(asked)] : namesOf(...snapshots);
  throw new DatumkitError("not-found", `There is no design "${unknown}".`, {
    hint: suggest(unknown, namesOf(...snapshots)),
  });
}

import type { Repository } from "../repository.js";
import type { Snapshot } from "../snapshots/version.js";
import { mergeSnapshots } from "./designs.js";

/**
 * The state that two branches have grown from. After crossed merges there are several commits,
 * which are merged in their turn. Where those clash, what they both grew from stands.
 */
export async function baseOf(repository: Repository, bases: readonly string[]): Promise<Snapshot> {
  const [first, ...others] = bases;
  const ours = await repository.snapshot(first);
  if (!first || others.length === 0) return ours;
  const base = await baseOf(repository, await repository.commits.bases([first], others));
  const theirs = await baseOf(repository, others);
  return (await mergeSnapshots({ base, ours, theirs }, () => (clash) => clash.base)).designs;
}

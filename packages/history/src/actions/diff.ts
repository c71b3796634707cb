import {
  type BuildResult,
  type Comparison,
  compareParts,
  describeComparison,
  describeDiagnostic,
  type Measurements,
  rounded,
} from "@datumkit/cad";
import { diagnosticsOf, invalid } from "@datumkit/cad/engine";
import { type DesignChange, designChanges } from "../fields/changes.js";
import type { Parsed } from "../inputs.js";
import { baseOf } from "../merging/base.js";
import type { Caller, Repository } from "../repository.js";
import type { Snapshot, Version } from "../snapshots/version.js";
import { chosen } from "./guards.js";
import { endsOf, pullRequestOf } from "./pull-requests.js";

/** How one design differs. */
export interface DesignDiff extends DesignChange {
  /** As they were measured when each was written. */
  before?: Measurements;
  after?: Measurements;
  /** The material that was added and removed: its largest regions, and how many there are. */
  geometry?: Comparison & { total: number; summary: string };
  /** Why the solids could not be compared. */
  problem?: string;
}

/** How two states of a project differ. */
export interface Diff {
  /** The commits that were compared. `from` is null before the first, and `to` for the working state. */
  from: string | null;
  to: string | null;
  designs: DesignDiff[];
}

/** This many regions are listed. */
const SHOWN = 12;

async function sidesOf(
  repository: Repository,
  { from, to, pullRequest }: Parsed<"diff">,
): Promise<Pick<Diff, "from" | "to"> & { before: Snapshot; after: Snapshot }> {
  const { state, tip, working } = await repository.view();
  if (pullRequest !== undefined) {
    if (from !== undefined || to !== undefined)
      throw invalid("A pull request names its own branches.", 'Leave out "from" and "to".');
    const ends = endsOf(repository, state, pullRequestOf(state, pullRequest));
    const bases = await repository.commits.bases([ends.into], [ends.from]);
    const [before, after] = [await baseOf(repository, bases), await repository.snapshot(ends.from)];
    return { from: bases[0] ?? null, to: ends.from, before, after };
  }
  const end = to === undefined ? undefined : await repository.resolve(state, to);
  const usual = end ? (await repository.commits.read(end)).parents[0] : tip;
  const start = from === undefined ? usual : await repository.resolve(state, from);
  return {
    from: start ?? null,
    to: end ?? null,
    before: await repository.snapshot(start),
    after: end ? await repository.snapshot(end) : working.designs,
  };
}

async function geometryOf(
  { builds }: Repository,
  versions: [Version, Version],
  { signal, onProgress }: Caller,
): Promise<Pick<DesignDiff, "geometry" | "problem">> {
  const work = { signal, onProgress };
  const problemOf = ({ diagnostics }: Pick<BuildResult, "diagnostics">) => ({
    problem: diagnostics.map(describeDiagnostic).join(" "),
  });
  const [old, now] = [await builds.of(versions[0], work), await builds.of(versions[1], work)];
  if (!old.part || !now.part) return problemOf(old.part ? now : old);
  try {
    const comparison = await compareParts(old.part, now.part, work);
    const { differences } = comparison;
    const shown = { differences: differences.slice(0, SHOWN), total: differences.length };
    return {
      geometry: {
        ...rounded({ ...comparison, ...shown }),
        summary: describeComparison(comparison),
      },
    };
  } catch (error) {
    return problemOf({ diagnostics: diagnosticsOf(error) });
  }
}

/** Compares two states of the project, by field and by geometry. */
export async function diff(
  repository: Repository,
  input: Parsed<"diff">,
  caller: Caller,
): Promise<Diff> {
  const { before, after, ...ends } = await sidesOf(repository, input);
  const designs: DesignDiff[] = [];
  for (const change of await designChanges(before, after, chosen(input.designs, before, after))) {
    const [old, now] = [before.get(change.name), after.get(change.name)];
    designs.push({
      ...change,
      ...(old && { before: rounded((await old.content()).measurements) }),
      ...(now && { after: rounded((await now.content()).measurements) }),
      ...(input.geometry && old && now && (await geometryOf(repository, [old, now], caller))),
    });
  }
  return { ...ends, designs };
}

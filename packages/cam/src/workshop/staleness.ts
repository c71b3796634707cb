import { hashOf, type Revision } from "@datumkit/cad";
import type { Library } from "../library/library.js";
import type { Job } from "../plan/job.js";
import type { Setup } from "../plan/setup.js";
import type { Task } from "../plan/tasks.js";
import { describeFeature } from "../report/summary.js";
import type { StoredSetup } from "./records.js";

/** A `draft` has not passed a simulation. A `stale` one is of a design, job or library that has since changed. */
export type ProgramStatus = "none" | "draft" | "verified" | "stale";

const hashOfData = (data: unknown) => hashOf(new TextEncoder().encode(JSON.stringify(data)));

/** A hash of all that a program is made from. */
export function basisOf(
  { revision, design, sources }: Revision,
  job: Job,
  library: Library,
): Promise<string> {
  return hashOfData([revision, design, sources, job, library]);
}

/** How a set-up's stored program stands to the design and the library of today. */
export async function statusOf(
  { job, program }: StoredSetup,
  head: Revision,
  library: Library,
): Promise<ProgramStatus> {
  if (!program) return "none";
  if (program.basis !== (await basisOf(head, job, library))) return "stale";
  return program.isVerified ? "verified" : "draft";
}

/** A hash of the features that an operation cuts. */
export function lookOf(setup: Setup, { features }: Task): Promise<string> {
  return hashOfData(
    features.map((feature) =>
      feature.kind === "holes" ? feature : describeFeature(setup, feature),
    ),
  );
}

/** The ids of the operations whose features have changed since they were written. */
export async function movedOf(setup: Setup, { seen }: StoredSetup): Promise<string[]> {
  const written = setup.tasks.filter(({ operation }) => Object.hasOwn(seen, operation.id));
  const looks = await Promise.all(written.map((task) => lookOf(setup, task)));
  return written
    .map(({ operation }) => operation.id)
    .filter((id, index) => seen[id] !== looks[index]);
}

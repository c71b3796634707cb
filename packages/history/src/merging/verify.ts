import { type Author, type Diagnostic, Fault, listed } from "@datumkit/cad";
import { fault } from "@datumkit/cad/engine";
import { expectNoneLost, expectNoSpareBody, requirementValues } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import { inherit, valuesOf, without } from "../ownership.js";
import type { Repository } from "../repository.js";
import { planOf } from "../snapshots/builds.js";
import { type Content, type Version, versionOf } from "../snapshots/version.js";
import type { Sides } from "./designs.js";

/** One design of a merge. */
export interface Candidate extends Sides<Version | undefined> {
  name: string;
  merged: Version | undefined;
  /** By index: the values of requirements that are the user's on one side alone. */
  unshared?: Map<number, string>;
}

/** Who merges, and what they allow. */
export interface Merger extends WorkOptions {
  author: Author;
  changeRequirements: boolean;
}

function expectUnsharedKept({ unshared }: Candidate, values: readonly string[]): void {
  const moved = [...(unshared ?? [])].filter(([index, old]) => values[index] !== old);
  if (moved.length === 0) return;
  const changes = moved.map(([index, old]) => `${old} would become ${values[index]}`);
  throw fault(
    "user-requirement",
    `The merge would change what the user requires on one branch, and the other branch was made without: ${listed(changes, 5)}.`,
    "Mend the other branch. If the new values are meant, merge with changeRequirements.",
  );
}

/**
 * Builds and checks one design of a merge, and gives it as it is to be committed. Throws a `Fault`
 * if it fails, or if it would lose a requirement that its author may not change.
 */
export async function verify(
  { project, builds }: Repository,
  candidate: Candidate,
  merger: Merger,
): Promise<{ version?: Version; warnings: Diagnostic[] }> {
  const { name, merged } = candidate;
  const [base, ours, theirs, draft] = await Promise.all(
    [candidate.base, candidate.ours, candidate.theirs, merged].map((one) => one?.content()),
  );
  const atStake = (owner: Author) => [
    ...valuesOf(ours, owner),
    ...without(valuesOf(theirs, owner), valuesOf(base, owner)),
  ];
  const isModel = merger.author === "model";
  const planned = merged && merged !== candidate.ours && (await planOf(project, merged));
  const values = planned ? await requirementValues(planned.plan) : valuesOf(draft);
  if (isModel) expectNoneLost(without(atStake("user"), values));
  else if (!merger.changeRequirements) expectUnsharedKept(candidate, values);

  const lost = without(valuesOf(ours, "user"), values);
  const warning: Diagnostic = {
    code: "requirement-changed",
    severity: "warning",
    message: `In "${name}": The merge changes or drops what the user required: ${listed(lost, 5)}.`,
    hint: "The diff shows what takes its place.",
  };
  const warnings = lost.length > 0 ? [warning] : [];
  if (!merged || !draft) return { warnings };

  const requirements = values.map((one, index) => ({
    owner: draft.requirements[index]?.owner ?? "user",
    values: one,
  }));
  const models = isModel ? atStake("model") : [];
  const owned = inherit({ requirements, relaxed: draft.relaxed }, atStake("user"), models);
  const content: Content = { ...draft, ...owned, ...(planned && { sources: planned.sources }) };
  const build = await builds.of(versionOf(content, merged.getBlob), merger);
  if (!build.ok || !build.part) throw new Fault(build.diagnostics);
  for (const side of isModel ? [ours, theirs] : []) {
    const users = new Set(valuesOf(side, "user"));
    // The other side may have added a body before the user required anything.
    if (side) expectNoSpareBody(side, build, (index) => users.has(values[index] as string));
  }
  const { measurements } = build;
  return { version: versionOf({ ...content, measurements }, merged.getBlob), warnings };
}

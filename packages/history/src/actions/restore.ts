import { type Diagnostic, Fault } from "@datumkit/cad";
import { expectNoneLost, expectNoSpareBody } from "@datumkit/cad/toolkit";
import { designChanges } from "../fields/changes.js";
import type { Parsed } from "../inputs.js";
import { inherit, valuesOf, without } from "../ownership.js";
import type { Caller, Repository } from "../repository.js";
import { about, inDesign } from "../snapshots/builds.js";
import { type Version, versionOf } from "../snapshots/version.js";
import type { Checkout } from "../state.js";
import { chosen } from "./guards.js";
import { type ChangeSummary, summarise } from "./status.js";

/** What a restore did. */
export interface Restored {
  /** The commit that the designs were taken from. */
  from: string;
  changes: ChangeSummary[];
  /** If it replaced uncommitted work: a commit that holds that, to restore from. */
  saved?: string;
}

/** A version as a model may bring it back: with all that the user requires now, and as theirs. */
async function forModel(own?: Version, target?: Version): Promise<Version | undefined> {
  const [now, next] = await Promise.all([own?.content(), target?.content()]);
  expectNoneLost(without(valuesOf(now, "user"), valuesOf(next)));
  if (!now || !next || !target) return target;
  const owned = inherit(next, valuesOf(now, "user"), [...now.relaxed, ...valuesOf(now, "model")]);
  return versionOf({ ...next, ...owned }, target.getBlob);
}

/** Brings designs back as a commit has them, as new revisions. No branch moves. */
export function restore(repository: Repository, input: Parsed<"restore">, caller: Caller) {
  const { author } = caller;
  return repository.change<Restored>(caller, async ({ state, tip, committed, working }) => {
    const from = await repository.resolve(state, input.from);
    const stored = await repository.snapshot(from);
    const target = new Map(stored);
    // A design that was never committed is left alone, unless it is named.
    const asked = chosen(input.designs, target, input.designs ? working.designs : committed);
    const differing = (await designChanges(working.designs, target, asked)).map(({ name }) => name);
    for (const name of author === "model" ? differing : []) {
      const version = await about(name, () =>
        forModel(working.designs.get(name), target.get(name)),
      );
      if (version) target.set(name, version);
    }
    const changes = await designChanges(working.designs, target, differing);
    const diagnostics: Diagnostic[] = [];
    const writes: Checkout["writes"] = [];
    for (const { name } of changes) {
      const version = target.get(name);
      const write = await repository.working.plan(working, name, version);
      writes.push(write);
      if (!version) continue;
      const build = await repository.builds.of(version, caller);
      if (build.verdicts.sound !== "pass") throw new Fault(inDesign(name, build.diagnostics));
      if (!build.ok) diagnostics.push(...inDesign(name, build.diagnostics));
      const { requirements, relaxed } = await version.content();
      if (version.isStored) continue;
      write.ownership = { requirements, relaxed };
      // What was only the model's then did not keep it from adding a body.
      const [now, then] = await Promise.all(
        [working.designs, stored].map((one) => one.get(name)?.content()),
      );
      const isNewlyUsers = (index: number) =>
        requirements[index]?.owner !== then?.requirements[index]?.owner;
      if (now && build.part)
        await about(name, async () => expectNoSpareBody(now, build, isNewlyUsers));
    }
    if (writes.length === 0) return { answer: { from, changes: [] } };

    const names = changes.map(({ name }) => name);
    const saved =
      (await designChanges(committed, working.designs, names)).length > 0 &&
      (await repository.store(working.designs, {
        parents: [tip, state.saved],
        author,
        message: `Keep uncommitted work on ${state.branch}`,
      }));
    const checkout = {
      commit: from,
      author,
      summary: `restore commit ${from.slice(0, 7)}`,
      writes,
    };
    return {
      next: { ...state, checkout, ...(saved && { saved }) },
      answer: {
        outcome: diagnostics.length > 0 ? "partial" : "succeeded",
        from,
        changes: summarise(changes),
        ...(saved && { saved }),
        diagnostics,
      },
    };
  });
}

import { type Diagnostic, hashOf } from "@datumkit/cad";
import { bytesOfDesign } from "@datumkit/cad/toolkit";
import { FOLDERS, type Snapshot } from "../snapshots/version.js";

/** A warning for each design that holds an earlier copy of one that a merge has changed. */
export async function staleWarnings(designs: Snapshot, changed: string[]): Promise<Diagnostic[]> {
  const warnings: Diagnostic[] = [];
  for (const [name, version] of designs) {
    if (version.isStored && !version.files.has(FOLDERS.sources)) continue;
    for (const [chain, hash] of Object.entries((await version.content()).sources)) {
      const [kind, inner, deeper] = JSON.parse(chain) as [string, string, string?];
      const isAtStake =
        kind === "design" && !deeper && [name, inner].some((one) => changed.includes(one));
      const placed = isAtStake && (await designs.get(inner)?.content());
      if (!placed || (await hashOf(bytesOfDesign(placed.design))) === hash) continue;
      warnings.push({
        code: "stale-source",
        severity: "warning",
        message: `"${name}" still holds "${inner}" as it was when it was placed, and was not checked with the merged one.`,
        hint: 'The edit {"action": "refresh"} brings in the new one.',
      });
    }
  }
  return warnings;
}

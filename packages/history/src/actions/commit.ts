import { Fault } from "@datumkit/cad";
import { fault } from "@datumkit/cad/engine";
import { designChanges } from "../fields/changes.js";
import type { Parsed } from "../inputs.js";
import { type Caller, overtakenWarning, type Repository } from "../repository.js";
import { takeFrom } from "../snapshots/version.js";
import { withTip } from "../state.js";
import { chosen, expectWritable } from "./guards.js";
import { type ChangeSummary, summarise } from "./status.js";

/** A branch, and how a call has changed designs. */
export interface Moved {
  branch: string;
  /** The commit that the branch is now at. */
  commit: string;
  changes: ChangeSummary[];
}

/** Records the designs as they stand on the current branch. */
export function commit(
  repository: Repository,
  { message, designs }: Parsed<"commit">,
  caller: Caller,
) {
  const { author } = caller;
  return repository.change<Moved>(caller, async ({ state, tip, committed, working }) => {
    const { branch } = state;
    expectWritable(state, branch, caller);
    const asked = chosen(designs, committed, working.designs);
    const changes = await designChanges(committed, working.designs, asked);
    if (changes.length === 0)
      throw fault(
        "nothing-to-commit",
        "Nothing differs from the last commit.",
        "Edit a design first.",
      );
    const names = changes.map(({ name }) => name);
    // Such a design would quietly take back what the checkout brought.
    const overtaken = names.filter((name) => state.overtaken.includes(name));
    if (overtaken.length > 0 && !(designs && author === "user"))
      throw new Fault(overtakenWarning(overtaken).map((one) => ({ ...one, severity: "error" })));
    const snapshot = takeFrom(committed, working.designs, names);
    const commit = await repository.store(snapshot, { parents: [tip], author, message });
    return {
      next: {
        ...withTip(state, branch, commit),
        overtaken: state.overtaken.filter((name) => !asked.includes(name)),
      },
      answer: { branch, commit, changes: summarise(changes) },
    };
  });
}

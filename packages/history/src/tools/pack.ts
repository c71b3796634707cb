import { describeDiagnostic, listed } from "@datumkit/cad";
import { type CompletedCall, isFailure, type ToolPack } from "@datumkit/core";
import type { History } from "../history.js";
import instructions from "./instructions.md";

const actionOf = ({ input }: CompletedCall) => (input as { action?: unknown } | undefined)?.action;

/** A problem for each kind of change whose last try failed, and for workflows that last failed. */
function unfinished(calls: readonly CompletedCall[]): string[] {
  const edits = calls.filter(({ name }) => name === "history_edit");
  const last = new Map(edits.map((call) => [actionOf(call), call.result]));
  const isProposed = last.get("open_pull_request")?.outcome === "succeeded";
  const problems = [...last]
    .filter(([, result]) => isFailure(result) && result.code !== "nothing-to-commit")
    // A pull request is the right answer to a protected branch.
    .filter(([, { code }]) => !(code === "protected" && isProposed))
    .map(
      ([action, { outcome, message }]) =>
        `The last ${action} did not take effect (${outcome}). ${message}`,
    );
  const run = calls.findLast(({ name }) => name === "history_run_workflows")?.result;
  return run?.ok === false
    ? [...problems, "The workflows failed when they were last run."]
    : problems;
}

function designsRestored(calls: readonly CompletedCall[]): Set<string> {
  const changes = calls
    .filter((call) => call.name === "history_edit" && actionOf(call) === "restore")
    .flatMap(({ result }) => (result.changes ?? []) as { name?: string }[]);
  return new Set(changes.flatMap(({ name }) => name ?? []));
}

/** The advice, the state and the finish gate that come with the history tools. */
export function historyPack(history: History): ToolPack {
  return {
    instructions: instructions.trim(),
    async state(work) {
      const status = await history.status({}, work);
      if (!("branch" in status)) return `The history cannot be read. ${status.message}`;
      const changes = listed(status.changes.map(({ name, change }) => `${name} (${change})`));
      const branch = `${status.branch}${status.protected ? " (protected)" : ""}`;
      return `Branch: ${branch}. Uncommitted: ${changes || "nothing"}.`;
    },
    async finishCheck(calls, work) {
      const problems = unfinished(calls);
      for (const name of designsRestored(calls)) {
        const { ok, code, diagnostics } = await history.project.inspect(name, work);
        if (ok || code === "not-found") continue;
        problems.push(
          `"${name}" does not pass its checks. ${diagnostics.map(describeDiagnostic).join(" ")}`,
        );
      }
      return problems;
    },
  };
}

import { type CompletedCall, isFailure, type ToolPack } from "@datumkit/core";
import { describeDiagnostic } from "../diagnostic.js";
import type { Project } from "../project/project.js";
import type { DesignResult } from "../project/results.js";
import instructions from "./instructions.md";

const WRITES = ["cad_create", "cad_edit", "cad_script", "cad_undo"];

function errorsOf({ diagnostics = [], message }: Partial<DesignResult>): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return errors.map(describeDiagnostic).join(" ") || String(message);
}

/** The designs that some calls changed or tried to export. */
export function designsTouched(calls: readonly CompletedCall[]): string[] {
  const names = calls
    .filter(
      ({ name, result }) =>
        [...WRITES, "cad_export"].includes(name) && result.revision !== undefined,
    )
    .map(({ result }) => String(result.name));
  return [...new Set(names)];
}

// A failed write stays open until one to the same design is accepted: the old revision may pass
// its checks, but it is not what was asked for. One that named no design is closed by any.
function openFailures(calls: readonly CompletedCall[]): string[] {
  const open = new Map<unknown, string>();
  for (const { name: tool, result } of calls.filter(({ name }) => WRITES.includes(name))) {
    const design = result.code === "not-found" ? undefined : result.name;
    if (isFailure(result)) {
      const target = design ? ` on "${design}"` : "";
      open.set(
        design,
        `The last ${tool}${target} did not take effect (${result.outcome}). ${errorsOf(result)}`,
      );
    } else {
      open.delete(design);
      open.delete(undefined);
    }
  }
  return [...open.values()];
}

/** The advice and the finish gate that come with the CAD tools. */
export function cadPack(project: Project): ToolPack {
  return {
    instructions,
    async finishCheck(calls, work) {
      const problems = openFailures(calls);
      for (const name of designsTouched(calls)) {
        const result = await project.inspect(name, work);
        if (!result.ok) problems.push(`"${name}" does not pass its checks. ${errorsOf(result)}`);
      }
      return problems;
    },
  };
}

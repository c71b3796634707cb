import { type CompletedCall, isFailure, type WorkOptions } from "@datumkit/core";
import { describeDiagnostic } from "../diagnostic.js";
import type { Project } from "../project/project.js";
import type { DesignResult } from "../project/results.js";

const WRITES = ["cad_create", "cad_edit", "cad_script", "cad_undo"];
// Confirming a plan binds the user's requirements, which the design then has to meet.
const CHANGES = [...WRITES, "cad_export", "propose_plan"];

function errorsOf({ diagnostics = [], message }: Partial<DesignResult>): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return errors.map(describeDiagnostic).join(" ") || String(message);
}

function describeFailure({ name, result }: CompletedCall, target: unknown): string {
  const call = target ? `${name} on ${target}` : name;
  return `The last ${call} did not take effect (${result.outcome}). ${errorsOf(result)}`;
}

/** The designs that some calls changed or tried to export. */
export function designsTouched(calls: readonly CompletedCall[]): string[] {
  const doubted = calls.filter(({ result }) => result.outcome === "uncertain").map(designNamed);
  const names = calls
    .filter(({ result }) => result.revision !== undefined)
    .filter(({ name, result }) => CHANGES.includes(name) || doubted.includes(result.name))
    .map(({ result }) => String(result.name));
  return [...new Set(names)];
}

// A lost answer names no design, but its call does.
function designNamed({ input }: CompletedCall): unknown {
  const { name, design } = (input ?? {}) as { name?: unknown; design?: { name?: unknown } };
  return name ?? design?.name;
}

// A failed write stays open until one to the same design is accepted: the old revision may pass
// its checks, but it is not what was asked for. One that named no design is closed by any.
function openFailures(calls: readonly CompletedCall[]): string[] {
  const open = new Map<unknown, string>();
  // Writing again could make the change twice, so looking at the design settles a doubt.
  const doubts = new Map<unknown, string>();
  for (const call of calls) {
    const { name: tool, result } = call;
    if (result.revision !== undefined && !isFailure(result)) doubts.delete(result.name);
    if (tool === "cad_inspect") doubts.delete(undefined);
    if (!WRITES.includes(tool)) continue;
    const design = result.code === "not-found" ? undefined : result.name;
    if (result.outcome === "uncertain") {
      const named = designNamed(call);
      doubts.set(
        named,
        `A ${tool} may or may not have taken effect. Inspect ${named ?? "the design"} before anything else.`,
      );
    } else if (isFailure(result)) {
      open.set(design, describeFailure(call, design && `"${design}"`));
    } else {
      open.delete(design);
      open.delete(undefined);
    }
  }
  return [...open.values(), ...doubts.values()];
}

/**
 * For tools that work on files named by `path`: a problem for each file whose last call to one of
 * the tools in `writes` did not take effect.
 */
export function unfinishedWrites(calls: readonly CompletedCall[], writes: readonly string[]) {
  const last = new Map(
    calls
      .filter(({ name, result }) => writes.includes(name) && result.code !== "not-found")
      .map((call) => [(call.input as { path?: unknown } | undefined)?.path, call]),
  );
  return [...last]
    .filter(([, { result }]) => isFailure(result))
    .map(([path, call]) => describeFailure(call, path));
}

/** What stands in the way of finishing: writes that did not take effect, and designs that fail their checks. */
export async function finishCheck(
  project: Project,
  calls: readonly CompletedCall[],
  work: WorkOptions,
): Promise<string[]> {
  const problems = openFailures(calls);
  for (const name of designsTouched(calls)) {
    const result = await project.inspect(name, work);
    if (!result.ok) problems.push(`"${name}" does not pass its checks. ${errorsOf(result)}`);
  }
  return problems;
}

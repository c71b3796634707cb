import type { CompletedCall, WorkOptions } from "@datumkit/core";
import type { Project } from "../project/project.js";
import type { DesignResult } from "../project/results.js";
import { exportWith } from "./export.js";
import { designsTouched } from "./finish-check.js";

/** A design as a turn has left it. `files` are of its latest revision. */
export type Delivered = DesignResult & { files: string[] };

/** How designs are delivered. */
export interface DeliverOptions extends WorkOptions {
  /** `false` only checks, for a turn that did not finish. */
  exports?: boolean;
}

async function deliverOne(
  project: Project,
  name: string,
  calls: readonly CompletedCall[],
  { exports: mayExport = true, ...work }: DeliverOptions,
): Promise<Delivered> {
  const current = await project.inspect(name, work);
  if (!current.ok || !mayExport) return { ...current, files: [] };
  const exports = calls.filter(
    (call) => call.name === "cad_export" && call.result.name === name && call.result.files,
  );
  const latest = new Map<string, Pick<CompletedCall, "input"> & Partial<CompletedCall>>(
    exports.map((call) => [String(call.result.files), call]),
  );
  const hasPart = exports.some(
    ({ result }) => !String(result.files).toLowerCase().endsWith(".png"),
  );
  if (!hasPart) latest.set("", { input: { name, format: "step" } });
  const files: string[] = [];
  for (const { input, result: earlier } of latest.values()) {
    const isCurrent = earlier !== undefined && earlier.revision === current.revision;
    const result = isCurrent ? earlier : await exportWith(project, input, work);
    if (!result.files) return { ...current, ...result, ok: false, files };
    files.push(...(result.files as string[]));
  }
  return { ...current, files };
}

/**
 * Checks each design that a turn's calls touched. One that passes gets the files that the model
 * exported brought up to its latest revision, or a STEP file if the model exported nothing but pictures.
 */
export async function deliver(
  project: Project,
  calls: readonly CompletedCall[],
  options: DeliverOptions = {},
): Promise<Delivered[]> {
  const designs: Delivered[] = [];
  for (const name of designsTouched(calls))
    designs.push(await deliverOne(project, name, calls, options));
  return designs;
}

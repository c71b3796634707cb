import {
  type Analysis,
  analyze,
  type Built,
  type Diagnostic,
  describeDiagnostic,
  listed,
  type ReadSource,
  suggest,
} from "@datumkit/cad";
import { diagnosticsOf, fault } from "@datumkit/cad/engine";
import { analyses, fields, parseWith } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import { type Builds, sourcesOf } from "../snapshots/builds.js";
import type { Snapshot, Version } from "../snapshots/version.js";
import type { Workflow } from "./definitions.js";

/** What a check is given: a design that has been built, and what was kept with it. */
export interface CheckSubject {
  built: Built;
  sources: ReadSource;
  /** The host's records, by kind. */
  records: Record<string, unknown>;
}

/** A check that workflows can name. `options` are the step's other fields. A `Fault` fails it. */
export type Check = (
  subject: CheckSubject,
  options: Record<string, unknown>,
  work: WorkOptions,
) => Promise<Pick<Analysis, "isClear" | "lines">>;

/** How one step ended on one design. */
export interface StepResult {
  /** The design. */
  name: string;
  check: string;
  ok: boolean;
  /** What it found, for people. */
  findings: string[];
}

/** How a workflow ended. */
export interface WorkflowRun {
  workflow: string;
  ok: boolean;
  steps: StepResult[];
}

/** This many findings are kept of a step. */
const SHOWN = 20;

const errorsOf = (diagnostics: readonly Diagnostic[]) => ({
  isClear: diagnostics.every(({ severity }) => severity !== "error"),
  lines: diagnostics.filter(({ severity }) => severity === "error").map(describeDiagnostic),
});

/** The checks that every history has: `build`, and each of the CAD package's analyses. */
export const ownChecks: Record<string, Check> = {
  async build({ built }, options) {
    parseWith(fields({}), options);
    return errorsOf(built.diagnostics);
  },
  ...Object.fromEntries(
    Object.keys(analyses).map((kind): [string, Check] => [
      kind,
      ({ built, sources }, options, work) => analyze(built, kind, options, { ...work, sources }),
    ]),
  ),
};

/** Runs a workflow's steps on one design. A design that does not build fails each of them. */
export async function runSteps(
  { steps, designs: usual }: Workflow,
  { name, version }: { name: string; version: Version },
  { builds, checks }: { builds: Builds; checks: Record<string, Check> },
  { signal, onProgress }: WorkOptions,
): Promise<StepResult[]> {
  const work = { signal, onProgress };
  const results: StepResult[] = [];
  for (const { check, designs = usual, ...options } of steps) {
    if (designs && !designs.includes(name)) continue;
    const built = await builds.of(version, work);
    const [{ records }, sources] = await Promise.all([version.content(), sourcesOf(version)]);
    onProgress?.({ message: `Checking ${name}: ${check}` });
    const { isClear, lines } = built.part
      ? await (checks[check] as Check)({ built, sources, records }, options, work).catch((error) =>
          errorsOf(diagnosticsOf(error)),
        )
      : errorsOf(built.diagnostics);
    results.push({ name, check, ok: isClear, findings: lines.slice(0, SHOWN) });
  }
  return results;
}

/** An error for each step that failed. */
export function failuresOf(runs: readonly WorkflowRun[]): Diagnostic[] {
  return runs.flatMap(({ workflow, steps }) =>
    steps
      .filter(({ ok }) => !ok)
      .flatMap(({ name, check, findings }) => {
        const message = `"${name}" fails the ${check} step of the workflow "${workflow}": ${listed(findings, 4, " ")}`;
        return fault("workflow-failed", message, "").diagnostics;
      }),
  );
}

/** A warning for each design that workflows name in vain. A misspelt one would pass for ever. */
export function strayWarnings(workflows: readonly Workflow[], present: Snapshot): Diagnostic[] {
  return workflows.flatMap(({ workflow, designs = [], steps }) =>
    [...new Set([...designs, ...steps.flatMap((step) => step.designs ?? [])])]
      .filter((name) => !present.has(name))
      .map((name) => ({
        code: "not-found",
        severity: "warning",
        message: `The workflow "${workflow}" names a design "${name}", which is not here and was not checked.`,
        hint: suggest(name, present.keys()),
      })),
  );
}

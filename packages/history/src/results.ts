import { type Diagnostic, Fault, resultOfFailure } from "@datumkit/cad";
import { DatumkitError, type Outcome } from "@datumkit/core";
import type { Conflict } from "./merging/conflicts.js";
import type { WorkflowRun } from "./workflows/run.js";

/** The answer of a call that did not do its work. Unless it is `uncertain`, nothing has changed. */
export interface HistoryFailure {
  outcome: Exclude<Outcome, "succeeded" | "partial">;
  /** Such as `protected`, `uncommitted`, `merge-conflict`, `merge-failed` or `user-requirement`. */
  code: string;
  message: string;
  hint?: string;
  diagnostics: Diagnostic[];
  /** With `merge-conflict`. */
  conflicts?: Conflict[];
  /** With `workflow-failed`. */
  workflows?: WorkflowRun[];
}

/** What every call that did its work answers. */
export interface HistorySuccess {
  /** It is `partial` when a warning or an error in `diagnostics` says what is left to do. */
  outcome: "succeeded" | "partial";
  diagnostics: Diagnostic[];
}

/** What a history's method answers: plain JSON, with its own data beside the outcome. */
export type HistoryResult<Data> = (HistorySuccess & Data) | HistoryFailure;

/** Stops a call with an answer that says more than a diagnostic can. */
export class Stop extends Fault {
  constructor(
    diagnostics: Diagnostic[],
    readonly answer: Partial<HistoryFailure>,
  ) {
    super(diagnostics);
  }
}

/** The answer for an expected failure. Any other error is thrown on. */
export function failureOf(error: unknown): HistoryFailure {
  const isSystems = error instanceof Error && "syscall" in error;
  const mend = { hint: "Check the project folder's permissions and the free space.", cause: error };
  const coded = isSystems ? new DatumkitError("storage", `${error.message}.`, mend) : error;
  const failure = resultOfFailure(coded, undefined);
  const hint = failure.diagnostics.find(({ severity }) => severity === "error")?.hint;
  return { hint, ...failure, ...(error instanceof Stop && error.answer) } as HistoryFailure;
}

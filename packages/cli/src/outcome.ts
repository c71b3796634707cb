import { type Diagnostic, describeDiagnostic, Fault } from "@datumkit/cad/engine";
import { DatumkitError, messageOf } from "@datumkit/core";
import { CommanderError } from "commander";
import { printable } from "./printable.js";

/** What a command comes to. */
export interface Outcome {
  /** 0: it holds. 1: the geometry or a check failed. 2: bad input, usage or set-up. */
  status: 0 | 1 | 2;
  /** What `--json` prints. */
  json: unknown;
  /** What people read, on standard output. */
  text?: string;
  /** What people read of problems, on standard error. */
  problems?: string;
}

const BAD_INPUT = ["invalid-input", "not-found", "config", "auth", "storage", "conflict"];

/** The exit status for the code of a failure. */
export function statusOf(code: string | undefined): 1 | 2 {
  return BAD_INPUT.includes(code ?? "") ? 2 : 1;
}

/** Diagnostics, one to a line. */
export function describeDiagnostics(diagnostics: readonly Diagnostic[]): string {
  return diagnostics.map((one) => `${one.severity}: ${describeDiagnostic(one)}`.trim()).join("\n");
}

/** The same for what was found in a program, with the line as the place. */
export function describeIssues(issues: readonly (Diagnostic & { line?: number })[]): string {
  return describeDiagnostics(
    issues.map((one) => (one.line ? { ...one, path: `line ${one.line}` } : one)),
  );
}

/** Anything thrown, as diagnostics. */
export function diagnosticsOfError(error: unknown): Diagnostic[] {
  if (error instanceof Fault) return error.diagnostics;
  const severity = "error";
  if (error instanceof DatumkitError) {
    return [{ code: error.code, severity, message: error.message, hint: error.hint ?? "" }];
  }
  if (error instanceof CommanderError) {
    const message =
      error.code === "commander.help"
        ? "No command was given."
        : error.message.replace(/^error: /, "");
    return [{ code: "invalid-input", severity, message, hint: "See datumkit --help." }];
  }
  const message = (error instanceof Error && error.stack) || messageOf(error);
  return [
    { code: "internal", severity, message, hint: "This is a fault in datumkit; please report it." },
  ];
}

/** The outcome of a command that something thrown has stopped. */
export function failureOf(error: unknown): Outcome {
  const diagnostics = diagnosticsOfError(error);
  const code = diagnostics.find(({ severity }) => severity === "error")?.code;
  const json = { ok: false, code, diagnostics, files: [] };
  return { status: statusOf(code), json, problems: describeDiagnostics(diagnostics) };
}

/** Prints an outcome, and sets the exit status. */
export function print({ status, json, text, problems }: Outcome, asJson = false): void {
  if (asJson) console.log(JSON.stringify(json));
  else if (text) console.log(printable(text));
  if (problems && !asJson) console.error(printable(problems));
  process.exitCode = status;
}

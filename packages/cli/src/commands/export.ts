import { isFailure } from "@datumkit/core";
import type { Context } from "../context.js";
import { describeDiagnostics, type Outcome, statusOf } from "../outcome.js";
import { describePart } from "../report.js";

/** `datumkit export`. */
export async function run(
  context: Context,
  name: string,
  target: { format: string; path?: string; override?: string },
): Promise<Outcome> {
  const result = await (await context.project()).export(name, { ...target, ...context.work });
  const files = (result.files ?? []) as string[];
  return {
    status: result.ok && !isFailure(result) ? 0 : statusOf(result.code),
    json: result,
    text: [
      ...describePart(`${name}, revision ${result.revision}`, result),
      ...files.map((file) => `Wrote ${file}`),
    ].join("\n"),
    problems: describeDiagnostics(result.diagnostics),
  };
}

import { readPolicy } from "@datumkit/agent/node/policy";
import { denialOf, isFailure } from "@datumkit/core";
import type { Context } from "../context.js";
import { describeDiagnostics, type Outcome, statusOf } from "../outcome.js";
import { describePart } from "../report.js";

/** `datumkit export`. */
export async function run(
  context: Context,
  name: string,
  target: { format: string; path?: string; override?: string },
): Promise<Outcome> {
  const denial = denialOf(
    await readPolicy({ dir: context.options.project }),
    "tools",
    "cad_export",
  );
  if (denial !== undefined) {
    const hint = "Allow cad_export in policy.json.";
    const diagnostics = [{ code: "blocked", severity: "error", message: denial, hint } as const];
    return {
      status: 1,
      json: { outcome: "refused", ok: false, code: "blocked", diagnostics, files: [] },
      problems: describeDiagnostics(diagnostics),
    };
  }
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

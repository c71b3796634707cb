import type { WorkOptions } from "@datumkit/core";
import type { Plan } from "../design/plan.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Part } from "../engine/engine.js";
import type { Check, Finding } from "./check.js";
import { checks } from "./index.js";

/** A requirement's result. */
export interface RequirementResult extends Finding {
  /** Its position among the design's requirements. */
  index: number;
  check: string;
}

const table = new Map((checks as readonly Check[]).map((entry) => [entry.check, entry]));

/** Measures each of a plan's requirements on its part. */
export async function runRequirements(
  plan: Plan,
  part: Part,
  work: WorkOptions,
): Promise<RequirementResult[]> {
  const results: RequirementResult[] = [];
  for (const [index, requirement] of plan.requirements.entries()) {
    const { check, body } = requirement;
    const bodies = part.bodies.filter(({ name }) => name === (body ?? name));
    const found = await (table.get(check) as Check).run(requirement, { part, bodies, work });
    const message = body ? `Body ${body}: ${found.message}` : found.message;
    results.push({ index, check, ...found, message });
  }
  return results;
}

/** An error for each requirement that does not pass. */
export function unmetDiagnostics(results: readonly RequirementResult[]): Diagnostic[] {
  return results
    .filter(({ verdict }) => verdict !== "pass")
    .map(({ index, check, verdict, message }) => ({
      code: "requirement-unmet",
      severity: "error",
      path: `requirements[${index}]`,
      message: `The ${check} requirement ${verdict === "fail" ? "fails" : "is unverified"}. ${message}`,
      hint: "Change the features or parameters until it holds. Until then, nothing is exported.",
    }));
}

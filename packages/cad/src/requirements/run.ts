import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import { type Diagnostic, describeDiagnostic, diagnosticsOf } from "../diagnostic.js";
import type { Finding } from "./check.js";
import { checkOf } from "./index.js";

/** A requirement's result. */
export interface RequirementResult extends Finding {
  /** Its position among the design's requirements. */
  index: number;
  check: string;
}

// A selector that finds nothing is a fact about the part. A kernel that gives up is not.
function findingOfFault(error: unknown): Finding {
  const diagnostics = diagnosticsOf(error);
  const message = diagnostics
    .map((one) => describeDiagnostic({ ...one, feature: undefined }))
    .join(" ");
  return { verdict: diagnostics[0]?.code === "kernel-failed" ? "unverified" : "fail", message };
}

/** Measures each of a plan's requirements on its part. */
export async function runRequirements(
  built: Pick<Built, "plan" | "part" | "engine">,
  work: WorkOptions,
): Promise<RequirementResult[]> {
  const { plan, part } = built;
  const results: RequirementResult[] = [];
  for (const [index, requirement] of plan.requirements.entries()) {
    const { check, body } = requirement;
    const bodies = part.bodies.filter(({ name }) => name === (body ?? name));
    const subject = { ...built, bodies, given: plan.givens.get(index) ?? [], work };
    const measure = async () => checkOf(requirement).run(requirement, subject);
    const found = await measure().catch(findingOfFault);
    results.push({
      index,
      check,
      ...found,
      message: body ? `Body ${body}: ${found.message}` : found.message,
    });
  }
  return results;
}

/** A diagnostic for each requirement that does not pass: an error for those that block an export. */
export function unmetDiagnostics(
  results: readonly RequirementResult[],
  isUsers: (index: number) => boolean,
): Diagnostic[] {
  return results
    .filter(({ verdict }) => verdict !== "pass")
    .map(({ index, check, verdict, message }) => {
      const blocks = verdict === "fail" || isUsers(index);
      return {
        code: verdict === "fail" ? "requirement-unmet" : "requirement-unverified",
        severity: blocks ? "error" : "warning",
        path: `requirements[${index}]`,
        message: `The ${check} requirement ${verdict === "fail" ? "fails" : "is unverified"}. ${message}`,
        hint: blocks
          ? "Change the features or parameters until it holds. Until then, nothing is exported."
          : "Tell the user that it was not measured.",
      };
    });
}

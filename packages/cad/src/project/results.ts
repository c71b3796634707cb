import { DatumkitError, resultOfError, type ToolResult } from "@datumkit/core";
import { type BuildResult, type Built, failedBuild, type Verdicts } from "../build.js";
import type { Assumption } from "../design/schema.js";
import { type Diagnostic, describeDiagnostic, Fault } from "../diagnostic.js";
import type { Measurements } from "../engine/engine.js";
import { massOf } from "../measure/bodies.js";
import type { Verdict } from "../requirements/check.js";
import type { RequirementResult } from "../requirements/run.js";
import { round, rounded } from "../wording.js";
import { relaxedWarning } from "./ownership.js";
import type { Author, Revision } from "./revision.js";

/** What a project answers about a design. */
export interface DesignResult extends ToolResult {
  name?: string;
  /** The design's latest revision. After a refused write it is the one that still stands. */
  revision?: number;
  /** Of that revision. */
  measurements?: Measurements;
  /** In grams, when every body's density is known. */
  mass?: number;
  diagnostics: Diagnostic[];
  /** Whether that revision is sound and meets every requirement. */
  ok?: boolean;
  verdicts?: Verdicts;
  /** Whether rays predicted from the design agree with the engine's solid. */
  crossCheck?: Verdict;
  assumptions?: Assumption[];
  requirements?: (RequirementResult & { owner?: Author })[];
}

const standing = (head: Revision | undefined) =>
  head && {
    name: head.design.name,
    revision: head.revision,
    measurements: rounded(head.measurements),
  };

/** The result for a revision that has been built and checked. */
export function resultOfBuild(
  head: Revision,
  build: Built,
  warnings: Diagnostic[] = [],
): DesignResult {
  const { ok, verdicts, diagnostics, requirements, measurements } = build;
  const { assumptions } = build.plan;
  const { mass } = massOf(build);
  return {
    outcome: "succeeded",
    ...standing({ ...head, measurements }),
    ok,
    verdicts,
    crossCheck: build.crossCheck.verdict,
    ...(mass !== undefined && { mass: round(mass) }),
    ...(assumptions.length > 0 && { assumptions }),
    requirements: requirements.map((one) => ({
      ...one,
      owner: head.requirements[one.index]?.owner,
    })),
    diagnostics: [...diagnostics, ...relaxedWarning(head), ...warnings],
  };
}

/** The result of work that a fault or a coded error stopped before it changed anything. */
export function resultOfFailure(error: unknown, name: unknown, head?: Revision): DesignResult {
  const about = { ...(typeof name === "string" && { name }), ...standing(head) };
  if (error instanceof DatumkitError) {
    const { code, message, hint = "" } = error;
    return {
      ...resultOfError(error),
      ...about,
      diagnostics: [{ code, severity: "error", message, hint }],
    };
  }
  const { code, diagnostics } = failedBuild(error);
  const first = diagnostics.find(({ severity }) => severity === "error") as Diagnostic;
  return {
    outcome: "refused",
    code: code === "unsound" ? first.code : code,
    message: `Nothing was changed. ${describeDiagnostic({ ...first, hint: "" })}`.trim(),
    ...about,
    diagnostics,
  };
}

/** Does a tool's work, and rounds what it finds. A fault or a coded error becomes a result too. */
export async function answering(
  about: object,
  work: () => Promise<Partial<ToolResult>>,
): Promise<ToolResult> {
  try {
    const { attachments, ...found } = await work();
    return {
      outcome: "succeeded",
      ...rounded({ ...about, ...found }),
      ...(attachments && { attachments }),
    };
  } catch (error) {
    return { ...resultOfFailure(error, undefined), ...about };
  }
}

/** Throws unless a build gave a sound part. */
export function expectSound(build: BuildResult): asserts build is Built {
  if (!build.part || build.verdicts.sound !== "pass") throw new Fault(build.diagnostics);
}

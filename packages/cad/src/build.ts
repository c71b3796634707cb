import type { WorkOptions } from "@datumkit/core";
import { fromPart, type Plan, type PlanOptions, planDesign } from "./design/plan.js";
import { type Diagnostic, diagnosticsOf, Fault, fault } from "./diagnostic.js";
import type { Engine, Measurements, Part } from "./engine/engine.js";
import { SEAM_TURNS, withSeamsTurned } from "./engine/seams.js";
import { unsoundness } from "./measure/soundness.js";
import { wholeOf } from "./measure/totals.js";
import { type CrossCheck, checkAgainstDesign, forecastOf } from "./prediction/cross-check.js";
import type { Verdict } from "./requirements/check.js";
import { type RequirementResult, runRequirements, unmetDiagnostics } from "./requirements/run.js";

/** The three things that are said of every build. */
export interface Verdicts {
  /** Every feature had its effect, and every body is a valid solid in the expected pieces. */
  sound: Verdict;
  /** Every requirement holds. With none, it is unverified. */
  requirements: Verdict;
  /** Nothing changed but what an edit was about. */
  unchanged: Verdict;
}

interface Findings {
  /** Whether the part is sound and meets every requirement, which an export needs. */
  ok: boolean;
  /** Why it is not: `invalid-input`, `unsound` or `requirement-unmet`. */
  code?: string;
  verdicts: Verdicts;
  diagnostics: Diagnostic[];
  requirements: RequirementResult[];
}

/** A build that gave a part, whatever its checks say. */
export interface Built extends Findings {
  measurements: Measurements;
  /** Whether the engine built what the design says. A failure makes the part unsound. */
  crossCheck: CrossCheck;
  plan: Plan;
  part: Part;
  engine: Engine;
}

/** What building a design comes to. Bad input and failed geometry are results, not errors. */
export type BuildResult =
  Built | (Findings & { ok: false; measurements?: undefined; plan?: undefined; part?: undefined });

/** What a design is built with. */
export interface BuildOptions extends PlanOptions, WorkOptions {
  engine: Engine;
}

/** The result of a build that ended in a fault. Any other error is thrown on. */
export function failedBuild(error: unknown): BuildResult {
  const diagnostics = diagnosticsOf(error);
  const isInput = diagnostics.every(({ code }) => code === "invalid-input");
  return {
    ok: false,
    code: isInput ? "invalid-input" : "unsound",
    verdicts: {
      sound: isInput ? "unverified" : "fail",
      requirements: "unverified",
      unchanged: "unverified",
    },
    diagnostics,
    requirements: [],
  };
}

/** The worst of some verdicts. Of none, nothing is known. */
function worstOf(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.includes("fail")) return "fail";
  return verdicts.length === 0 || verdicts.includes("unverified") ? "unverified" : "pass";
}

function mismatchOf({ verdict, message, feature }: CrossCheck): Diagnostic[] {
  if (verdict !== "fail") return [];
  const hint =
    "The engine has gone wrong, often where faces only graze each other. Overlap or part them by 0.01 mm or more.";
  return fault("engine-mismatch", message, hint, { feature }).diagnostics;
}

/**
 * Builds a plan and runs every check on it. A requirement that cannot be measured stands in the
 * way of an export when it is the user's.
 */
export async function buildPlan(
  plan: Plan,
  engine: Engine,
  work: WorkOptions,
  isUsers = (_index: number) => true,
): Promise<BuildResult> {
  const first = await buildOnce(plan, engine, work, isUsers);
  const isShapes = (feature?: string) =>
    plan.steps.some((step) => step.type === "shape" && step.feature === feature);
  const hasGoneWrong = first.diagnostics.some(
    ({ code, feature }) =>
      code === "engine-mismatch" || (code === "kernel-failed" && isShapes(feature)),
  );
  for (const degrees of hasGoneWrong ? SEAM_TURNS : []) {
    const again = await buildOnce(
      { ...plan, steps: withSeamsTurned(plan.steps, degrees) },
      engine,
      work,
      isUsers,
    );
    if (again.verdicts.sound === "pass") return again;
  }
  return first;
}

async function buildOnce(
  plan: Plan,
  engine: Engine,
  work: WorkOptions,
  isUsers: (index: number) => boolean,
): Promise<BuildResult> {
  try {
    const diagnostics = [...plan.diagnostics];
    const verdicts: Verdict[] = [];
    let isSound = true;
    for (const { feature, plan: placed } of plan.parts) {
      const result = await buildPlan(placed, engine, work);
      const errors = result.diagnostics
        .filter(({ severity }) => severity === "error")
        .map((error) => fromPart(error, placed.design.name, feature));
      if (!result.part) return { ...result, diagnostics: errors };
      diagnostics.push(...errors);
      isSound &&= result.code !== "unsound";
      if (!result.ok) verdicts.push("fail");
    }

    const surveyed = (await engine.survey?.(plan)) ?? [];
    if (surveyed.some(({ severity }) => severity === "error")) throw new Fault(surveyed);
    diagnostics.push(...surveyed);

    // The prediction is worked out on this thread while the engine builds on its own.
    const [part, forecast] = await Promise.all([
      engine.build(plan.steps, { ...work, plan }),
      forecastOf(plan.steps),
    ]);
    const [crossCheck, requirements] = await Promise.all([
      checkAgainstDesign(plan.steps, part, work, forecast),
      runRequirements({ plan, part, engine }, work),
    ]);
    const flaws = [...unsoundness(plan, part, isUsers), ...mismatchOf(crossCheck)];

    diagnostics.push(
      ...(part.diagnostics ?? []),
      ...flaws,
      ...unmetDiagnostics(requirements, isUsers),
    );
    verdicts.push(...requirements.map(({ verdict }) => verdict));
    isSound &&= flaws.length === 0;
    const ok = diagnostics.every(({ severity }) => severity !== "error");
    return {
      ok,
      ...(!ok && { code: isSound ? "requirement-unmet" : "unsound" }),
      verdicts: {
        sound: isSound ? "pass" : "fail",
        requirements: worstOf(verdicts),
        unchanged: "unverified",
      },
      measurements: wholeOf(part),
      crossCheck,
      diagnostics,
      requirements,
      plan,
      part,
      engine,
    };
  } catch (error) {
    return failedBuild(error);
  }
}

/** Validates, builds and checks a design. It needs no project and no model. */
export function buildDesign(design: unknown, options: BuildOptions): Promise<BuildResult> {
  const { engine, signal, onProgress } = options;
  return planDesign(design, options).then(
    (plan) => buildPlan(plan, engine, { signal, onProgress }),
    failedBuild,
  );
}

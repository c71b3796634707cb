import { DatumkitError, type WorkOptions } from "@datumkit/core";
import { type BuildResult, type Built, buildPlan } from "../build.js";
import { type Diagnostic, describeDiagnostic } from "../diagnostic.js";
import type { Engine, Measurements, Part } from "../engine/engine.js";
import { totalOf } from "../measure/totals.js";
import { checkAgainstDesign } from "../prediction/cross-check.js";
import type { Verdict } from "../requirements/check.js";
import { show } from "../wording.js";
import { compareParts, describeComparison } from "./compare.js";

/** What a second engine makes of a design. */
export interface EngineComparison {
  engine: string;
  /** Left out when its program is not installed. */
  version?: string;
  /** It is unverified when the engine is absent, or says beforehand that it cannot build this. */
  verdict: Verdict;
  message: string;
  /** From an engine with a raytracer of its own, these are sampled by that alone. */
  measurements?: Measurements;
}

/** By how much of itself one kernel's volume may differ from another's. */
const DRIFT = 1e-4;

type Finding = Pick<EngineComparison, "verdict" | "message" | "measurements">;

async function ownFigures({ bodies, raytracer }: Part, work: WorkOptions) {
  return totalOf((await raytracer?.sample(work)) ?? bodies);
}

async function compareWith(first: Built, engine: Engine, work: WorkOptions): Promise<Finding> {
  const { plan } = first;
  if (plan.steps.some((step) => step.type === "shape" && step.shape.kind === "document"))
    return { verdict: "unverified", message: `Only ${first.engine.name} can read this file.` };
  const refusal = (await engine.survey?.(plan))?.find(({ severity }) => severity === "error");
  if (refusal) return { verdict: "unverified", message: describeDiagnostic(refusal) };
  const second = await buildPlan(plan, engine, work);
  if (!second.part || second.verdicts.sound !== "pass") {
    const errors = second.diagnostics.filter(({ severity }) => severity === "error");
    const verdict = errors[0]?.code === "unsupported" ? "unverified" : "fail";
    return { verdict, message: errors.map(describeDiagnostic).join(" ") };
  }
  const measurements = await ownFigures(second.part, work);
  const failure = (message: string): Finding => ({ verdict: "fail", message, measurements });
  const comparison = await compareParts(first.part, second.part, work);
  if (!comparison.same) return failure(`Its solid differs: ${describeComparison(comparison)}.`);

  const { volume, area, uncertainty = 0 } = measurements;
  const expected = totalOf(first.part.bodies).volume;
  const strays = Math.max(0, ...(second.part.raytracer?.faceted?.values() ?? []));
  const figure = `${show(volume)} mm³${uncertainty ? ` ± ${(100 * uncertainty).toPrecision(2)}%` : ""}`;
  if (Math.abs(volume - expected) > (DRIFT + uncertainty) * volume + strays * area)
    return failure(`It measures ${figure}, against ${show(expected)} mm³.`);

  // One engine's own rays are held against the other's faces.
  const [traced, faced] = second.part.raytracer ? [second, first] : [first, second];
  const { raytracer } = traced.part;
  const rays =
    raytracer && (await checkAgainstDesign(plan.steps, { ...faced.part, raytracer }, work));
  const message = rays?.message ?? `The surfaces agree to within ${comparison.tolerance} mm.`;
  return {
    verdict: rays?.verdict ?? "pass",
    message: `${message} It measures ${figure}.`,
    measurements,
  };
}

/** Builds the same plan on other engines, and compares each solid with the first. */
async function compareEngines(
  first: Built,
  engines: readonly Engine[],
  work: WorkOptions = {},
): Promise<EngineComparison[]> {
  const one = async (engine: Engine): Promise<EngineComparison> => {
    try {
      const finding = await compareWith(first, engine, work);
      return { engine: engine.name, version: engine.version, ...finding };
    } catch (error) {
      // An engine whose program is not installed says so with this code.
      if (!(error instanceof DatumkitError && error.code === "config")) throw error;
      return { engine: engine.name, verdict: "unverified", message: error.message };
    }
  };
  return Promise.all(engines.map(one));
}

/** A build as it stands once other engines have had their say. One that disagrees makes it unsound. */
export async function withSecondOpinions(
  build: BuildResult,
  others: readonly Engine[],
  work: WorkOptions = {},
): Promise<{ build: BuildResult; engines?: EngineComparison[] }> {
  if (!build.part || build.verdicts.sound !== "pass") return { build };
  const engines = await compareEngines(build, others, work);
  const problems = engines
    .filter(({ verdict }) => verdict === "fail")
    .map(
      ({ engine, message }): Diagnostic => ({
        code: "engines-differ",
        severity: "error",
        message: `${engine} does not agree with ${build.engine.name}. ${message}`,
        hint: "One has gone wrong, often where faces only graze each other. Overlap or part them by 0.01 mm or more.",
      }),
    );
  const alone: Diagnostic = {
    code: "no-second-opinion",
    severity: "warning",
    message: "No other engine has confirmed it.",
    hint: "datumkit doctor says how to install one.",
  };
  const isAlone = engines.every(({ verdict }) => verdict === "unverified");
  const diagnostics = [...build.diagnostics, ...problems, ...(isAlone ? [alone] : [])];
  const verdicts = { ...build.verdicts, sound: "fail" as const };
  const failed = problems.length > 0 && { ok: false, code: "unsound", verdicts };
  return { build: { ...build, diagnostics, ...failed }, engines };
}

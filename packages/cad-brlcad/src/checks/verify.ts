import { type Built, type CrossCheck, checkAgainstDesign } from "@datumkit/cad";
import { invalid, type Step } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { compile, Obstacles } from "../csg/compile.js";
import { regionNamesOf } from "../csg/naming.js";
import { Inexpressible } from "../csg/solid.js";
import { solidAt, stepsOfSolid } from "../csg/steps.js";
import type { Document } from "../database/binary.js";
import { type Placement, placementAt } from "../database/graph.js";
import { FACETS } from "../engine/design.js";
import type { Programs } from "../programs/programs.js";
import { tracer } from "../rays/nirt.js";
import { probeOfPlaced } from "../rays/probe.js";
import { raytracerOf } from "../rays/sampling.js";
import { traceable } from "./figures.js";

const MOST_AIMED_AT = 20_000;

function stepsOf(document: Document, bodies: ReadonlyMap<string, Placement>): Step[] | undefined {
  const budget = { left: MOST_AIMED_AT };
  try {
    return [...bodies].flatMap(([body, part]) =>
      stepsOfSolid(solidAt(document, part, budget), body, (label) => label),
    );
  } catch (error) {
    if (error instanceof Inexpressible) return undefined;
    throw error;
  }
}

/**
 * Whether objects of a database are the bodies of a build, by BRL-CAD's rays through the faces of
 * both. `object` defaults to the regions that building the design makes.
 */
export async function verify(
  programs: Programs,
  document: Document,
  { built, object }: { built: Built; object?: string },
  work: WorkOptions = {},
): Promise<CrossCheck> {
  const { plan, part } = built;
  if (object !== undefined && plan.bodies.length > 1)
    throw invalid("The design has several bodies, and that is one object.", 'Leave out "object".');
  const names = regionNamesOf(plan.design.name, plan.bodies);
  const absent = [...names.values()].find((region) => !document.objects.has(region));
  if (object === undefined && absent)
    throw invalid(`The design's region "${absent}" is not there.`, 'Name the "object" to check.');
  const bodies = new Map(
    [...names].map(([body, region]) => [body, placementAt(document, object ?? region)]),
  );
  if (traceable(document, [...bodies.values()]).length < bodies.size)
    return { verdict: "fail", rays: 0, message: "It holds itself, or has no end." };
  const trace = tracer(programs, probeOfPlaced(document, bodies));
  const steps = stepsOf(document, bodies);
  // What CSG cannot express can only be there as triangles.
  const strays = [...compile(plan.steps)].flatMap(([body, solid]) =>
    solid instanceof Obstacles ? [[body, FACETS] as const] : [],
  );
  const raytracer = { ...raytracerOf(() => ({ trace, bodies: () => [] }), new Map(strays)), steps };
  const found = await checkAgainstDesign(plan.steps, { ...part, raytracer }, work);
  if (steps || found.verdict !== "pass") return found;
  const doubt = "No ray could be aimed at its own primitives, so a small extra one may go unseen.";
  return { ...found, verdict: "unverified", message: `${found.message} ${doubt}` };
}

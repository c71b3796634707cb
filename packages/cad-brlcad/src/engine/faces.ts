import { diagnosticsOf, type Engine, groupBy, type Part, type Step } from "@datumkit/cad/engine";
import { DatumkitError, type WorkOptions } from "@datumkit/core";
import { Inexpressible } from "../csg/solid.js";
import { solidAt, stepsOfSolid } from "../csg/steps.js";
import type { Document } from "../database/binary.js";
import type { Placement } from "../database/graph.js";
import { namer } from "../database/names.js";

/** With more primitives than this, working out faces would take minutes. */
const MOST_PRIMITIVES = 3000;
/** Once some must be sampled, the faces of the others only sharpen the figures. */
const MOST_BESIDE_SAMPLED = 300;
const MOST_TRIES = 200;

/** The faces of as many placed objects as could be worked out. */
export interface Faces {
  /** Left out if that is none of them. */
  part?: Part;
  steps: Step[];
  /** The members that add or remove nothing. */
  idle: string[];
  /** What stands in the way, for each of the other bodies. */
  reasons: Map<string, string>;
}

function without(steps: readonly Step[], feature: string): Step[] {
  return steps
    .filter((step) => step.feature !== feature)
    .map((step) =>
      step.type === "shape" && step.shape.kind === "part"
        ? { ...step, shape: { ...step.shape, steps: without(step.shape.steps, feature) } }
        : step,
    );
}

/** Has another engine work out the faces of placed objects, each as the body that its key names. */
export async function facesOf(
  reference: Engine,
  document: Document,
  bodies: ReadonlyMap<string, Placement>,
  work: WorkOptions,
): Promise<Faces> {
  const budget = { left: MOST_PRIMITIVES };
  const sources = new Map<string, { body: string; label: string }>();
  const reasons = new Map<string, string>();
  const nameFor = namer();
  const all = [...bodies].flatMap(([body, placement]) => {
    try {
      return stepsOfSolid(solidAt(document, placement, budget), body, (label) => {
        const feature = nameFor(label);
        sources.set(feature, { body, label });
        return feature;
      });
    } catch (error) {
      if (!(error instanceof Inexpressible)) throw error;
      reasons.set(body, error.message);
      return [];
    }
  });
  const idle: string[] = [];
  const failure = `booleans that ${reference.name} could not work out`;

  /** Builds steps, less each that does nothing and each body that fails. */
  async function weeded(given: Step[], mostTries: number): Promise<Pick<Faces, "part" | "steps">> {
    let steps = given;
    for (let tries = 0; steps.length > 0 && tries < mostTries; tries++) {
      try {
        return { part: await reference.build(steps, work), steps };
      } catch (error) {
        if (error instanceof DatumkitError && !work.signal?.aborted) break;
        const [{ code = "", feature = "" } = {}] = diagnosticsOf(error);
        const source = sources.get(feature);
        if (!source) break;
        // A design may not have a feature that does nothing, but a file often does.
        if (code === "no-effect") {
          idle.push(source.label);
          steps = without(steps, feature);
        } else {
          reasons.set(source.body, failure);
          steps = steps.filter(({ body }) => body !== source.body);
        }
      }
    }
    return { steps };
  }

  const isWorthIt = reasons.size === 0 || MOST_PRIMITIVES - budget.left <= MOST_BESIDE_SAMPLED;
  let found: Pick<Faces, "part" | "steps"> = isWorthIt ? await weeded(all, 1) : { steps: [] };
  if (!found.part) {
    // Each try starts over, so the rest is weeded a body at a time.
    const each = [...groupBy(found.steps, ({ body }) => body).values()];
    const sound: Step[] = [];
    for (const own of each) {
      found = await weeded(own, MOST_TRIES);
      if (found.part) sound.push(...found.steps);
    }
    if (each.length > 1) found = await weeded(sound, 1);
  }
  const built = new Set(found.part?.bodies.map(({ name }) => name));
  for (const body of bodies.keys())
    if (!built.has(body) && !reasons.has(body)) reasons.set(body, failure);
  return { part: found.part, steps: found.part ? found.steps : [], idle, reasons };
}

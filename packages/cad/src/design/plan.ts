import { formatPath } from "@datumkit/core";
import { amended, type Diagnostic, invalid, placed } from "../diagnostic.js";
import type { PlacedSketch, Step } from "../engine/steps.js";
import type { Lookup } from "../expressions/evaluate.js";
import { resolveParameters, type Written } from "../expressions/parameters.js";
import { operations } from "../operations/index.js";
import type { Operation } from "../operations/operation.js";
import { checkOf } from "../requirements/index.js";
import type { Shape as SketchShape } from "../sketch/schema.js";
import { densityOf } from "../standards/materials.js";
import { suggest } from "../wording.js";
import type { BodyPlan } from "./bodies.js";
import { type Earlier, Planner } from "./planner.js";
import { parseWith } from "./problems.js";
import { parseValues, resolve, type Values } from "./quantities.js";
import {
  type Assumption,
  additionSchema,
  type Design,
  designSchema,
  featureSchema,
  type requirementSchema,
} from "./schema.js";
import { memorySources, type ReadSource, type Reference } from "./sources.js";
import { readDocument } from "./text.js";

/** A requirement with its expressions worked out. */
export type RequirementValues = Values<typeof requirementSchema>;

/** A valid design, worked out into what an engine builds and what the checks expect. */
export interface Plan {
  /** The document, with its expressions. */
  design: Design;
  steps: Step[];
  /**
   * Each feature as it is written, with those that recipes expand to. Of a recipe it holds only the
   * fields whose expressions do not reach those.
   */
  written: ReadonlyMap<string, Record<string, unknown>>;
  sketches: ReadonlyMap<string, PlacedSketch>;
  /** The shapes of each sketch that has constraints, where those have put them. */
  solved: ReadonlyMap<string, readonly SketchShape[]>;
  /** The bodies that are left at the end. */
  bodies: BodyPlan[];
  requirements: RequirementValues[];
  /** The steps of the solids that requirements bring with them, by the requirement's index. */
  givens: Map<number, Step[]>;
  assumptions: Assumption[];
  /** The designs placed in this one, each with the first feature that places it. */
  parts: { feature: string; plan: Plan }[];
  diagnostics: Diagnostic[];
  /** Gives a parameter's value. */
  lookup: Lookup;
  /** The parameters that something reads. */
  usedParameters: ReadonlySet<string>;
  /** Readies a selector for use on the finished part. */
  bind: Planner["bind"];
}

/** What a design is planned with. */
export interface PlanOptions {
  /** Reads the files and designs that it refers to. */
  sources?: ReadSource;
  /** Replaces the values of parameters that it has. */
  parameters?: Record<string, Written>;
  /** The steps of bodies that are there before its first feature. It then needs no feature. */
  base?: readonly Step[];
  /** The features that made those bodies. */
  earlier?: readonly Earlier[];
}

const MAX_NESTING = 8;
const MAX_PARTS = 1000;
const table = new Map((operations as readonly Operation[]).map((entry) => [entry.op, entry]));

const schemaFor = ({ base }: PlanOptions) => (base ? additionSchema : designSchema);

function withParameters(input: unknown, options: PlanOptions): unknown {
  const { parameters: overrides = {} } = options;
  if (Object.keys(overrides).length === 0) return input;
  const known = parseWith(schemaFor(options), input).parameters;
  for (const name of Object.keys(overrides)) {
    if (Object.hasOwn(known, name)) continue;
    throw invalid(`The design has no parameter "${name}".`, suggest(name, Object.keys(known)));
  }
  return { ...(input as Design), parameters: { ...known, ...overrides } };
}

// What a sketch or a placed design reports is at a path of its own, inside the feature.
function inside(diagnostic: Diagnostic, feature: string, path: string): Diagnostic {
  const own = diagnostic.path;
  const full = !own ? path : own.startsWith(path) ? own : `${path}.${own}`;
  return { feature, ...diagnostic, path: full };
}

interface Nesting {
  depth: number;
  /** Shared by all levels, so that designs that place each other many times cannot explode. */
  planned: { count: number };
}

async function planNested(input: unknown, options: PlanOptions, nesting: Nesting): Promise<Plan> {
  const { sources: read = memorySources() } = options;
  const design = withParameters(input, options) as Design;
  const parsed = parseWith(schemaFor(options), design);
  const { lookup, used } = resolveParameters(parsed.parameters);
  const parts = new Map<string, Plan["parts"][number]>();
  let current = "";

  const asWritten = new Map<string, Record<string, unknown>>();

  function planFeature(feature: Values<typeof featureSchema>, written: Record<string, unknown>) {
    const { plan, bakes } = table.get(feature.op) as Operation;
    const kept = bakes && Object.fromEntries(bakes.map((field) => [field, written[field]]));
    asWritten.set(feature.id, kept ?? written);
    return planner.within(feature, () => plan(feature, planner, written));
  }

  async function planPart(reference: Reference, parameters: Record<string, Written>) {
    const key = JSON.stringify([reference, parameters]);
    const known = parts.get(key);
    if (known) return known.plan;
    if (nesting.depth >= MAX_NESTING || ++nesting.planned.count > MAX_PARTS) {
      throw invalid(
        `Designs are placed over ${MAX_NESTING} deep, or over ${MAX_PARTS} different ones in all.`,
        "Check that no design places itself.",
      );
    }
    const source = await read(reference);
    try {
      const document = await readDocument(
        source.bytes,
        reference.kind === "file" ? reference.name : "",
      );
      const deeper = { ...nesting, depth: nesting.depth + 1 };
      const plan = await planNested(document, { sources: source.read, parameters }, deeper);
      parts.set(key, { feature: current, plan });
      return plan;
    } catch (error) {
      throw amended(error, (found) => fromPart(found, reference.name, current));
    }
  }

  const planner: Planner = new Planner({
    read,
    planPart,
    async expand(features) {
      for (const written of features) {
        try {
          await planFeature(parseValues(featureSchema, written, lookup), written);
        } catch (error) {
          const place = { feature: String(written.id), path: undefined };
          const hint =
            "The recipe's dimensions do not fit together: enlarge it, or thin its details.";
          throw amended(error, (found) => ({ ...found, ...place, hint }));
        }
      }
    },
  });

  for (const feature of options.earlier ?? []) planner.adopt(feature);
  for (const step of options.base ?? []) {
    planner.bodies.create(step.body);
    planner.steps.push(step);
  }
  for (const [index, feature] of parsed.features.entries()) {
    const path = ["features", index];
    current = feature.id;
    try {
      await planFeature(resolve(feature, lookup, path), design.features[index] ?? {});
    } catch (error) {
      throw amended(error, (found) => inside(found, current, formatPath(path)));
    }
  }

  const bodies = planner.bodies.all;
  if (bodies.length === 0 && !options.base) {
    throw invalid("No feature makes a solid.", "Add one, such as a box or an extrude.");
  }
  const requirements = resolve(parsed.requirements, lookup, ["requirements"]);
  const bodyAt = (name: string, path: string) => {
    try {
      return planner.bodies.get(name);
    } catch (error) {
      throw placed(error, { path });
    }
  };
  for (const [name, style] of Object.entries(resolve(parsed.bodies, lookup, ["bodies"]))) {
    const body = bodyAt(name, `bodies.${name}`);
    Object.assign(body, style.material && { density: densityOf(style.material) }, style);
  }
  const givens = new Map<number, Step[]>();
  for (const [index, requirement] of requirements.entries()) {
    const path = `requirements[${index}]`;
    if (requirement.body) bodyAt(requirement.body, `${path}.body`);
    const check = checkOf(requirement);
    try {
      check.validate?.(requirement);
      const solid = check.solid?.(design.requirements?.[index] ?? {});
      if (!solid) continue;
      const alone = {
        name: "given",
        parameters: design.parameters,
        features: [{ ...solid, id: "given" }],
      };
      givens.set(index, (await planNested(alone, { sources: read }, nesting)).steps);
    } catch (error) {
      throw amended(error, (found) => ({ ...found, feature: undefined, path }));
    }
  }
  const { assumptions } = parsed;
  const { steps, sketches, solved, diagnostics, bind } = planner;
  const rest = {
    written: asWritten,
    sketches,
    solved,
    lookup,
    usedParameters: used,
    bind,
    parts: [...parts.values()],
  };
  return { design, steps, bodies, requirements, givens, assumptions, diagnostics, ...rest };
}

/** A diagnostic of a placed design, as one of the feature that places it. */
export function fromPart(diagnostic: Diagnostic, name: string, feature: string): Diagnostic {
  const place = [name, diagnostic.feature ?? diagnostic.path].filter(Boolean).join(", at ");
  return { ...diagnostic, feature, path: undefined, message: `In ${place}: ${diagnostic.message}` };
}

/** Validates a design and works it out, without an engine. Throws a fault if it is not valid. */
export function planDesign(input: unknown, options: PlanOptions = {}): Promise<Plan> {
  return planNested(input, options, { depth: 0, planned: { count: 0 } });
}

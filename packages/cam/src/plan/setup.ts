import type { Built } from "@datumkit/cad";
import {
  type Bounds,
  type Diagnostic,
  fault,
  invalid,
  listed,
  show,
  sizeOf,
  suggest,
  type Vec3,
} from "@datumkit/cad/engine";
import { parseWith, resolve, withBodies } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import { DEFAULT_LIBRARY, entryOf, findEntry, type Library } from "../library/library.js";
import type { Cutter, Machine, Material } from "../library/schema.js";
import { type Feature, findFeatures } from "../part/features.js";

import { MESH_TOLERANCE, type Relief } from "../part/relief.js";
import { Sides } from "../part/sides.js";
import { needsOf, type Rack } from "./choose.js";
import { type Job, type JobValues, jobSchema } from "./job.js";
import { stillOpen } from "./open.js";
import { FRAME, originOf, stockAround } from "./stock.js";
import { suggestOperations } from "./suggest.js";
import { notCut, numbered, type Task, tasksOf } from "./tasks.js";

/** A part on a machine, with all that its job left open decided. Lengths are in the set-up's axes. */
export interface Setup {
  built: Built;
  job: JobValues;
  sides: Sides;
  relief: Relief;
  features: Feature[];
  material: Material;
  machine: Machine;
  stock: Bounds;
  origin: Vec3;
  tasks: Task[];
  /** By T number. */
  tools: Map<number, Cutter>;
  diagnostics: Diagnostic[];
}

/** What a part is milled with. */
export interface CamOptions extends WorkOptions {
  /** Its fields replace those of the design's own `cam`. */
  job?: Job;
  library?: Library;
  /** The ids of operations that were written for an earlier revision, and may name features that are gone. */
  earlier?: readonly string[];
}

/** Further out, the triangles' single precision is too coarse. */
const FURTHEST = 3000;

// The default tool goes first, so that it wins among its equals, and no larger end mill is used.
function rackOf(
  { entries, defaults }: Library,
  machine: Machine,
  largest: number,
  top: number,
): Rack {
  const isDefault = ({ id }: Cutter) => id === defaults.tool;
  const tools = entries.tool
    .filter(({ diameter }) => diameter <= machine.maxToolDiameter)
    .sort((one, other) => Number(isDefault(other)) - Number(isDefault(one)));
  const preferred = tools.find((tool) => isDefault(tool) && tool.kind === "endmill")?.diameter;
  return { tools, largest: preferred ?? largest, preferred, top };
}

function materialOf(
  { plan }: Built,
  job: JobValues,
  library: Library,
  diagnostics: Diagnostic[],
): Material {
  if (job.material) return entryOf(library, "material", job.material);
  const named = plan.bodies.find(({ material }) => material)?.material;
  const known = findEntry(library, "material", named ?? library.defaults.material);
  if (!known)
    throw invalid(
      `The library has no cutting data for "${named}".`,
      `Give the job a "material". ${suggest(
        named ?? "",
        library.entries.material.map(({ id }) => id),
      )}`,
    );
  if (!named)
    diagnostics.push({
      code: "assumed-material",
      severity: "info",
      message: `The feeds and speeds are for ${known.id}.`,
      hint: 'For another, give the job or the body a "material".',
    });
  return known;
}

/** Finds a part's features, and chooses what its job leaves open. Bad input throws a `Fault`. */
export async function prepareSetup(whole: Built, options: CamOptions = {}): Promise<Setup> {
  const { library = DEFAULT_LIBRARY, signal, onProgress } = options;
  const job = resolve(
    parseWith(jobSchema, { ...whole.plan.design.cam, ...options.job }),
    whole.plan.lookup,
  );
  const built = withBodies(whole, job.body === undefined ? undefined : [job.body]);
  const diagnostics: Diagnostic[] = [];
  const material = materialOf(built, job, library, diagnostics);
  const machine = entryOf(library, "machine", job.machine ?? library.defaults.machine);
  const given = job.tools?.map((tool, index) => entryOf(library, "tool", tool, ["tools", index]));
  const bodies = built.plan.bodies.map(({ name }) => name);
  const { min, max } = built.measurements.bbox;
  if (Math.max(...max, ...min.map(Math.abs)) > FURTHEST)
    throw fault(
      "too-large",
      `The part reaches from ${show(min)} to ${show(max)}.`,
      `Keep it within ${FURTHEST} mm of the design's origin.`,
    );
  if (bodies.length > 1)
    diagnostics.push({
      code: "several-bodies",
      severity: "warning",
      message: `${listed(bodies)} are cut from one block, as they lie.`,
      hint: 'To mill one, give the job its "body".',
    });

  const [meshes, holes] = await Promise.all([
    built.part.mesh({ tolerance: MESH_TOLERANCE, angle: 30, bodies }, { signal, onProgress }),
    built.part.holes({ signal, onProgress }),
  ]);
  const sides = new Sides(
    meshes,
    holes.filter(({ body }) => bodies.includes(body)),
  );
  const relief = sides.relief(job.top ?? sides.best());
  const { bounds } = relief;
  const [width, depth, height] = sizeOf(bounds);
  const features = findFeatures(relief, sides.holes, job.terrace ?? Math.max(0.5, height / 40));

  const top = stockAround(bounds, job, 0).max[2];
  const rack: Rack = given
    ? { tools: given, largest: Infinity, top }
    : rackOf(library, machine, Math.max(6, Math.sqrt(width * depth) / 6, height / 4), top);

  const needs = job.operations ? [] : needsOf(rack, features).filter(stillOpen(sides, relief, job));
  const tasks = tasksOf(
    job.operations ?? suggestOperations(rack, needs),
    features,
    rack,
    options.earlier ?? [],
  );
  const untooled = needs.filter(({ tool }) => !tool).map(({ feature }) => feature.id);
  if (untooled.length > 0)
    diagnostics.push(notCut([...new Set(untooled)], "there is no tool for it"));

  const overhangs = ({ operation, features: cut }: Task) =>
    operation.op !== "face" &&
    cut.some(
      (one) =>
        one.kind === "outline" || (one.kind === "pocket" && one.steps.some(({ walls }) => walls)),
    );
  const widest = Math.max(0, ...tasks.filter(overhangs).map(({ tool }) => tool.diameter));
  const stock = stockAround(bounds, job, widest + FRAME);
  const tools = numbered(given ?? tasks.map(({ tool }) => tool));
  return {
    built,
    job,
    sides,
    relief,
    features,
    material,
    machine,
    stock,
    origin: originOf(job, stock, relief.frame),
    tasks,
    tools,
    diagnostics,
  };
}

import { checkAgainstDesign } from "@datumkit/cad";
import {
  type BodyReport,
  type DocumentFile,
  diagnosticsOf,
  type Engine,
  fault,
  IDENTITY,
  invalid,
  type Part,
  type Step,
} from "@datumkit/cad/engine";
import { DatumkitError, type WorkOptions } from "@datumkit/core";
import { Inexpressible } from "../csg/solid.js";
import { solidAt, stepsOfSolid } from "../csg/steps.js";
import { isBinary, readDatabase } from "../database/binary.js";
import type { Placement } from "../database/graph.js";
import { namer } from "../database/names.js";
import type { Database } from "../database/objects.js";
import { commandsIn, textOf } from "../database/text.js";
import type { Workshop } from "../programs/workshop.js";
import { raytracerOf } from "../rays/sampling.js";
import { staged } from "../rays/staging.js";

/** A `.g` file, and what it holds. */
export interface Document extends Database {
  bytes: Uint8Array;
}

/** What works on documents: BRL-CAD, and the engine that works out faces. */
export interface Bench {
  workshop: Workshop;
  reference: Engine;
}

/** With more primitives than this, working out faces would take minutes. */
const MOST_PRIMITIVES = 3000;
const MOST_IDLE = 200;

/** Reads the bytes of a `.g` file. */
export function documentOf(bytes: Uint8Array, name?: string): Document {
  return { ...readDatabase(bytes, name), bytes };
}

/** Opens a `.g` file or a `.asc` one. The text is written anew, so BRL-CAD runs none of it as Tcl. */
export async function openDocument(
  workshop: Workshop,
  { name, bytes }: DocumentFile,
  work: WorkOptions,
) {
  if (isBinary(bytes) || !/\.asc$/i.test(name)) return documentOf(bytes, name);
  const text = textOf(
    name,
    commandsIn(bytes, name).map(({ words }) => words),
  );
  const compiled = await workshop.compile(text, work).catch((error) => {
    const isRefused = error instanceof DatumkitError && error.code === "engine";
    throw isRefused ? invalid(`${name}: ${error.message}`, "Mend that object.") : error;
  });
  return documentOf(compiled, name);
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

/** A part that is known by rays alone. */
function faceless(bodies: BodyReport[], raytracer: Part["raytracer"], reason: string): Part {
  const refuse = () => Promise.reject(unmeasured(reason));
  const questions = {
    patches: refuse,
    patchMeshes: refuse,
    holes: refuse,
    topology: refuse,
    distance: refuse,
  };
  return {
    bodies,
    raytracer,
    frames: new Map(),
    ...questions,
    mesh: refuse,
    section: refuse,
    outline: refuse,
    toStep: refuse,
  };
}

/** The fault for a question about faces that nobody could work out. */
export function unmeasured(reason: string) {
  return fault(
    "kernel-failed",
    `Its faces are not known, since it has ${reason}.`,
    "Its size, volume, rays and points can still be checked.",
  );
}

/** Some placed objects as a part. */
export interface Measured {
  part: Part;
  /** The steps that give its faces. Left out when it is only sampled, and `reason` then says why. */
  steps?: Step[];
  reason?: string;
  /** The members that add or remove nothing. */
  idle: string[];
}

async function exactly(
  { reference }: Bench,
  document: Document,
  bodies: ReadonlyMap<string, Placement>,
  work: WorkOptions,
) {
  const budget = { left: MOST_PRIMITIVES };
  const labels = new Map<string, string>();
  const nameFor = namer();
  const featureFor = (label: string) => {
    const feature = nameFor(label);
    labels.set(feature, label);
    return feature;
  };
  let steps = [...bodies].flatMap(([body, placement]) =>
    stepsOfSolid(solidAt(document, placement, budget), body, featureFor),
  );
  const idle: string[] = [];
  // A design may not have a feature that does nothing, but a file often does.
  while (idle.length < MOST_IDLE) {
    try {
      return { part: await reference.build(steps, work), steps, idle };
    } catch (error) {
      if (error instanceof DatumkitError && !work.signal?.aborted) break;
      const [{ code = "", feature = "" } = {}] = diagnosticsOf(error);
      if (code !== "no-effect" || !labels.has(feature)) break;
      idle.push(labels.get(feature) as string);
      steps = without(steps, feature);
    }
  }
  throw new Inexpressible(`booleans that ${reference.name} could not work out`);
}

/**
 * Measures placed objects. Their figures are exact when their faces can be worked out and BRL-CAD's
 * rays confirm them, and are else sampled by those rays.
 */
export async function measure(
  bench: Bench,
  document: Document,
  bodies: ReadonlyMap<string, Placement>,
  work: WorkOptions,
): Promise<Measured> {
  const [{ trace, boxes }, exact] = await Promise.all([
    staged(bench.workshop, document, bodies, work),
    exactly(bench, document, bodies, work).catch((error) =>
      error instanceof Inexpressible ? error : Promise.reject(error),
    ),
  ]);
  const raytracer = raytracerOf(() => ({ trace, bodies: () => boxes }));
  const reason =
    exact instanceof Inexpressible ? exact.message : "faces that BRL-CAD's rays do not confirm";
  if (!(exact instanceof Inexpressible) && boxes.length === bodies.size) {
    // A region may be in any number of pieces.
    const reports = exact.part.bodies.map((body) => ({
      ...body,
      assumedSolids: body.measurements.solids,
    }));
    const part = { ...exact.part, bodies: reports, raytracer };
    const isValid = reports.every(({ measurements }) => measurements.valid);
    if (isValid && (await checkAgainstDesign(exact.steps, part, work)).verdict === "pass")
      return { ...exact, part };
  }
  const sampled = new Map((await raytracer.sample(work)).map((report) => [report.name, report]));
  const { origin: center } = IDENTITY;
  const nothing = {
    volume: 0,
    area: 0,
    bbox: { min: center, max: center },
    solids: 0,
    valid: false,
    bboxUncertainty: 0,
  };
  const reports = [...bodies.keys()].map(
    (name) => sampled.get(name) ?? { name, center, assumedSolids: 1, measurements: nothing },
  );
  return { part: faceless(reports, raytracer, reason), reason, idle: [] };
}

import { checkAgainstDesign } from "@datumkit/cad";
import {
  type BodyReport,
  boundsOf,
  centerOf,
  type DocumentFile,
  type Engine,
  fault,
  IDENTITY,
  invalid,
  type Part,
  type Step,
} from "@datumkit/cad/engine";
import { DatumkitError, type WorkOptions } from "@datumkit/core";
import { documentOf, isBinary } from "../database/binary.js";
import type { Placement } from "../database/graph.js";
import { commandsIn, textOf } from "../database/text.js";
import type { Workshop } from "../programs/workshop.js";
import { tracer } from "../rays/nirt.js";
import { probeOfPlaced } from "../rays/probe.js";
import { raytracerOf, sample } from "../rays/sampling.js";
import type { Scene } from "../rays/scene.js";
import { facesOf } from "./faces.js";

/** What works on documents: BRL-CAD, and the engine that works out faces. */
export interface Bench {
  workshop: Workshop;
  reference: Engine;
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

/**
 * Measures placed objects. Their figures are exact where their faces can be worked out and BRL-CAD's
 * rays confirm them, and are else sampled by those rays.
 */
export async function measure(
  { workshop, reference }: Bench,
  scene: Scene,
  bodies: ReadonlyMap<string, Placement>,
): Promise<Measured> {
  const { document, work } = scene;
  const [boxed, { part, steps, idle, reasons }] = await Promise.all([
    scene.boxed([...bodies.values()]),
    facesOf(reference, document, bodies, work),
  ]);
  const names = new Map([...bodies].map(([name, placement]) => [placement, name]));
  const boxes = boxed.map(({ part, bounds }) => ({ name: names.get(part) as string, bounds }));
  const trace = tracer(workshop, probeOfPlaced(document, bodies));
  const raytracer = raytracerOf(() => ({ trace, bodies: () => boxes }));
  const reports = new Map<string, BodyReport>();
  if (part?.bodies.every(({ measurements }) => measurements.valid)) {
    // A region may be in any number of pieces.
    const own = part.bodies.map((body) => ({ ...body, assumedSolids: body.measurements.solids }));
    const traced = { ...part, bodies: own, raytracer };
    if ((await checkAgainstDesign(steps, traced, work)).verdict === "pass") {
      if (reasons.size === 0) return { part: traced, steps, idle };
      for (const report of own) reports.set(report.name, report);
    }
  }
  const rest = boxes.filter(({ name }) => !reports.has(name));
  for (const report of await sample(trace, rest, work)) reports.set(report.name, report);
  const { origin: center } = IDENTITY;
  const bbox = boxes[0] ? boundsOf([centerOf(boxes[0].bounds)]) : { min: center, max: center };
  const nothing = { volume: 0, area: 0, bbox, solids: 0, valid: false, bboxUncertainty: 0 };
  const all = [...bodies.keys()].map(
    (name) => reports.get(name) ?? { name, center, assumedSolids: 1, measurements: nothing },
  );
  const [reason = "faces that BRL-CAD's rays do not confirm"] = reasons.values();
  return { part: faceless(all, raytracer, reason), reason, idle };
}

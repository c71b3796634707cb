import {
  centerOf,
  determinantOf,
  distance,
  dot,
  expectValid,
  Fault,
  frameOf,
  IDENTITY,
  kernelFault,
  missedFault,
  norm,
  type StepOf,
  scale,
  sizeOf,
  toLocal,
  toWorld,
} from "@datumkit/cad/engine";
import { isRigid, transformed } from "../body/body.js";
import { descend } from "../body/lineage.js";
import { isSamePlace } from "../body/probe.js";
import { checked } from "../body/soundness.js";
import {
  addFeature,
  baked,
  bakedNote,
  type Instance,
  inBodies,
  type Make,
  type Operand,
  SPARE,
} from "../shapes/maker.js";
import { Drawing } from "../sketches/drawing.js";
import { sketchIn } from "../sketches/sketch.js";
import type { Entry } from "../symbols/entries.js";
import { Term } from "../symbols/term.js";
import * as terms from "../symbols/vectors.js";
import { type Bench, isKernelFault } from "../tree/bench.js";
import type { Job } from "../tree/job.js";
import type { Held } from "../tree/stack.js";
import { meet } from "./meet.js";

type Change = Pick<Instance, "transform" | "place" | "source" | "label" | "origin">;

async function moved(
  bench: Bench,
  object: string,
  label: string,
  pose: terms.Pose,
): Promise<string> {
  return (
    await bench.add("Part::Compound", label, undefined, {
      Links: [{ link: object }],
      Placement: { pose },
    })
  ).name;
}

async function mirrored(bench: Bench, object: string, { source, label, transform }: Change) {
  const plane = source.at("plane").plane;
  if (!isSamePlace(terms.frameNow(terms.reflection(plane)), transform)) return undefined;
  return (
    await bench.add("Part::Mirroring", label, undefined, {
      Source: { link: object },
      Base: { point: plane.origin },
      Normal: { point: plane.z },
    })
  ).name;
}

// FreeCAD scales about the origin, and only since 1.0.
async function scaled(bench: Bench, object: string, { source, label }: Change) {
  const factor = source.at("factor");
  if (!factor.isGiven) return undefined;
  const isEven = !Array.isArray(factor.written);
  const factors: terms.Triple = isEven
    ? [factor.term(), factor.term(), factor.term()]
    : factor.triple;
  const [XScale, YScale, ZScale] = factors;
  const shift = source
    .at("at")
    .triple.map((part, axis) => part.minus(part.times(factors[axis] as Term))) as terms.Triple;
  // It drops the placement of what it scales, but not one inside that.
  const isPlaced =
    bench.find(object)?.type !== "PartDesign::Body" ||
    !isSamePlace(await bench.tell("placement_of", { name: object }), IDENTITY);
  const link = isPlaced ? await moved(bench, object, `${label} source`, terms.AT_REST) : object;
  const { name } = await bench.add("Part::Scale", label, undefined, {
    Base: { link },
    Uniform: isEven,
    ...(isEven ? { UniformScale: XScale } : { XScale, YScale, ZScale }),
  });
  return shift.every((part) => part.isZero)
    ? name
    : moved(bench, name, `${label} moved`, terms.translation(shift));
}

/** A new object that has a body's shape under a transform, or the body's own if that changes nothing. */
export async function transformedObject(
  bench: Bench,
  { object, body }: Held,
  change: Change,
): Promise<Operand> {
  const { transform, place, label, origin } = change;
  const isStill = isSamePlace(transform, IDENTITY) && Object.values(place).every(terms.isFixed);
  if (isRigid(transform))
    return { object: isStill ? object : await moved(bench, object, label, place) };
  const native = await bench.attempt(async () => {
    const name = (await mirrored(bench, object, change)) ?? (await scaled(bench, object, change));
    if (name) await bench.compute(name);
    return name;
  });
  if (native) return { object: native };
  const note = bakedNote(
    origin.feature,
    "this FreeCAD has no feature for it, so it does not follow what came before it",
  );
  const operand = await baked(label, transformed(body.recipe, transform), note)(bench);
  await bench.tell("add_link", { name: operand.object, key: "BakedFrom", target: object });
  return operand;
}

/** Moves, turns, mirrors or scales a body. */
export async function transform(
  job: Job,
  { step, source, places }: Entry<StepOf<"transform">>,
): Promise<Held> {
  const { bench } = job;
  const held = job.held(step.body);
  const before = held.body;
  const origin = { feature: step.feature };
  const change = {
    transform: step.transform,
    place: places()[0] as terms.Pose,
    source,
    label: job.labelOf(step.feature),
    origin,
  };
  const { object } = await transformedObject(bench, held, change);
  if (object === held.object) return held;
  await bench.compute(object);
  const originsOf = (_face: unknown, index: number) => before.faces[index]?.origins ?? [];
  const body = await checked(
    bench.ask,
    descend(await bench.formOf(object), { before, originsOf, origin }),
  );
  expectValid(before, body);
  const growth = Math.abs(determinantOf(step.transform));
  const [now, then] = [body.report(""), before.report("")];
  const isOff =
    Math.abs(body.volume / (before.volume * growth) - 1) > 1e-4 ||
    distance(now.center, toWorld(step.transform, then.center)) > 1e-4 * norm(sizeOf(body.bounds));
  if (isOff) throw kernelFault("FreeCAD's result is not where this feature puts the body.");
  return { body, object };
}

async function below(
  job: Job,
  { step, source }: Entry<StepOf<"split">>,
  body: string,
  way: number,
): Promise<Held> {
  const { body: before } = job.held(body);
  const label = job.labelOf(step.feature);
  const origin = { feature: step.feature };
  const frame = frameOf(step.plane.origin, scale(step.plane.z, way));
  const written = source.at("plane").plane;
  const normal = terms.like(
    terms.scaled(written.z, Math.sign(dot(terms.valuesOf(written.z), frame.z))),
    frame.z,
  );
  const pose = terms.poseOf(terms.like(written.origin, frame.origin), normal);
  const reach = Math.ceil(
    SPARE * (norm(sizeOf(before.bounds)) + norm(toLocal(frame, centerOf(before.bounds)))),
  );
  const drawing = new Drawing();
  drawing.addRectangle(
    [Term.of(-reach), Term.of(-reach)],
    [Term.of(2 * reach), Term.of(2 * reach)],
  );
  const make: Make = async (site, mode) => {
    const Profile = {
      link: await sketchIn(site, { label: `${label} plane`, pose, drawings: [() => drawing] }),
    };
    return mode === "cut"
      ? addFeature(site, "Pocket", label, { Profile, Type: "ThroughAll", Reversed: true })
      : addFeature(site, "Pad", label, { Profile, Length: reach });
  };
  const maker = {
    label,
    origins: [origin],
    originsOf: () => [{ ...origin, role: "cut" }],
    inline: make,
    aside: inBodies(label, () => [make]),
  };
  try {
    return (await meet(job, maker, { body, mode: "cut" })).held;
  } catch (error) {
    throw error instanceof Fault && !isKernelFault(error) ? missedFault(before) : error;
  }
}

/** Keeps what lies below a plane. There must be material on both sides of it. */
export async function split(job: Job, entry: Entry<StepOf<"split">>): Promise<Held> {
  const { body, above } = entry.step;
  if (above) {
    job.state.bodies.set(above, job.seal(body));
    job.state.bodies.set(above, await below(job, entry, above, -1));
  }
  return below(job, entry, body, 1);
}

import {
  add,
  type Bounds,
  boundsOf,
  canFold,
  compose,
  cornersOf,
  frameOf,
  inverseOf,
  isBrought,
  layersOf,
  placed,
  placeHole,
  type StepOf,
  toWorld,
  transformHole,
  type Vec3,
} from "@datumkit/cad/engine";
import { isRigid, transformed } from "../body/body.js";
import type { SitedHole } from "../shapes/hole.js";
import { wayOf } from "../shapes/index.js";
import { baked, bakedNote, type Instance, type InstanceOf, type Maker } from "../shapes/maker.js";
import type { Prism } from "../shapes/prisms.js";
import type { Entry } from "../symbols/entries.js";
import type { Pose } from "../symbols/vectors.js";
import type { Job } from "../tree/job.js";
import { grouped } from "./grouping.js";
import { drill } from "./holes.js";
import { type Met, meet } from "./meet.js";

/** A step that places a shape. */
export type ShapeEntry = Entry<StepOf<"shape">>;

/** More copies than this, each a feature of its own, would take minutes. */
const MOST_REDRAWN = 24;
const NOWHERE: Bounds = { min: [0, 0, 0], max: [0, 0, 0] };

/** Whether equal ones of a step's shape can share a sketch. */
export function isPrism({ shape }: StepOf<"shape">): boolean {
  return (
    shape.kind === "hole" ||
    shape.kind === "box" ||
    (shape.kind === "cone" && shape.radius === shape.topRadius)
  );
}

/** Each use of a step's shape. */
export function instancesOf(job: Job, entry: ShapeEntry): Instance[] {
  const { shape, feature, body, placements } = entry.step;
  const places = entry.places();
  const { source } = entry.root ?? entry;
  const bounds = job.state.bodies.get(body)?.body.bounds ?? NOWHERE;
  return placements.map(({ transform, instance }, index) => ({
    shape,
    source,
    transform,
    place: places[index] as Pose,
    origin: instance ? { feature, instance } : { feature },
    label: job.labelOf(instance ? `${feature}.${instance}` : feature),
    bounds,
  }));
}

/** A hole where it meets its body. */
export function sited(instance: Instance): SitedHole {
  const { shape, transform, origin, bounds } = instance as InstanceOf<"hole">;
  return {
    ...placeHole(transformHole(shape, transform), origin, bounds),
    instance: instance as InstanceOf<"hole">,
    lead: 0,
  };
}

/** A box round a box or cylinder. Any other shape may be anywhere. */
function boundsOfUse({ shape, transform }: Instance): Bounds {
  if (shape.kind === "box")
    return boundsOf(
      cornersOf({ min: shape.at, max: add(shape.at, shape.size) }).map((corner) =>
        toWorld(transform, corner),
      ),
    );
  if (shape.kind !== "cone") return { min: [-1e9, -1e9, -1e9], max: [1e9, 1e9, 1e9] };
  const radius = Math.max(shape.radius, shape.topRadius);
  const place = compose(frameOf(shape.at, shape.axis), transform);
  return boundsOf(
    cornersOf({ min: [-radius, -radius, 0] as Vec3, max: [radius, radius, shape.height] }).map(
      (corner) => toWorld(place, corner),
    ),
  );
}

/** What the step that first placed a shape has left, and how each use of it lies to that. */
export function originalOf(job: Job, { root, step }: ShapeEntry) {
  const output = job.state.outputs.get(root?.index ?? -1) ?? job.setup.originals?.get(step.shape);
  const back =
    root &&
    inverseOf((root.step as StepOf<"shape">).placements[0]?.transform as Instance["transform"]);
  return (
    output && {
      ...output,
      moveOf: (transform: Instance["transform"]) => (back ? compose(back, transform) : transform),
    }
  );
}

function bakedCopies(
  job: Job,
  entry: ShapeEntry,
  { tools, moveOf }: NonNullable<ReturnType<typeof originalOf>>,
): Maker[] {
  const { feature } = entry.step;
  const copies = instancesOf(job, entry).flatMap(({ transform, origin }) =>
    tools.map((tool) => {
      const move = moveOf(transform);
      return {
        tool,
        origin,
        recipe: transformed(tool.form.recipe, move),
        bounds: boundsOf(cornersOf(tool.bounds).map((corner) => toWorld(move, corner))),
      };
    }),
  );
  return layersOf(copies, (copy) => [copy]).map((layer) => {
    const origins = layer.flatMap(({ tool, origin }) =>
      tool.faces.map((face) => ({ ...origin, role: face.origins.at(-1)?.role })),
    );
    const note = bakedNote(feature, "FreeCAD has no pattern that makes these copies here");
    return {
      label: job.labelOf(feature),
      origins: layer.map(({ origin }) => origin),
      originsOf: (_face, index) => origins.slice(index, index + 1),
      aside: baked(job.labelOf(feature), ["compound", ...layer.map(({ recipe }) => recipe)], note),
    };
  });
}

/** Applies steps of one body and mode, each use as a feature of its own or in one sketch with its equals. */
export async function applyShapes(job: Job, entries: readonly ShapeEntry[]): Promise<void> {
  const [first] = entries as [ShapeEntry];
  const { body, mode, shape } = first.step;
  let last: Met | undefined;
  const apply = async (maker: Maker) => {
    const meeting = { body, mode, canFold: canFold(shape), isBrought: isBrought(shape) };
    last = await meet(job, maker, meeting).catch((error) => {
      throw placed(error, { feature: maker.origins[0]?.feature });
    });
    job.state.bodies.set(body, last.held);
  };

  const instances = entries.flatMap((entry) => instancesOf(job, entry));
  const original = originalOf(job, first);
  const isRedrawn =
    shape.kind !== "document" &&
    instances.every(({ transform }) => isRigid(transform)) &&
    (isPrism(first.step) || instances.length <= MOST_REDRAWN);
  if (shape.kind === "hole") {
    for (const layer of layersOf(instances.map(sited), (one) => [one]))
      last = await drill(job, body, layer);
  } else if (original && !isRedrawn && shape.kind !== "part") {
    for (const maker of bakedCopies(job, first, original)) await apply(maker);
  } else {
    const layers =
      mode === "intersect"
        ? instances.map((one) => [one])
        : layersOf(instances, (one) => [{ bounds: boundsOfUse(one) }]);
    for (const layer of layers) {
      const ways: (Maker | Prism)[] = [];
      for (const instance of layer) ways.push(await wayOf(instance, job));
      for (const { maker } of grouped(job, body, ways, (way) => way)) await apply(maker);
    }
  }
  const { tools, feature } = last as Met;
  if (first.isRepeated) job.state.outputs.set(first.index, { tools, feature });
}

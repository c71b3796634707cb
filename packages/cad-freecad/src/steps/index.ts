import {
  facesOf,
  frameOnFace,
  kernelFault,
  placed,
  type Step,
  type StepOf,
} from "@datumkit/cad/engine";
import type { FaceRecord } from "../body/face.js";
import { Refusal } from "../bridge/channel.js";
import { type Entry, entriesOf } from "../symbols/entries.js";
import { seatOf } from "../tree/attachment.js";
import type { Job } from "../tree/job.js";
import type { Held } from "../tree/stack.js";
import { blend, shell } from "./dressing.js";
import { applyPattern } from "./patterns.js";
import { split, transform } from "./placement.js";
import { applyShapes, isPrism, type ShapeEntry } from "./shapes.js";

/** Steps that are applied together. */
export type Stage = [Entry, ...Entry[]];

type Runner<Own extends Step> = (job: Job, entry: Entry<Own>) => Promise<Held | undefined>;

const runners: { [Type in Exclude<Step["type"], "shape">]: Runner<StepOf<Type>> } = {
  fillet: blend,
  chamfer: blend,
  shell,
  transform,
  split,
  remove: async () => undefined,
  async frame(job, { step }) {
    const held = await job.open(step.body, step.feature);
    const found = await frameOnFace(held.body, step);
    const [face] = await facesOf(step.body, held.body, [step.face]);
    job.state.frames.set(step.feature, {
      ...found,
      seat: await seatOf(held.stack, face as FaceRecord),
    });
    return held;
  },
};

const isCopy = ({ step }: Entry) =>
  step.type === "shape" && step.placements.some(({ instance }) => instance);

function joins(last: Entry, next: Entry): boolean {
  const [a, b] = [last.step, next.step];
  if (a.type !== "shape" || b.type !== "shape" || a.body !== b.body) return false;
  if (isCopy(last) || isCopy(next)) return a.feature === b.feature;
  const isAlike =
    a.mode === b.mode &&
    a.mode !== "intersect" &&
    (a.shape.kind === "hole") === (b.shape.kind === "hole");
  return isAlike && isPrism(a) && isPrism(b) && !last.isRepeated && !next.isRepeated;
}

/** Parts a design's steps into stages. A body's first shape comes alone. */
export function stagesOf(job: Job, steps: readonly Step[]): Stage[] {
  const stages: Stage[] = [];
  const started = new Set(job.state.bodies.keys());
  let isOpen = false;
  for (const entry of entriesOf(steps, job.sourceOf)) {
    const stage = stages.at(-1);
    if (stage && isOpen && joins(stage.at(-1) as Entry, entry)) stage.push(entry);
    else stages.push([entry]);
    isOpen = started.has(entry.step.body);
    started.add(entry.step.body);
  }
  return stages;
}

/** Applies a stage to a job's state. What goes wrong is blamed on its feature. */
export async function applyStage(job: Job, stage: Stage): Promise<void> {
  const [first] = stage;
  const { step } = first;
  try {
    if (step.type === "shape")
      return await (isCopy(first) ? applyPattern : applyShapes)(job, stage as ShapeEntry[]);
    const held = await (runners[step.type] as Runner<Step>)(job, first);
    if (held) job.state.bodies.set(step.body, held);
    else job.state.bodies.delete(step.body);
  } catch (error) {
    throw placed(
      error instanceof Refusal
        ? kernelFault(`FreeCAD could not build it: ${error.message}`)
        : error,
      { feature: step.feature },
    );
  }
}

/** Applies all of a design's steps. */
export async function applySteps(job: Job, steps: readonly Step[]): Promise<void> {
  for (const stage of stagesOf(job, steps)) await applyStage(job, stage);
}

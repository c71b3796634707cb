import type { WorkOptions } from "@datumkit/core";
import { boundaryOf } from "../boundary/boundary.js";
import type { Built } from "../build.js";
import type { Diagnostic } from "../diagnostic.js";
import { stepsAsText } from "../engine/step-text.js";
import type { Shape, Step } from "../engine/steps.js";
import { type Bounds, unionOf } from "../geometry/bounds.js";
import { append, groupBy } from "../geometry/groups.js";
import { drawnExtents } from "../prediction/extents.js";
import type { Verdict } from "../requirements/check.js";
import { listed } from "../wording.js";
import { compareParts, describeDifference } from "./compare.js";

type Revised = Pick<Built, "plan" | "part">;

function editedFeatures(before: Revised, after: Revised): Set<string> {
  const [old, now] = [before, after].map(({ plan }) =>
    groupBy(plan.steps, ({ feature }) => feature),
  ) as [Map<string, Step[]>, Map<string, Step[]>];
  const ids = new Set([...old.keys(), ...now.keys()]);
  return new Set(
    [...ids].filter((id) => stepsAsText(old.get(id) ?? []) !== stepsAsText(now.get(id) ?? [])),
  );
}

function framesOf(shape: Shape): unknown[] {
  const placed = [
    ...("sketch" in shape ? [shape.sketch] : []),
    ...("sketches" in shape ? shape.sketches : []),
    ...("path" in shape ? shape.path : []),
  ];
  return placed.map(({ frame }) => frame);
}

/** Adds the features that follow an edited one, and gives the bodies that an edit acts on whole. */
function addDependents(edited: Set<string>, own: Revised, other: Revised): Set<string> {
  const [touched, whole] = [new Set<string>(), new Set<string>()];
  for (const step of own.plan.steps) {
    const { feature, body } = step;
    // A sketch follows its face. One that has jumped to another feature's face does not.
    const [here, there] = [own, other].map(({ part }) => part.frames.get(feature)?.of);
    const follows =
      (step.type === "frame" && here?.some((id) => edited.has(id) && there?.includes(id))) ||
      (step.type === "shape" &&
        framesOf(step.shape).some((frame) => edited.has(frame as string))) ||
      (step.type === "shape" && step.shape.kind === "body" && whole.has(step.shape.body)) ||
      (step.type === "shell" && touched.has(body));
    if (follows) edited.add(feature);
    if (step.type === "split" && step.above && (whole.has(body) || edited.has(feature)))
      whole.add(step.above);
    if (!edited.has(feature)) continue;
    touched.add(body);
    const isLocal =
      step.type === "shape"
        ? step.mode !== "intersect"
        : ["frame", "fillet", "chamfer"].includes(step.type);
    if (!isLocal) whole.add(body);
  }
  return whole;
}

/** A box around each use of an edited feature, and around each body that is edited whole. */
async function extentsOf(
  { plan, part }: Revised,
  edited: Set<string>,
  whole: Set<string>,
  work: WorkOptions,
): Promise<Bounds[]> {
  const [own, shared] = [new Map<string, Bounds[]>(), new Map<string, Bounds[]>()];
  for (const { patch, bounds } of (await boundaryOf(part, { ...work, needs: () => false })).faces) {
    if (whole.has(patch.body)) append(own, patch.body, bounds);
    const boxes = patch.origins.every(({ feature }) => edited.has(feature)) ? own : shared;
    for (const { feature, instance } of patch.origins) {
      if (edited.has(feature)) append(boxes, `${feature}\n${instance}`, bounds);
    }
  }
  // A face that has merged with another feature's is wider than the edit, so it is the last resort.
  const drawn = drawnExtents(plan.steps, edited, part);
  const merged = [...shared].filter(([key]) => !drawn.has(key.slice(0, key.indexOf("\n"))));
  return [...[...own, ...merged].map(([, boxes]) => unionOf(boxes)), ...[...drawn.values()].flat()];
}

/** Whether material has changed only at the features that were edited, and at what follows them. */
export async function checkUnchanged(
  before: Revised,
  after: Revised,
  work: WorkOptions,
): Promise<{ verdict: Verdict; diagnostics: Diagnostic[] }> {
  const edited = editedFeatures(before, after);
  const whole = new Set([
    ...addDependents(edited, before, after),
    ...addDependents(edited, after, before),
  ]);
  const excused = [
    ...(await extentsOf(after, edited, whole, work)),
    ...(await extentsOf(before, edited, whole, work)),
  ];
  const { differences } = await compareParts(before.part, after.part, { ...work, excused });
  if (differences.length === 0) return { verdict: "pass", diagnostics: [] };
  const features = [...new Set(differences.flatMap((one) => one.features))];
  const dressings = new Set(
    after.plan.steps.filter(({ type }) => type !== "shape").map(({ feature }) => feature),
  );
  const diagnostic: Diagnostic = {
    code: "side-effect",
    severity: "warning",
    feature: features.find((id) => dressings.has(id)) ?? features.at(-1),
    message: `Material changed away from what was edited, at ${listed(features, 6)}: ${listed(differences.map(describeDifference), 3, "; ")}.`,
    hint: 'It is saved. If that was not meant, undo it; a selector may now match something else, which "of" and "count" prevent.',
  };
  return { verdict: "fail", diagnostics: [diagnostic] };
}

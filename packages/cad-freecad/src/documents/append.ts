import type { Plan, ReadSource } from "@datumkit/cad";
import {
  type Diagnostic,
  Fault,
  fault,
  IDENTITY,
  invalid,
  listed,
  type Step,
} from "@datumkit/cad/engine";
import { checkUnchanged } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import { isSamePlace } from "../body/probe.js";
import type { Facts } from "../bridge/protocol.js";
import { outcomeOf } from "../engine/builder.js";
import { survey } from "../engine/support.js";
import { partOf } from "../part/part.js";
import { applyStage, stagesOf } from "../steps/index.js";
import { drawLooseSketches } from "../tree/finish.js";
import { Job } from "../tree/job.js";
import { type Held, opened, type Stack } from "../tree/stack.js";
import { earlierFor } from "./earlier.js";
import { containerOf, handOver } from "./hand-over.js";
import { checkedAs, needsHistory, planOn } from "./measuring.js";
import type { OpenDocument } from "./open-document.js";

type Feature = Record<string, unknown>;

/** What appending is given. */
export interface Addition {
  features: readonly Feature[];
  /** Of these, only those about the number of solids count here. */
  requirements: readonly Feature[];
  sources: ReadSource;
}

/** The PartDesign bodies that have no solid yet, by label. */
const emptyBodiesOf = ({ facts }: OpenDocument) =>
  new Map(
    facts.filter(({ members, solids }) => members && !solids).map((item) => [item.label, item]),
  );

// In a design a feature's body is "main" unless it says otherwise. Here it is the only one.
function inTheirBodies(document: OpenDocument, features: readonly Feature[]): Feature[] {
  const names = [...document.finals.keys(), ...emptyBodiesOf(document).keys()];
  const { links } = document;
  return features.map((feature) => {
    const { body, op, of, face, mode, id } = feature;
    const place = { feature: String(id) };
    const link = links.find(({ label }) => label === body);
    if (link)
      throw invalid(
        `"${body}" is a link.`,
        `Edit "${document.get(link.linksTo)?.label}", where that is itself. Its links follow.`,
        place,
      );
    const like =
      !names.includes(String(body)) &&
      names.find((name) => name.toLowerCase() === String(body).toLowerCase());
    if (like)
      throw invalid(
        `There is no body "${body}", but there is "${like}".`,
        "Write that, or give a new body another name.",
        place,
      );
    if (body !== undefined || names.length === 0 || (op === "insert" && !mode) || of)
      return feature;
    const user = features.find((other) =>
      [other.sketch, other.sketches, other.path].flat().includes(id),
    );
    if (names.length === 1 || (op === "sketch" && user?.body))
      return { ...feature, body: (op === "sketch" && user?.body) || names[0] };
    if (op === "sketch" && !face && user) return feature;
    throw invalid(
      `${document.name} has several bodies.`,
      `Give "body": one of ${listed(names, 20)}, or a new name.`,
      place,
    );
  });
}

async function stackOf(document: OpenDocument, item: Facts): Promise<Stack> {
  const { name, placement = IDENTITY, allowsPieces = false } = item;
  const layers = document.layersOf(item).map((layer) => ({
    name: layer.name,
    body: () => document.bodyOf({ ...layer, placement }),
    isAdrift: false,
  }));
  return {
    name,
    origin: await document.bench.tell("origin_of", { body: name }),
    place: placement,
    allowsPieces,
    layers,
  };
}

/** Whether a step makes a feature of the body's own, as opposed to an object that uses the body. */
const staysInside = (step: Step) =>
  step.type === "shape"
    ? step.mode !== "intersect" &&
      !["step", "mesh", "part", "body", "thread"].includes(step.shape.kind) &&
      !("draft" in step.shape && step.shape.draft)
    : !["transform", "remove"].includes(step.type) &&
      !(step.type === "shell" && step.open.length === 0) &&
      !(step.type === "split" && step.above);

async function heldOf(
  document: OpenDocument,
  item: Facts,
  steps: readonly Step[],
  isTraced: boolean,
): Promise<Held> {
  const broken = document.brokenIn(item);
  if (broken)
    throw fault(
      "broken-body",
      `"${item.label}" cannot be recomputed, because of "${broken.label}": ${broken.problem}`,
      "Mend or remove that first. Other bodies can be edited.",
    );
  const held = {
    body: await (isTraced ? document.tracedBodyOf(item) : document.bodyOf(item)),
    object: item.name,
    place: item.placement,
  };
  const isApart = !isSamePlace(await containerOf(document, item), IDENTITY);
  // What uses an object takes no notice of where its container is.
  if (isApart && !(item.members && steps.every(staysInside)))
    return opened(document.bench, held, `${item.label} placed`);
  return item.members ? { ...held, stack: await stackOf(document, item) } : held;
}

const only = (plan: Plan, bodies: ReadonlySet<string>, steps = plan.steps): Plan => ({
  ...plan,
  steps: steps.filter(({ body }) => bodies.has(body)),
  bodies: plan.bodies.filter(({ name }) => bodies.has(name)),
  requirements: plan.requirements.filter(({ body }) =>
    body ? bodies.has(body) : plan.bodies.every(({ name }) => bodies.has(name)),
  ),
});

/** Adds features to a document. Gives by how much each changed the volume, and what there is to say of them. */
export async function append(
  document: OpenDocument,
  { features: given, requirements, sources }: Addition,
  work: WorkOptions,
) {
  const { bench, finals } = document;
  const features = inTheirBodies(document, given);
  const { earlier, setup } = await earlierFor(document, features);
  const { plan, sheet } = await planOn(
    document,
    { features, requirements: requirements.filter(({ check }) => check === "solids") },
    finals,
    { sources, earlier },
  );
  const [base, steps] = [plan.steps.slice(0, finals.size), plan.steps.slice(finals.size)];
  const touched = new Set([
    ...features.map(({ body }) => String(body)),
    ...steps.flatMap((step) => [
      step.body,
      ...(step.type === "shape" && step.shape.kind === "body" ? [step.shape.body] : []),
      ...(step.type === "split" && step.above ? [step.above] : []),
    ]),
  ]);

  const empty = new Map<string, Stack>();
  for (const [name, item] of emptyBodiesOf(document))
    if (touched.has(name)) empty.set(name, await stackOf(document, item));
  const job = new Job({ ...setup, bench, plan, empty, names: sheet.names, followsFaces: true });
  const isTraced = needsHistory(features.map(({ of: _repeated, ...rest }) => rest));
  for (const [name, item] of finals) {
    if (touched.has(name))
      job.state.bodies.set(
        name,
        await heldOf(
          document,
          item,
          steps.filter(
            (step) =>
              step.body === name || JSON.stringify(step).includes(`"body":${JSON.stringify(name)}`),
          ),
          isTraced,
        ),
      );
  }
  const before = outcomeOf({ job });
  const volume = () =>
    [...job.state.bodies.values()].reduce((sum, { body }) => sum + body.volume, 0);
  const changes: Record<string, number> = {};
  for (const stage of stagesOf(job, steps)) {
    const was = volume();
    const { feature } = stage[0].step;
    await applyStage(job, stage);
    const name =
      stage.length > 1 && stage.at(-1)?.step.feature !== feature
        ? `${feature} to ${stage.at(-1)?.step.feature}`
        : feature;
    if (stage[0].step.type !== "frame") changes[name] = (changes[name] ?? 0) + volume() - was;
  }
  await drawLooseSketches(job);

  const diagnostics: Diagnostic[] = [...plan.diagnostics, ...survey(plan)];
  if (steps.length > 0) {
    const outcome = outcomeOf({ job, sheet });
    const after = await checkedAs(document, only(plan, touched), outcome, work);
    const faults = after.diagnostics.filter(
      ({ code, severity }) => severity === "error" && code !== "invalid-solid",
    );
    if (faults.length > 0 || !after.part) throw new Fault(faults);
    diagnostics.push(...(outcome.diagnostics ?? []));
    const was = { plan: only(plan, touched, base), part: partOf((run) => run(bench), before) };
    const [moved] =
      before.bodies.size > 0 ? (await checkUnchanged(was, after, work)).diagnostics : [];
    if (moved)
      throw fault(
        "side-effect",
        moved.message,
        "FreeCAD recomputes the document differently from how it was saved. Recompute and save it in FreeCAD, and try again.",
      );
  }
  const pieces = new Map<string, number>();
  for (const [name, { body }] of job.state.bodies) {
    diagnostics.push(
      ...(await handOver(
        document,
        job,
        name,
        finals.get(name) ?? emptyBodiesOf(document).get(name),
      )),
    );
    document.expect(job.held(name).object, body);
    pieces.set(name, body.solids.length);
  }
  return { changes, diagnostics, pieces };
}

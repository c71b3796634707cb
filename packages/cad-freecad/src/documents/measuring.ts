import type { Built } from "@datumkit/cad";
import {
  type BuildResult,
  buildPlan,
  designNameOf,
  type Earlier,
  type Plan,
  type PlanOptions,
  planDesign,
} from "@datumkit/cad";
import { type Engine, Fault, invalid } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Body } from "../body/body.js";
import type { Facts } from "../bridge/protocol.js";
import { type Outcome, partOf } from "../part/part.js";
import { isOwn, type OpenDocument } from "./open-document.js";
import { parametersOf, scopeOf } from "./parameters.js";
import { stepOf } from "./read.js";

/** The document is open already, so its steps need no bytes. */
export const HERE = { name: "the document", bytes: new Uint8Array(), hash: "" };

/** Whether a request chooses faces or edges by the feature that made them. */
export const needsHistory = (request: unknown) => /"of":/.test(JSON.stringify(request) ?? "");

/** Plans what is to be added to a document or asked of it. Its objects and parameters can be named. */
export async function planOn(
  document: OpenDocument,
  design: object,
  bodies: ReadonlyMap<string, Facts>,
  { earlier = [], ...options }: Pick<PlanOptions, "sources" | "earlier"> = {},
) {
  const { written, sheet } = scopeOf(await parametersOf(document));
  const base = [...bodies].map(([body, { name }]) => stepOf(HERE, body, name));
  const ids = [...document.facts.filter(isOwn).map(({ label }) => label), ...bodies.keys()];
  const known = [...ids.map((id): Earlier => ({ id })), ...earlier];
  const plan = await planDesign(
    { name: designNameOf(document.name), parameters: written, ...design },
    { ...options, base, earlier: known },
  );
  return { plan, sheet };
}

/** Runs every check of a plan on bodies that are there already. */
export function checkedAs(
  { bench, engine }: OpenDocument,
  plan: Plan,
  outcome: Outcome,
  work: WorkOptions,
): Promise<BuildResult> {
  const part = partOf((job) => job(bench), outcome);
  const build: Engine["build"] = async (steps, how) =>
    steps === plan.steps ? part : engine.build(steps, how);
  return buildPlan(
    plan,
    { name: engine.name, version: engine.version, build, close: async () => {} },
    work,
  );
}

/** A document's solids as they are shown, as a part that has been checked. */
export async function builtOf(
  document: OpenDocument,
  { requirements = [] as unknown[], isTraced = false },
  work: WorkOptions,
): Promise<Built> {
  const bodies = new Map<string, Body>();
  for (const [name, item] of document.shown)
    bodies.set(name, await (isTraced ? document.tracedBodyOf(item) : document.bodyOf(item)));
  if (bodies.size === 0)
    throw invalid(`${document.name} holds no solid.`, "Add one, such as a box.");
  const result = await checkedAs(
    document,
    (await planOn(document, { requirements }, document.shown)).plan,
    { bodies, frames: new Map() },
    work,
  );
  if (result.part) return result;
  throw new Fault(result.diagnostics);
}

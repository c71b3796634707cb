import { expectValid, FOLD_HINT, type Mode, type Origin } from "@datumkit/cad/engine";
import type { Body, Form } from "../body/body.js";
import { descend, type Lineage } from "../body/lineage.js";
import { checked, expectNoCrossing } from "../body/soundness.js";
import type { Maker, Operand } from "../shapes/maker.js";
import { type Bench, isKernelFault, type Made } from "../tree/bench.js";
import type { Job } from "../tree/job.js";
import { type Held, withTip } from "../tree/stack.js";
import { type Effects, expectNoLostSolid, expectSomethingLeft, judged } from "./effects.js";
import { type Tool, toolsOf } from "./tool.js";

/** How a shape meets which body. */
export interface Meeting {
  body: string;
  mode: Mode;
  /** Whether the kernel may build the shape though it folds over itself. */
  canFold?: boolean;
  /** Whether it may rightly be several solids. */
  isBrought?: boolean;
}

/** What has come of it. */
export interface Met extends Pick<Effects, "traces"> {
  held: Held;
  tools: Tool[];
  /** The PartDesign feature, if it is one of the body's own. */
  feature?: string;
}

/** These say so when their result is in pieces. */
export const FRANK = /::(Pad|Pocket)$/;
const BOOLEANS = { add: "Part::Fuse", cut: "Part::Cut", intersect: "Part::Common" };

const refined = new WeakMap<Made, boolean>();

// Setting a property has the feature recomputed, even to the value that it has.
async function refine(bench: Bench, made: Made, Refine: boolean): Promise<void> {
  if (made.has.has("Refine") && refined.get(made) !== Refine)
    await bench.set(made.name, { Refine });
  refined.set(made, Refine);
}

/** Recomputes an object, and reads its shape. Merging faces sometimes breaks a result that was sound without. */
export async function settled(
  bench: Bench,
  made: Made,
  lineage: Lineage,
  { merges = true, hint = undefined as string | undefined } = {},
): Promise<Body> {
  const { name } = made;
  const read = async (Refine: boolean) => {
    await refine(bench, made, Refine);
    await bench.compute(name, hint);
    return checked(bench.ask, descend(await bench.formOf(name, { hint }), lineage));
  };
  // It can also spoil a swept face in a way that shows only at the next boolean.
  const isSwept = [
    ...(lineage.before?.faces ?? []),
    ...(lineage.faces ?? []).map(({ face }) => face),
  ].some((face) => face.probe(({ kind }) => kind === "spline"));
  if (!merges || isSwept) return read(false);
  const body = await read(true);
  return !body.isValid && lineage.before?.isValid ? read(false) : body;
}

/** Where the faces of a boolean's result come from. */
export function lineageOf(before: Body, tools: readonly Tool[]): Lineage {
  const faces = tools.flatMap(({ faces, mode }) =>
    faces.map((face) => ({ face, way: mode === "cut" ? -1 : 1 })),
  );
  return { before, faces, origin: { ...(tools[0] as Tool).origin } };
}

async function alone(
  { ask }: Bench,
  form: Form,
  maker: Maker,
  { canFold }: Meeting,
): Promise<Body> {
  const origin = maker.origins[0] as Origin;
  const body = descend(form, { originsOf: maker.originsOf, origin });
  if (canFold) {
    expectValid(undefined, await checked(ask, body), FOLD_HINT);
    await expectNoCrossing(ask, body, origin.feature, FOLD_HINT);
  }
  if (body.solids.length === 0) expectValid(undefined, body);
  return body;
}

async function meetInline(job: Job, maker: Maker, meeting: Meeting): Promise<Met | undefined> {
  const { bench } = job;
  const { mode } = meeting;
  if (!maker.inline || mode === "intersect") return undefined;
  const { stack, body: before } = await job.open(meeting.body, maker.origins[0]?.feature as string);
  if (!stack.allowsPieces && before.solids.length > 1) return undefined;
  const made = await maker.inline({ bench, stack }, mode);
  // Merging is slow on crowded faces, and a hole seldom leaves any to merge.
  const merges = !made.type.endsWith("Hole");
  await refine(bench, made, merges);
  await bench.compute(made.name);
  const tools = toolsOf(
    await alone(bench, await bench.formOf(made.name, { tool: true }), maker, meeting),
    mode,
  );
  const after = await settled(bench, made, lineageOf(before, tools), { merges });
  if (!stack.allowsPieces && !FRANK.test(made.type))
    await expectNoLostSolid(bench.ask, before, after, tools);
  const { body, traces } = await judged(bench.ask, before, after, tools);
  return { held: withTip(bench, stack, made.name, body), tools, traces, feature: made.name };
}

async function operandOf(
  { bench, setup, state }: Job,
  maker: Maker,
  { body }: Meeting,
): Promise<Operand> {
  const stack = state.bodies.has(body) ? undefined : setup.empty?.get(body);
  if (!stack || !maker.inline) return maker.aside(bench);
  return { object: stack.name, stack, tip: (await maker.inline({ bench, stack }, "add")).name };
}

async function meetAside(job: Job, maker: Maker, meeting: Meeting): Promise<Met> {
  const { bench } = job;
  const { mode, isBrought } = meeting;
  const count = bench.made.length;
  const { object, stack, tip } = await operandOf(job, maker, meeting);
  await bench.compute(object);
  const own = await alone(bench, await bench.formOf(object), maker, meeting);
  const tools = toolsOf(own, mode);
  if (!job.state.bodies.has(meeting.body)) {
    await checked(bench.ask, own);
    if (!isBrought) expectValid(undefined, own);
    const raisedBy = tools.slice(1, 2).map(({ origin }) => ({ ...origin, mode }));
    const body = own.withPieces(isBrought ? { assumed: tools.length } : { raisedBy });
    const held = stack && tip ? withTip(bench, stack, tip, body) : { body, object };
    return { held, tools, traces: new Map(), feature: maker.inline && tip };
  }
  const { body: before, object: base } = job.held(meeting.body);
  // The boolean is what does the feature's work, so it gets the name.
  for (const { name, label } of bench.made.slice(count))
    if (label === maker.label) await bench.set(name, { Label: `${label} form` });
  const made = await bench.add(BOOLEANS[mode], maker.label, undefined, {
    Base: { link: base },
    Tool: { link: object },
  });
  const after = await settled(bench, made, lineageOf(before, tools)).catch(async (error) => {
    if (isKernelFault(error)) await expectSomethingLeft(bench.ask, before, tools);
    throw error;
  });
  const { body, traces } = await judged(bench.ask, before, after, tools);
  const assumed =
    body.pieces.assumed + (isBrought && mode === "add" ? tools.length - maker.origins.length : 0);
  return { held: { body: body.withPieces({ assumed }), object: made.name }, tools, traces };
}

/** Meets a body with a shape: as a feature of it where FreeCAD can, and else by a boolean. */
export async function meet(job: Job, maker: Maker, meeting: Meeting): Promise<Met> {
  const inline =
    job.state.bodies.has(meeting.body) &&
    (await job.bench.attempt(() => meetInline(job, maker, meeting)));
  return inline || meetAside(job, maker, meeting);
}

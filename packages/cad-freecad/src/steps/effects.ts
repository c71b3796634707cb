import {
  type Bounds,
  emptyFault,
  encloses,
  expectPlausibleVolume,
  expectValid,
  Fault,
  grown,
  idleFault,
  kernelFault,
  type Mode,
  overlaps,
  sizeOf,
  tracesOf,
  type Vec3,
} from "@datumkit/cad/engine";
import { type Body, makeSolids } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import type { Ask } from "../bridge/channel.js";
import type { Recipe } from "../bridge/protocol.js";
import type { Tool } from "./tool.js";

/** Less than this many cubic millimetres is no effect. */
const NO_VOLUME = 1e-9;
const MOST_REPORTED = 10;
const BOOLEANS = { add: "fuse", cut: "cut", intersect: "common" } as const;

/** What plain booleans make of a body and some tools. */
function plainly(before: Body, tools: readonly Tool[]): Recipe {
  let recipe = before.recipe;
  for (const [index, { mode, form }] of tools.entries()) {
    if (mode === tools[index - 1]?.mode) (recipe as unknown[]).push(form.recipe);
    else recipe = [BOOLEANS[mode], recipe, form.recipe];
  }
  return recipe;
}

// A face of its own in the result proves that a tool did something. One without may still have,
// if later tools covered its work or its faces merged, so it is tried by itself.
async function hasEffect(
  ask: Ask,
  before: Body,
  tools: readonly Tool[],
  tool: Tool,
): Promise<boolean> {
  const earlier = tools
    .slice(0, tools.indexOf(tool))
    .filter(({ bounds }) => overlaps(bounds, tool.bounds));
  const changed = await makeSolids(ask, [
    tool.mode === "cut" ? "common" : "cut",
    tool.form.recipe,
    plainly(before, earlier),
  ]);
  return changed.some(({ mass }) => Math.abs(mass.amount) > NO_VOLUME);
}

/** Throws if the tools leave nothing of a body, which FreeCAD only calls a failure. */
export async function expectSomethingLeft(
  ask: Ask,
  before: Body,
  tools: readonly Tool[],
): Promise<void> {
  const last = tools.at(-1) as Tool;
  if (last.mode !== "add" && (await makeSolids(ask, plainly(before, tools))).length === 0)
    throw emptyFault(last, last.mode);
}

/** Before 1.0, some features keep one solid of their result and drop the others without a word. */
export async function expectNoLostSolid(
  ask: Ask,
  before: Body,
  after: Body,
  tools: readonly Tool[],
): Promise<void> {
  const traces = tracesOf(after.faces, tools);
  // A hole that has material all round it has parted nothing.
  const isRinged = (tool: Tool) =>
    tool.mode === "cut" &&
    traces
      .get(tool)
      ?.every(({ surface: { axis, concave } }) => concave && axis && axis.arc > 360 - 1e-6);
  if (tools.every(isRinged)) return;
  if ((await makeSolids(ask, plainly(before, tools))).length !== after.solids.length)
    throw kernelFault("FreeCAD dropped a piece of the body.");
}

// What goes through all is far longer than the body, so its own middle would say nothing.
function nearBody({ bounds }: Tool, { bounds: body }: Body): Bounds {
  const isLonger = (axis: number) =>
    (sizeOf(bounds)[axis] as number) > 2 * (sizeOf(body)[axis] as number);
  const corner = (end: "min" | "max") =>
    bounds[end].map((part, axis) => (isLonger(axis) ? body[end][axis] : part)) as Vec3;
  return { min: corner("min"), max: corner("max") };
}

/** A body that tools have met, and for each tool the faces that come from it alone. */
export interface Effects {
  body: Body;
  traces: Map<Tool, FaceRecord[]>;
}

/** Proves that a result is sound and that each tool had an effect. */
export async function judged(
  ask: Ask,
  before: Body,
  after: Body,
  tools: readonly Tool[],
): Promise<Effects> {
  const [first] = tools as [Tool];
  const mode: Mode = first.mode;
  if (after.solids.length === 0) await expectSomethingLeft(ask, before, tools);
  expectValid(before, after);
  if (
    tools.every((tool) => tool.mode !== "add") &&
    !encloses(grown(before.bounds, 1e-3), after.bounds)
  )
    throw kernelFault("The kernel's result is larger than the body that it was cut from.");
  const traces = tracesOf(after.faces, tools);
  const idle =
    mode === "intersect" && before.volume - after.volume <= 1e-9 * before.volume ? [first] : [];
  for (const tool of mode === "intersect" ? [] : tools) {
    if (
      idle.length < MOST_REPORTED &&
      !traces.has(tool) &&
      !(await hasEffect(ask, before, tools, tool))
    )
      idle.push(tool);
  }
  if (idle.length > 0)
    throw new Fault(
      idle.flatMap(
        (tool) =>
          idleFault(before, { ...tool, bounds: nearBody(tool, before) }, tool.mode).diagnostics,
      ),
    );
  if (tools.every((tool) => tool.mode === mode)) expectPlausibleVolume(before, after, tools, mode);
  return {
    body: after.withPieces(
      after.piecesAfter(
        before,
        tools.map(({ origin }) => origin),
        mode,
      ),
    ),
    traces,
  };
}

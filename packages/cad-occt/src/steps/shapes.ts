import {
  canFold,
  expectValid,
  FOLD_HINT,
  isBrought,
  layersOf,
  type Origin,
  type PlacedHole,
  placeHole,
  reachOfCopies,
  type StepOf,
  transformHole,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { descend } from "../body/lineage.js";
import type { Scope } from "../kernel/scope.js";
import type { Blank, ShapeContext } from "../shapes/blank.js";
import { blanksOf } from "../shapes/index.js";
import { combine } from "./combine.js";
import { cutHoles } from "./holes.js";
import { blame, expectNoCrossing, isKernelFault } from "./soundness.js";
import { edgesOf, type Tool, toolOf } from "./tool.js";

type ShapeStep = StepOf<"shape">;
type Use = Tool | PlacedHole;

/** A step, with a tool or hole for each solid of each of its placements. */
interface Prepared {
  step: ShapeStep;
  placements: Use[][];
}

function expectSoundBlank(scope: Scope, { shape }: Blank, feature: string): void {
  const alone = descend(scope, shape, { origin: { feature } });
  expectValid(undefined, alone, FOLD_HINT);
  expectNoCrossing(scope, alone, feature, FOLD_HINT);
}

function prepare(
  scope: Scope,
  step: ShapeStep,
  before: Body | undefined,
  context: Omit<ShapeContext, "reach">,
): Prepared {
  const { shape, feature } = step;
  const bounds = before?.bounds ?? { min: [0, 0, 0], max: [0, 0, 0] };
  const originOf = (instance?: number): Origin => (instance ? { feature, instance } : { feature });
  if (shape.kind === "hole") {
    const placements = step.placements.map(({ transform, instance }) => [
      placeHole(transformHole(shape, transform), originOf(instance), bounds),
    ]);
    return { step, placements };
  }
  const copies = step.placements.map(({ transform }) => transform);
  const reach = (from: Vec3, direction: Vec3) => reachOfCopies(bounds, copies, from, direction);
  const blanks = blanksOf(scope, shape, { ...context, reach });
  if (canFold(shape)) for (const blank of blanks) expectSoundBlank(scope, blank, feature);
  const placements = step.placements.map(({ transform, instance }) =>
    blanks.map((blank) => toolOf(scope, blank, transform, originOf(instance), !("body" in shape))),
  );
  return { step, placements };
}

function start(scope: Scope, tools: Tool[], { shape }: ShapeStep): Body {
  const { origin } = tools[0] as Tool;
  const body = descend(
    scope,
    scope.assemble(
      "Compound",
      tools.map((tool) => tool.shape),
    ),
    {
      faces: tools.flatMap(({ faces }) => faces),
      edges: tools.flatMap((tool) => edgesOf(scope, tool)),
      origin,
    },
  );
  if (isBrought(shape)) return body.withPieces({ assumed: body.solids.length });
  expectValid(undefined, body);
  return body.withPieces({ raisedBy: body.solids.length > 1 ? [{ ...origin, mode: "add" }] : [] });
}

function apply(scope: Scope, before: Body | undefined, layer: readonly Prepared[]): Body {
  const [{ step, placements }] = layer as [Prepared];
  if (!before) {
    const [first, ...others] = placements as Tool[][];
    const body = start(scope, first ?? [], step);
    return others.length > 0 ? combine(scope, body, others.flat(), "add").body : body;
  }
  if (step.mode === "intersect") {
    return (placements as Tool[][]).reduce(
      (body, tools) => combine(scope, body, tools, "intersect").body,
      before,
    );
  }
  const uses = layer.flatMap((one) => one.placements.flat());
  const tools = uses.filter((use) => "shape" in use);
  if (step.mode === "cut")
    return cutHoles(
      scope,
      before,
      uses.filter((use) => "hole" in use),
      tools,
    );
  const brought = layer.filter((one) => isBrought(one.step.shape)).flatMap((one) => one.placements);
  const assumed = brought.reduce((sum, solids) => sum + solids.length - 1, before.pieces.assumed);
  return combine(scope, before, tools, "add").body.withPieces({ assumed });
}

function applyAndBlame(scope: Scope, before: Body | undefined, layer: readonly Prepared[]): Body {
  try {
    return apply(scope, before, layer);
  } catch (error) {
    if (layer.length === 1 || !isKernelFault(error))
      throw blame(error, (layer[0] as Prepared).step.feature);
    // The kernel does not say which tool it failed on, so halve the layer until one is left.
    const half = Math.ceil(layer.length / 2);
    return applyAndBlame(
      scope,
      applyAndBlame(scope, before, layer.slice(0, half)),
      layer.slice(half),
    );
  }
}

/** Whether a step may share a run with the one before it. */
export function joinsRun(last: ShapeStep, next: ShapeStep): boolean {
  const isAlike = last.body === next.body && last.mode === next.mode;
  return isAlike && next.mode !== "intersect" && next.shape.kind !== "body";
}

/** Applies a run of shapes that meet one body in one way. A body's first shape comes alone. */
export function applyShapes(
  scope: Scope,
  before: Body | undefined,
  run: readonly ShapeStep[],
  context: Omit<ShapeContext, "reach">,
): Body {
  const prepared = run.map((step) => {
    try {
      return prepare(scope, step, before, context);
    } catch (error) {
      throw blame(error, step.feature);
    }
  });
  const [first = [], ...later] = layersOf(prepared, ({ placements }) => placements.flat());
  return later.reduce(
    (body, layer) => applyAndBlame(scope, body, layer),
    applyAndBlame(scope, before, first),
  );
}

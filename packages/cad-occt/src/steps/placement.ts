import {
  type Bounds,
  coverOf,
  expectValid,
  Fault,
  type Frame,
  isSimilarity,
  missedFault,
  type StepOf,
  sizeOf,
} from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { descend, historyOf } from "../body/lineage.js";
import type { Scope } from "../kernel/scope.js";
import type { Blank } from "../shapes/blank.js";
import { box } from "../shapes/primitives.js";
import { combine } from "./combine.js";
import { isKernelFault } from "./soundness.js";
import { stretch } from "./stretch.js";
import { type Tool, toolOf } from "./tool.js";

/** Moves, turns, mirrors or scales a body. */
export function transform(scope: Scope, before: Body, step: StepOf<"transform">): Body {
  if (!isSimilarity(step.transform)) return stretch(scope, before, step);
  const maker = scope.transformer(before.shape, step.transform);
  const [shape, history] = [scope.keep(maker.Shape()), historyOf(scope, maker)];
  const body = descend(scope, shape, { before, history, origin: { feature: step.feature } });
  expectValid(before, body);
  return body;
}

/** A block that covers all of a box that lies above a plane. */
export function halfSpace(scope: Scope, bounds: Bounds, plane: Frame, feature: string): Tool {
  const cover = coverOf(bounds, plane);
  const [block] = box(scope, { kind: "box", at: cover.min, size: sizeOf(cover) }) as [Blank];
  return toolOf(scope, { ...block, roles: block.roles.map(() => "cut") }, plane, { feature });
}

/** What lies below a plane. There must be material on both sides of it. */
export function below(scope: Scope, before: Body, plane: Frame, feature: string): Body {
  try {
    return combine(scope, before, [halfSpace(scope, before.bounds, plane, feature)], "cut").body;
  } catch (error) {
    if (!(error instanceof Fault) || isKernelFault(error)) throw error;
    throw missedFault(before);
  }
}

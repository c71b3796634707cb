import {
  along,
  type Bounds,
  centerOf,
  dot,
  Fault,
  type FoundFrame,
  type Frame,
  fault,
  frameOf,
  isParallel,
  isSimilarity,
  norm,
  type StepOf,
  selectFaces,
  show,
  sizeOf,
  subtract,
  toLocal,
} from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { descend, historyOf } from "../body/lineage.js";
import { BodyTopology } from "../body/topology.js";
import type { Scope } from "../kernel/scope.js";
import type { Blank } from "../shapes/blank.js";
import { box } from "../shapes/primitives.js";
import { combine } from "./combine.js";
import { expectValid, isKernelFault } from "./soundness.js";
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
  const reach = norm(sizeOf(bounds));
  const [x, y, z] = toLocal(plane, centerOf(bounds));
  const [block] = box(scope, {
    kind: "box",
    at: [x - reach, y - reach, 0],
    size: [2 * reach, 2 * reach, reach + Math.abs(z)],
  }) as [Blank];
  return toolOf(scope, { ...block, roles: block.roles.map(() => "cut") }, plane, { feature });
}

/** What lies below a plane. There must be material on both sides of it. */
export function below(scope: Scope, before: Body, plane: Frame, feature: string): Body {
  try {
    return combine(scope, before, [halfSpace(scope, before.bounds, plane, feature)], "cut").body;
  } catch (error) {
    if (!(error instanceof Fault) || isKernelFault(error)) throw error;
    const { min, max } = before.bounds;
    const hint = `Move it: the body spans ${show(min)} to ${show(max)}.`;
    throw fault("no-effect", "The plane does not pass through the body.", hint);
  }
}

/** The plane of a sketch on a face, with its origin nearest to the world's. */
export async function frameOnFace(body: Body, step: StepOf<"frame">): Promise<FoundFrame> {
  const topology = new BodyTopology([[step.body, body]]);
  const faces = (await selectFaces(topology, [step.face])).map((index) => topology.face(index));
  const { point, normal } = (faces[0] as FaceRecord).surface;
  const isInPlane = ({ surface }: FaceRecord) =>
    surface.type === "plane" &&
    isParallel(surface.normal, normal) &&
    dot(surface.normal, normal) > 0 &&
    Math.abs(dot(subtract(surface.point, point), normal)) < 1e-6;
  if (!faces.every(isInPlane)) {
    // Asking for one face gives the usual list of candidates.
    await selectFaces(topology, [{ ...step.face, count: 1 }]);
    throw fault(
      "selector-mismatch",
      "A sketch needs a flat face.",
      'Select one by "facing", or give a "plane".',
    );
  }
  const frame = frameOf(along([0, 0, 0], normal, dot(point, normal) + step.offset), normal);
  const of = new Set(faces.flatMap(({ origins }) => origins.map(({ feature }) => feature)));
  return { frame, of: [...of] };
}

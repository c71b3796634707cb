import {
  along,
  dot,
  expectDraftable,
  extrusionRoles,
  FOLD_HINT,
  type Frame,
  fault,
  kernelFault,
  type Region,
  radians,
  type ShapeOf,
  scale,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { surfaceOf } from "../body/probe.js";
import { runBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, type ShapeContext } from "./blank.js";
import { faceOf } from "./wires.js";

/** Pushes a face along a vector. */
export function prism(scope: Scope, face: TopoDS_Shape, vector: Vec3): TopoDS_Shape {
  return scope.made(new scope.oc.BRepPrimAPI_MakePrism(face, scope.vector(vector), true, true));
}

function drafted(scope: Scope, region: Region, frame: Frame, length: number, draft: number) {
  expectDraftable(region, length, draft);
  const direction = scale(frame.z, Math.sign(length));
  const straight = prism(scope, faceOf(scope, region, frame), scale(frame.z, length));
  const maker = scope.keep(new scope.oc.BRepOffsetAPI_DraftAngle(straight));
  const [pull, neutral] = [scope.direction(direction), scope.plane(frame)];
  for (const face of scope.explore(straight, "FACE").map((shape) => scope.face(shape))) {
    if (Math.abs(dot(surfaceOf(scope, face).normal, direction)) > 0.5) continue;
    maker.Add(face, pull, radians(draft), neutral, true);
    if (!maker.AddDone()) throw kernelFault("The kernel cannot give a side that draft.", FOLD_HINT);
  }
  maker.Build(scope.kernel.progress);
  if (!maker.IsDone())
    throw fault(
      "self-crossing",
      "With this draft its sides meet before its end.",
      "Use less draft or less length.",
    );
  return scope.keep(maker.Shape());
}

export function extrusion(
  scope: Scope,
  shape: ShapeOf<"extrusion">,
  context: ShapeContext,
): Blank[] {
  const frame = context.frame(shape.sketch.frame);
  const extent = (length: number | "through", sign: number) =>
    sign * (length === "through" ? context.reach(frame.origin, scale(frame.z, sign)) : length);
  const [forward, backward] = [extent(shape.forward, 1), extent(shape.backward, -1)];
  const isBothWays = forward !== 0 && backward !== 0;
  const roleOf = extrusionRoles(shape, frame);

  const solidOf = (region: Region): TopoDS_Shape => {
    if (shape.draft === 0) {
      const base = { ...frame, origin: along(frame.origin, frame.z, backward) };
      return prism(scope, faceOf(scope, region, base), scale(frame.z, forward - backward));
    }
    const half = (length: number) => drafted(scope, region, frame, length, shape.draft);
    if (!isBothWays) return half(forward + backward);
    return scope.keep(runBoolean(scope, "add", [half(forward)], [half(backward)]).Shape());
  };
  return shape.sketch.profile.regions.map((region) => blankOf(scope, solidOf(region), roleOf));
}

import {
  along,
  dot,
  type Frame,
  fault,
  type Region,
  radians,
  type ShapeOf,
  scale,
  show,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { describeSurface } from "../body/surface.js";
import { runBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, rolesAlong, type ShapeContext } from "./blank.js";
import { faceOf } from "./wires.js";

/** Pushes a face along a vector. */
export function prism(scope: Scope, face: TopoDS_Shape, vector: Vec3): TopoDS_Shape {
  return scope.made(new scope.oc.BRepPrimAPI_MakePrism(face, scope.vector(vector), true, true));
}

function drafted(scope: Scope, region: Region, frame: Frame, length: number, draft: number) {
  // Past its apex a cone opens again, and the kernel takes that for a sound solid.
  const run = Math.abs(length) * Math.tan(radians(draft));
  for (const curve of [region.outer, ...region.holes].flat()) {
    if (curve.type !== "arc" || curve.radius >= Math.sign(curve.sweep) * run - 1e-9) continue;
    throw fault(
      "self-crossing",
      `The draft moves each side by ${show(Math.abs(run))}, which is more than a radius of ${show(curve.radius)}.`,
      "Use less draft or length, or a larger radius.",
    );
  }
  const direction = scale(frame.z, Math.sign(length));
  const straight = prism(scope, faceOf(scope, region, frame), scale(frame.z, length));
  const maker = scope.keep(new scope.oc.BRepOffsetAPI_DraftAngle(straight));
  const [pull, neutral] = [scope.direction(direction), scope.plane(frame)];
  for (const face of scope.explore(straight, "FACE").map((shape) => scope.face(shape))) {
    const { type, normal } = describeSurface(scope, face);
    if (Math.abs(dot(normal, direction)) > 0.5) continue;
    if (type !== "freeform") maker.Add(face, pull, radians(draft), neutral, true);
    if (type === "freeform" || !maker.AddDone()) {
      throw fault(
        "kernel-failed",
        "Only sides drawn with lines and arcs can take a draft.",
        "Loft between the sketch and a grown or shrunk copy of it instead.",
      );
    }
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
  const farEnd = scale(frame.z, forward === 0 ? -1 : 1);
  const isBothWays = forward !== 0 && backward !== 0;
  const roleOf = rolesAlong(scale(farEnd, shape.endRole === "top" || isBothWays ? 1 : -1));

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

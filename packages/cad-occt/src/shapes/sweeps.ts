import {
  boundsOf,
  centerOf,
  cross,
  dot,
  type Frame,
  fault,
  flatten,
  type Region,
  radians,
  type ShapeOf,
  subtract,
  toLocal,
  toWorld,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type {
  BRepOffsetAPI_MakePipeShell,
  TopoDS_Shape,
  TopoDS_Wire,
} from "replicad-opencascadejs";
import { runBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, rolesAlong, type ShapeContext } from "./blank.js";
import { expectRoomToBend, orderedPath } from "./path.js";
import { faceOf, wireOf } from "./wires.js";

/** Points along a region's rim, in the world. */
export function rimOf({ outer }: Region, frame: Frame): Vec3[] {
  return outer.flatMap((curve) => flatten(curve, 1e-3)).map((point) => toWorld(frame, point));
}

export function revolution(
  scope: Scope,
  shape: ShapeOf<"revolution">,
  context: ShapeContext,
): Blank[] {
  const frame = context.frame(shape.sketch.frame);
  const { at = frame.origin, axis = frame.y, angle } = shape;
  if (Math.abs(dot(axis, frame.z)) > 1e-9 || Math.abs(toLocal(frame, at)[2]) > 1e-6) {
    throw fault(
      "axis-off-plane",
      "The axis does not lie in the sketch's plane.",
      'The axis is in world coordinates: to turn about "z", sketch on "xz".',
    );
  }
  const { regions } = shape.sketch.profile;
  const outward = cross(axis, frame.z);
  const sides = regions
    .flatMap((one) => rimOf(one, frame))
    .map((point) => dot(subtract(point, at), outward));
  if (sides.some((side) => side > 1e-6) && sides.some((side) => side < -1e-6)) {
    throw fault(
      "crosses-axis",
      "The sketch crosses the axis.",
      "Draw only the half on one side of it.",
    );
  }
  return regions.map((region) => {
    const [face, line] = [faceOf(scope, region, frame), scope.axis({ at, axis })];
    const solid = scope.made(new scope.oc.BRepPrimAPI_MakeRevol(face, line, radians(angle), true));
    return blankOf(scope, solid, rolesAlong(axis));
  });
}

/** The first solid without the others. */
function hollowed(scope: Scope, [outer, ...holes]: TopoDS_Shape[]): TopoDS_Shape {
  const solid = outer as TopoDS_Shape;
  return holes.length > 0 ? scope.keep(runBoolean(scope, "cut", [solid], holes).Shape()) : solid;
}

// The ends of a loft or sweep are flat faces in planes through these points.
function endsBlank(
  scope: Scope,
  solid: TopoDS_Shape,
  first: Frame,
  last: Pick<Frame, "origin" | "z">,
) {
  return blankOf(scope, solid, ({ type, point, normal }) => {
    const liesIn = ({ origin, z }: typeof last) =>
      type === "plane" &&
      Math.abs(dot(normal, z)) > 0.99 &&
      Math.abs(dot(subtract(origin, point), normal)) < 1e-4;
    return liesIn(first) ? "bottom" : liesIn(last) ? "top" : "side";
  });
}

export function loft(scope: Scope, shape: ShapeOf<"loft">, context: ShapeContext): Blank[] {
  const sections = shape.sketches.map(({ profile, frame }) => {
    const { outer, holes } = profile.regions[0] as Region;
    return { loops: [outer, ...holes], frame: context.frame(frame) };
  });
  const [first, last] = [sections[0], sections.at(-1)] as [Section, Section];
  type Section = (typeof sections)[number];
  const solids = first.loops.map((_, loop) => {
    const maker = new scope.oc.BRepOffsetAPI_ThruSections(true, shape.ruled, 1e-6);
    const wires = sections.map(({ loops, frame }) =>
      wireOf(scope, { curves: loops[loop] ?? [], frame }),
    );
    for (const wire of shape.closed ? [...wires, ...wires.slice(0, 1)] : wires) maker.AddWire(wire);
    maker.Build(scope.kernel.progress);
    return scope.made(maker);
  });
  return [endsBlank(scope, hollowed(scope, solids), first.frame, last.frame)];
}

/**
 * Carries a region along a spine. `steer` says how it turns on the way. The region stands at the
 * start of the spine, unless `isAnywhere` lets the kernel find its place.
 */
export function pipe(
  scope: Scope,
  spine: TopoDS_Wire,
  section: { region: Region; frame: Frame; isAnywhere?: boolean },
  steer: (maker: BRepOffsetAPI_MakePipeShell) => void,
): TopoDS_Shape {
  const { oc, kernel } = scope;
  const [start] = scope.explore(spine, "VERTEX") as [TopoDS_Shape];
  const solids = [section.region.outer, ...section.region.holes].map((curves) => {
    const maker = new oc.BRepOffsetAPI_MakePipeShell(spine);
    steer(maker);
    const wire = wireOf(scope, { curves, frame: section.frame });
    if (section.isAnywhere) maker.Add(wire, false, false);
    else maker.Add(wire, scope.keep(oc.TopoDS.Vertex(start)), false, false);
    maker.Build(kernel.progress);
    maker.MakeSolid();
    return scope.made(maker);
  });
  return hollowed(scope, solids);
}

export function sweep(scope: Scope, shape: ShapeOf<"sweep">, context: ShapeContext): Blank[] {
  const frame = context.frame(shape.sketch.frame);
  const given = shape.path.map((chain) => ({ ...chain, frame: context.frame(chain.frame) }));
  const { regions } = shape.sketch.profile;
  const middle = centerOf(boundsOf(regions.flatMap((region) => rimOf(region, frame))));
  const { chains, points, isLoop } = orderedPath(given, frame, middle);
  const spine = wireOf(scope, ...chains);
  const [beforeEnd, end] = points.slice(-2) as [Vec3, Vec3];
  const last = { origin: end, z: unit(subtract(end, beforeEnd)) };
  return regions.map((region) => {
    expectRoomToBend(points, rimOf(region, frame));
    const solid = pipe(scope, spine, { region, frame, isAnywhere: isLoop }, (maker) =>
      maker.SetTransitionMode("BRepBuilderAPI_RightCorner"),
    );
    return endsBlank(scope, solid, frame, last);
  });
}

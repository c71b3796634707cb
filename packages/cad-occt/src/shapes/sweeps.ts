import {
  axisOfRevolution,
  type Frame,
  type Region,
  radians,
  rolesAlong,
  rolesBetween,
  routeOf,
  type ShapeOf,
} from "@datumkit/cad/engine";
import type {
  BRepOffsetAPI_MakePipeShell,
  TopoDS_Shape,
  TopoDS_Wire,
} from "replicad-opencascadejs";
import { runBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, type ShapeContext } from "./blank.js";
import { faceOf, wireOf } from "./wires.js";

export function revolution(
  scope: Scope,
  shape: ShapeOf<"revolution">,
  context: ShapeContext,
): Blank[] {
  const frame = context.frame(shape.sketch.frame);
  const { at, axis } = axisOfRevolution(shape, frame);
  return shape.sketch.profile.regions.map((region) => {
    const [face, line] = [faceOf(scope, region, frame), scope.axis({ at, axis })];
    const solid = scope.made(
      new scope.oc.BRepPrimAPI_MakeRevol(face, line, radians(shape.angle), true),
    );
    return blankOf(scope, solid, rolesAlong(axis));
  });
}

/** The first solid without the others. */
function hollowed(scope: Scope, [outer, ...holes]: TopoDS_Shape[]): TopoDS_Shape {
  const solid = outer as TopoDS_Shape;
  return holes.length > 0 ? scope.keep(runBoolean(scope, "cut", [solid], holes).Shape()) : solid;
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
  return [blankOf(scope, hollowed(scope, solids), rolesBetween(first.frame, last.frame))];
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
  const { chains, isLoop, last } = routeOf(shape, context.frame);
  const spine = wireOf(scope, ...chains);
  return shape.sketch.profile.regions.map((region) => {
    const solid = pipe(scope, spine, { region, frame, isAnywhere: isLoop }, (maker) =>
      maker.SetTransitionMode("BRepBuilderAPI_RightCorner"),
    );
    return blankOf(scope, solid, rolesBetween(frame, last));
  });
}

import {
  type Axis,
  across,
  along,
  boundsOf,
  centerOf,
  coilRole,
  dot,
  expectWindable,
  type Frame,
  frameOf,
  grooveOf,
  norm,
  type Region,
  rimOf,
  type ShapeOf,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { surfaceOf } from "../body/probe.js";
import { solidsOfBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, type ShapeContext } from "./blank.js";
import { cone } from "./primitives.js";
import { pipe } from "./sweeps.js";

const SPANS_PER_TURN = 16;
/** How far apart two coils' ends may be and still be sewn, in millimetres. */
const SEAM_GAP = 1e-3;

// Negative turns are left-handed. The spine is one edge: a coil joined from single turns is invalid.
function coil(
  scope: Scope,
  region: Region,
  frame: Frame,
  screw: Axis & { pitch: number; turns: number },
) {
  const { oc } = scope;
  const { at, axis, pitch, turns } = screw;
  const middle = subtract(centerOf(boundsOf(rimOf(region, frame))), at);
  const outward = across(middle, axis);
  const base = frameOf(along(at, axis, dot(middle, axis)), axis, outward);
  const axes = scope.keep(new oc.gp_Ax3(scope.axes(base)));
  const cylinder = scope.keep(new oc.Geom_CylindricalSurface(axes, norm(outward)));
  const end = (share: number) =>
    scope.keep(new oc.gp_Pnt2d(share * 2 * Math.PI * turns, share * pitch * Math.abs(turns)));
  const line = scope.keep(scope.keep(new oc.GC_MakeSegment2d(end(0), end(1))).Value());
  const edge = scope.edge(scope.made(new oc.BRepBuilderAPI_MakeEdge(line, cylinder)));
  const spans = Math.ceil(Math.abs(turns) + 2) * SPANS_PER_TURN;
  oc.BRepLib.BuildCurve3d(edge, 1e-7, "GeomAbs_C2", 9, spans);
  const spine = scope.wire(scope.made(new oc.BRepBuilderAPI_MakeWire(edge)));
  return pipe(scope, spine, { region, frame }, (maker) => {
    maker.SetMode(scope.direction(axis));
    maker.SetMaxSegments(spans);
    maker.SetTolerance(1e-5, 1e-5, 1e-3);
  });
}

export function helix(scope: Scope, shape: ShapeOf<"helix">, context: ShapeContext): Blank[] {
  const frame = context.frame(shape.sketch.frame);
  expectWindable(shape, frame);
  return shape.sketch.profile.regions.map((region) =>
    blankOf(scope, coil(scope, region, frame, shape), coilRole),
  );
}

/** Sews coils that meet at the height of `middle` into one solid, without their ends there. */
function joined(scope: Scope, coils: TopoDS_Shape[], middle: Vec3, axis: Vec3, pitch: number) {
  const { oc } = scope;
  const sewing = scope.keep(new oc.BRepBuilderAPI_Sewing(SEAM_GAP, true, true, true, false));
  for (const face of coils.flatMap((coil) => scope.explore(coil, "FACE"))) {
    const { type, point } = surfaceOf(scope, face);
    const isInner = type === "plane" && Math.abs(dot(subtract(point, middle), axis)) < pitch / 2;
    if (!isInner) sewing.Add(face);
  }
  sewing.Perform(scope.kernel.progress);
  return scope.assemble("Solid", scope.explore(scope.keep(sewing.SewedShape()), "SHELL"));
}

export function thread(scope: Scope, shape: ShapeOf<"thread">): Blank[] {
  const { at, axis, pitch, length } = shape;
  const { corners, hand, turns, radius, sectionAt } = grooveOf(shape);
  const outer = corners.map((from, index) => ({
    type: "line" as const,
    from,
    to: corners[(index + 1) % 4] as Vec2,
  }));
  // Where a coil finishes at the rim of a cylinder, just past its seam, the kernel loses the last
  // of their crossing and cuts wrongly. So the groove is wound from both ends to its middle.
  const halves = [1, -1].map((way) => {
    const screw = { at, axis: scale(axis, way), pitch, turns: (hand * turns) / 2 };
    return coil(scope, { outer, holes: [] }, sectionAt(way > 0 ? 0 : turns), screw);
  });
  const groove = joined(scope, halves, sectionAt(turns / 2).origin, axis, pitch);
  const stretch = cone(scope, { at, axis, radius, topRadius: radius, height: length });
  const solids = solidsOfBoolean(
    scope,
    "intersect",
    [groove],
    stretch.map((one) => one.shape),
  );
  return solids.map((solid: TopoDS_Shape) => blankOf(scope, solid, coilRole));
}

import {
  type Axis,
  across,
  along,
  boundsOf,
  centerOf,
  cross,
  dot,
  type Frame,
  fault,
  frameOf,
  norm,
  type Region,
  type ShapeOf,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { describeSurface } from "../body/surface.js";
import { solidsOfBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, type ShapeContext } from "./blank.js";
import { cone } from "./primitives.js";
import { pipe, rimOf } from "./sweeps.js";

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
  const { at, axis, pitch, turns } = shape;
  const frame = context.frame(shape.sketch.frame);
  return shape.sketch.profile.regions.map((region) => {
    const rim = rimOf(region, frame).map((point) => subtract(point, at));
    const outward = across(centerOf(boundsOf(rim)), axis);
    if (
      rim.some((point) => dot(point, outward) < 1e-6) ||
      Math.abs(dot(frame.z, axis)) > 1 - 1e-6
    ) {
      throw fault(
        "crosses-axis",
        "The section reaches the axis, or lies square to it.",
        "Draw it beside the axis, in a plane through the axis. Wire must be thinner than its coil.",
      );
    }
    const heights = boundsOf(rim.map((point) => [dot(point, axis), 0, 0]));
    if (Math.abs(turns) > 0.9 && heights.max[0] - heights.min[0] > pitch - 1e-3) {
      throw fault(
        "self-crossing",
        "Each turn runs into the next.",
        "Make the pitch larger than the section.",
      );
    }
    const solid = coil(scope, region, frame, shape);
    return blankOf(scope, solid, ({ type }) => (type === "plane" ? "end" : "side"));
  });
}

/** Sews coils that meet at the height of `middle` into one solid, without their ends there. */
function joined(scope: Scope, coils: TopoDS_Shape[], middle: Vec3, axis: Vec3, pitch: number) {
  const { oc } = scope;
  const sewing = scope.keep(new oc.BRepBuilderAPI_Sewing(SEAM_GAP, true, true, true, false));
  for (const face of coils.flatMap((coil) => scope.explore(coil, "FACE"))) {
    const { type, point } = describeSurface(scope, scope.face(face));
    const isInner = type === "plane" && Math.abs(dot(subtract(point, middle), axis)) < pitch / 2;
    if (!isInner) sewing.Add(face);
  }
  sewing.Perform(scope.kernel.progress);
  return scope.assemble("Solid", scope.explore(scope.keep(sewing.SewedShape()), "SHELL"));
}

export function thread(scope: Scope, shape: ShapeOf<"thread">): Blank[] {
  const { at, axis, openRadius, openWidth, rootRadius, pitch, length, leftHanded } = shape;
  const rootWidth = openWidth - 2 * Math.abs(openRadius - rootRadius) * Math.tan(Math.PI / 6);
  const corners: Vec2[] = [
    [rootRadius, -rootWidth / 2],
    [openRadius, -openWidth / 2],
    [openRadius, openWidth / 2],
    [rootRadius, rootWidth / 2],
  ];
  const outer = corners.map((from, index) => ({
    type: "line" as const,
    from,
    to: corners[(index + 1) % 4] as Vec2,
  }));
  // A screw's groove passes through the frame's x axis at `at`, and a nut's half a pitch on, so
  // that the two fit. It overshoots both ends, and is then cut to length.
  const { x, y } = frameOf(at, axis);
  const first = openRadius > rootRadius ? -1 : -1.5;
  const turns = length / pitch + 2.3;
  const hand = leftHanded ? -1 : 1;
  const sectionAt = (turn: number): Frame => {
    const angle = hand * 2 * Math.PI * turn;
    const outward = along(scale(x, Math.cos(angle)), y, Math.sin(angle));
    const origin = along(at, axis, (first + turn) * pitch);
    return { origin, x: outward, y: axis, z: cross(outward, axis) };
  };
  // Where a coil finishes at the rim of a cylinder, just past its seam, the kernel loses the last
  // of their crossing and cuts wrongly. So the groove is wound from both ends to its middle.
  const halves = [1, -1].map((way) => {
    const screw = { at, axis: scale(axis, way), pitch, turns: (hand * turns) / 2 };
    return coil(scope, { outer, holes: [] }, sectionAt(way > 0 ? 0 : turns), screw);
  });
  const groove = joined(scope, halves, sectionAt(turns / 2).origin, axis, pitch);
  const radius = Math.max(openRadius, rootRadius) + pitch;
  const stretch = cone(scope, { at, axis, radius, topRadius: radius, height: length });
  const solids = solidsOfBoolean(
    scope,
    "intersect",
    [groove],
    stretch.map((one) => one.shape),
  );
  return solids.map((solid: TopoDS_Shape) =>
    blankOf(scope, solid, ({ type }) => (type === "plane" ? "end" : "side")),
  );
}

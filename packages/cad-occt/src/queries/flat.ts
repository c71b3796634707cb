import {
  type Curve,
  coverOf,
  dot,
  type Frame,
  IDENTITY,
  integrate,
  isParallel,
  type Section,
  toLocal,
  type Vec2,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import { describeCurve, sampleCurve } from "../body/edge.js";
import { probeOf } from "../body/probe.js";
import { runBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";

/** Curves other than lines and arcs become chords that stray by at most this many millimetres. */
const DEFLECTION = 1e-3;

function curvesOf(scope: Scope, shape: TopoDS_Shape, frame: Frame): Curve[] {
  const flat = (point: Vec3) => toLocal(frame, point).slice(0, 2) as Vec2;
  return scope.explore(shape, "EDGE").flatMap((edge): Curve[] => {
    const adaptor = scope.keep(new scope.oc.BRepAdaptor_Curve(scope.edge(edge)));
    const { center, radius, direction, middle } = describeCurve(scope, adaptor);
    if (center && radius && direction && isParallel(direction, frame.z)) {
      const [at, [x, y]] = [flat(center), flat(middle)];
      const sweep =
        (adaptor.LastParameter() - adaptor.FirstParameter()) * Math.sign(dot(direction, frame.z));
      return [
        {
          type: "arc",
          center: at,
          radius,
          start: Math.atan2(y - at[1], x - at[0]) - sweep / 2,
          sweep,
        },
      ];
    }
    const points = sampleCurve(scope, adaptor, DEFLECTION).map(flat);
    return points.slice(1).map((to, index) => ({ type: "line", from: points[index] as Vec2, to }));
  });
}

/** Where a plane passes through each body. */
export function sectionOf(scope: Scope, bodies: Map<string, Body>, plane: Frame): Section[] {
  return [...bodies].flatMap(([name, body]) => {
    const { min, max } = coverOf(body.bounds, plane);
    const extent = [min[0], max[0], min[1], max[1]] as const;
    const sheet = scope.made(new scope.oc.BRepBuilderAPI_MakeFace(scope.plane(plane), ...extent));
    const builder = runBoolean(
      scope,
      "intersect",
      [sheet],
      body.solids.map(({ shape }) => shape),
    );
    builder.SimplifyResult(true, true, 1e-9);
    const faces = scope.keep(builder.Shape());
    const curves = curvesOf(scope, faces, plane);
    return curves.length > 0
      ? {
          body: name,
          area: scope
            .explore(faces, "FACE")
            .reduce(
              (sum, face) => sum + integrate(probeOf(scope, scope.face(face)), body.bounds).area,
              0,
            ),
          curves,
        }
      : [];
  });
}

/** The bodies' edges and silhouettes as seen from a frame's +Z side. */
export function outlineOf(scope: Scope, bodies: Map<string, Body>, view: Frame) {
  const { oc } = scope;
  const algorithm = scope.keep(new oc.HLRBRep_Algo());
  for (const { shape } of bodies.values()) algorithm.Add(shape, 0);
  algorithm.Projector(scope.keep(new oc.HLRAlgo_Projector(scope.axes(view))));
  algorithm.Update();
  algorithm.Hide();
  const lines = scope.keep(new oc.HLRBRep_HLRToShape(algorithm));
  const collect = (...compounds: TopoDS_Shape[]) =>
    compounds.flatMap((compound) => {
      if (scope.keep(compound).IsNull()) return [];
      oc.BRepLib.BuildCurves3d(compound);
      return curvesOf(scope, compound, IDENTITY);
    });
  return {
    visible: collect(lines.VCompound(), lines.Rg1LineVCompound(), lines.OutLineVCompound()),
    hidden: collect(lines.HCompound(), lines.OutLineHCompound()),
  };
}

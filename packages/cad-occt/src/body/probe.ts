import {
  type Course,
  describeSurface,
  type FaceProbe,
  type Interval,
  type SurfaceData,
  type Vec3,
} from "@datumkit/cad/engine";
import type { NCollection_Array1_double, TopoDS_Face, TopoDS_Shape } from "replicad-opencascadejs";
import { type Scope, senseOf } from "../kernel/scope.js";
import { piecewiseCubic } from "./cubic.js";

const KINDS: Record<string, FaceProbe["kind"]> = {
  GeomAbs_Plane: "plane",
  GeomAbs_Cylinder: "cylinder",
  GeomAbs_Cone: "cone",
  GeomAbs_Sphere: "sphere",
  GeomAbs_Torus: "torus",
  GeomAbs_SurfaceOfExtrusion: "extrusion",
  GeomAbs_BSplineSurface: "spline",
};

function knotsOf(scope: Scope, spans: number, fill: (list: NCollection_Array1_double) => void) {
  const list = scope.keep(new scope.oc.NCollection_Array1_double(1, spans + 1));
  fill(list);
  return Array.from({ length: spans + 1 }, (_, index) => list.Value(index + 1));
}

function isCubic(curve: { GetType(): string; Degree(): number; IsRational(): boolean }): boolean {
  return curve.GetType() === "GeomAbs_BSplineCurve" && curve.Degree() <= 3 && !curve.IsRational();
}

/** Follows a straight course without the kernel. */
function lineThrough([u, v, du, dv]: ReturnType<Course["at"]>): Course["at"] {
  return (parameter) => [u + parameter * du, v + parameter * dv, du, dv];
}

/** An edge's course on a face. Only a broken face lacks one, and the validity check says so. */
export function courseOf(scope: Scope, face: TopoDS_Face, edge: TopoDS_Shape): Course | undefined {
  const { oc, point2, tangent2 } = scope.kernel;

  const curve = scope.keep(new oc.BRepAdaptor_Curve2d(scope.edge(edge), face));
  if (!curve.IsInitialized()) return undefined;
  const at: Course["at"] = (parameter) => {
    curve.D1(parameter, point2, tangent2);
    return [point2.X(), point2.Y(), tangent2.X(), tangent2.Y()];
  };
  const knots = () =>
    knotsOf(scope, curve.NbIntervals("GeomAbs_CN"), (list) => curve.Intervals(list, "GeomAbs_CN"));
  const isLine = curve.GetType() === "GeomAbs_Line";
  const cubic = isCubic(curve) && (piecewiseCubic(knots(), at) as Course["at"]);
  return {
    sense: senseOf(edge),
    range: [curve.FirstParameter(), curve.LastParameter()],
    isLine,
    at: isLine ? lineThrough(at(0)) : cubic || at,
    knots,
  };
}

/** Follows a cubic spline that is drawn out along a line. */
function extruded(knots: number[], exact: FaceProbe["evaluate"]): FaceProbe["evaluate"] {
  const [, , , , , , vx, vy, vz] = exact(knots[0] as number, 0);
  const base = piecewiseCubic(knots, (u) => exact(u, 0).slice(0, 6));
  return (u, v) => {
    const [x, y, z, ux, uy, uz] = base(u) as [...Vec3, ...Vec3];
    return [x + v * vx, y + v * vy, z + v * vz, ux, uy, uz, vx, vy, vz];
  };
}

/** A way to read a face, which lasts as long as the scope. */
export function probeOf(scope: Scope, face: TopoDS_Face): FaceProbe {
  const { oc, point, firstDerivative: du, secondDerivative: dv } = scope.kernel;

  const surface = scope.keep(new oc.BRepAdaptor_Surface(face, true));
  const across: Interval = [surface.FirstUParameter(), surface.LastUParameter()];
  const kind = KINDS[surface.GetType()] ?? "other";
  const exact: FaceProbe["evaluate"] = (u, v) => {
    surface.D1(u, v, point, du, dv);
    return [point.X(), point.Y(), point.Z(), du.X(), du.Y(), du.Z(), dv.X(), dv.Y(), dv.Z()];
  };
  const knots = (index: 0 | 1) => {
    const way = index === 0 ? "U" : "V";
    return knotsOf(scope, surface[`Nb${way}Intervals`]("GeomAbs_CN"), (list) =>
      surface[`${way}Intervals`](list, "GeomAbs_CN"),
    );
  };
  const isDrawnCubic = kind === "extrusion" && isCubic(scope.keep(surface.BasisCurve()));
  return {
    kind,
    isReversed: face.Orientation() === "TopAbs_REVERSED",
    range: [across, [surface.FirstVParameter(), surface.LastVParameter()]],
    evaluate: isDrawnCubic ? extruded(knots(0), exact) : exact,
    knots,
    wires: () =>
      scope
        .explore(face, "WIRE")
        .map((wire) =>
          scope.explore(wire, "EDGE").flatMap((edge) => courseOf(scope, face, edge) ?? []),
        ),
  };
}

/** The surface under a face. */
export function surfaceOf(scope: Scope, face: TopoDS_Shape): SurfaceData {
  return describeSurface(probeOf(scope, scope.face(face)));
}

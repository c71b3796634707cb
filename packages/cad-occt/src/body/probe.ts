import {
  type Course,
  describeSurface,
  type FaceProbe,
  type Interval,
  type SurfaceData,
} from "@datumkit/cad/engine";
import type { NCollection_Array1_double, TopoDS_Face, TopoDS_Shape } from "replicad-opencascadejs";
import { type Scope, senseOf } from "../kernel/scope.js";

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

/** An edge's course on a face. Only a broken face lacks one, and the validity check says so. */
export function courseOf(scope: Scope, face: TopoDS_Face, edge: TopoDS_Shape): Course | undefined {
  const { oc, point2, tangent2 } = scope.kernel;
  const curve = scope.keep(new oc.BRepAdaptor_Curve2d(scope.edge(edge), face));
  if (!curve.IsInitialized()) return undefined;
  return {
    sense: senseOf(edge),
    range: [curve.FirstParameter(), curve.LastParameter()],
    isLine: curve.GetType() === "GeomAbs_Line",
    at(parameter) {
      curve.D1(parameter, point2, tangent2);
      return [point2.X(), point2.Y(), tangent2.X(), tangent2.Y()];
    },
    knots: () =>
      knotsOf(scope, curve.NbIntervals("GeomAbs_CN"), (list) =>
        curve.Intervals(list, "GeomAbs_CN"),
      ),
  };
}

/** A way to read a face, which lasts as long as the scope. */
export function probeOf(scope: Scope, face: TopoDS_Face): FaceProbe {
  const { oc, point, firstDerivative: du, secondDerivative: dv } = scope.kernel;
  const surface = scope.keep(new oc.BRepAdaptor_Surface(face, true));
  const across: Interval = [surface.FirstUParameter(), surface.LastUParameter()];
  return {
    kind: KINDS[surface.GetType()] ?? "other",
    isReversed: face.Orientation() === "TopAbs_REVERSED",
    range: [across, [surface.FirstVParameter(), surface.LastVParameter()]],
    evaluate(u, v) {
      surface.D1(u, v, point, du, dv);
      return [point.X(), point.Y(), point.Z(), du.X(), du.Y(), du.Z(), dv.X(), dv.Y(), dv.Z()];
    },
    knots(index) {
      const way = index === 0 ? "U" : "V";
      return knotsOf(scope, surface[`Nb${way}Intervals`]("GeomAbs_CN"), (list) =>
        surface[`${way}Intervals`](list, "GeomAbs_CN"),
      );
    },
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

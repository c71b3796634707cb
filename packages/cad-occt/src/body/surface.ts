import {
  across,
  cross,
  degrees,
  dot,
  norm,
  recogniseSurface,
  type Surface,
  scale,
  subtract,
  unit,
} from "@datumkit/cad/engine";
import type { BRepAdaptor_Surface, TopoDS_Face } from "replicad-opencascadejs";
import { type Scope, xyz } from "../kernel/scope.js";

/** A face's surface. One that the kernel holds as a spline may still be a plane or a cylinder. */
export interface SurfaceData extends Surface {
  isSpline?: boolean;
}

const GRID = [0, 0.21, 0.5, 0.73, 1];

const SURFACES: Record<string, Surface["type"]> = {
  GeomAbs_Plane: "plane",
  GeomAbs_Cylinder: "cylinder",
  GeomAbs_Cone: "cone",
  GeomAbs_Sphere: "sphere",
  GeomAbs_Torus: "torus",
};

/** The point and outward normal at a place on a face's surface. */
export function evaluate(
  scope: Scope,
  face: TopoDS_Face,
  surface: BRepAdaptor_Surface,
  u: number,
  v: number,
) {
  const { point, firstDerivative, secondDerivative } = scope.kernel;
  surface.D1(u, v, point, firstDerivative, secondDerivative);
  const normal = unit(cross(xyz(firstDerivative), xyz(secondDerivative)));
  const isReversed = face.Orientation() === "TopAbs_REVERSED";
  return { point: xyz(point), normal: isReversed ? scale(normal, -1) : normal };
}

/** The same, at shares of the face's extent. */
export function evaluateShare(
  scope: Scope,
  face: TopoDS_Face,
  surface: BRepAdaptor_Surface,
  u = 0.5,
  v = 0.5,
) {
  const mix = (low: number, high: number, share: number) => low + share * (high - low);
  const atU = mix(surface.FirstUParameter(), surface.LastUParameter(), u);
  const atV = mix(surface.FirstVParameter(), surface.LastVParameter(), v);
  return evaluate(scope, face, surface, atU, atV);
}

/** Describes the surface under a face. */
export function describeSurface(scope: Scope, face: TopoDS_Face): SurfaceData {
  const adaptor = scope.keep(new scope.oc.BRepAdaptor_Surface(face, true));
  const type = SURFACES[adaptor.GetType()] ?? "freeform";
  const { point, normal } = evaluateShare(scope, face, adaptor);
  if (type === "freeform") {
    // Most are neither, which six spots already show.
    const recognised = (rows: number[], columns: number[]) =>
      recogniseSurface(
        rows.map((u) => columns.map((v) => evaluateShare(scope, face, adaptor, u, v))),
      );
    const found = recognised([0.1, 0.4, 0.8], [0.2, 0.7]).type ? recognised(GRID, GRID) : {};
    return { type, point, normal, ...found, isSpline: true };
  }
  if (type === "sphere") {
    const sphere = scope.keep(adaptor.Sphere());
    const outward = subtract(point, xyz(scope.keep(sphere.Location())));
    return { type, point, normal, radius: sphere.Radius(), concave: dot(outward, normal) < 0 };
  }
  if (type === "torus") {
    // The second parameter is the angle round the tube.
    const radius = norm(xyz(scope.kernel.secondDerivative));
    const far = evaluate(
      scope,
      face,
      adaptor,
      (adaptor.FirstUParameter() + adaptor.LastUParameter()) / 2,
      (adaptor.FirstVParameter() + adaptor.LastVParameter()) / 2 + Math.PI,
    );
    return { type, point, normal, radius, concave: dot(subtract(point, far.point), normal) < 0 };
  }
  if (type !== "cylinder") return { type, point, normal };
  const cylinder = scope.keep(adaptor.Cylinder());
  const at = xyz(scope.keep(cylinder.Location()));
  const direction = xyz(scope.keep(scope.keep(cylinder.Axis()).Direction()));
  const arc = degrees(adaptor.LastUParameter() - adaptor.FirstUParameter());
  return {
    type,
    point,
    normal,
    radius: cylinder.Radius(),
    concave: dot(across(subtract(point, at), direction), normal) < 0,
    axis: { at, direction, arc, span: [adaptor.FirstVParameter(), adaptor.LastVParameter()] },
  };
}

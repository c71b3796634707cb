import {
  across,
  type Bounds,
  cross,
  degrees,
  dot,
  type Origin,
  type Surface,
  scale,
  subtract,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type { BRepAdaptor_Surface, TopoDS_Face } from "replicad-opencascadejs";
import type { Kernel } from "../kernel/load.js";
import { areaOf, gapBetween, type Mass, vertexAt } from "../kernel/measure.js";
import { Scope, xyz } from "../kernel/scope.js";
import type { EdgeRecord } from "./edge.js";

const SURFACES: Record<string, Surface["type"]> = {
  GeomAbs_Plane: "plane",
  GeomAbs_Cylinder: "cylinder",
  GeomAbs_Cone: "cone",
  GeomAbs_Sphere: "sphere",
  GeomAbs_Torus: "torus",
};

function evaluate(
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

function evaluateShare(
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
export function describeSurface(scope: Scope, face: TopoDS_Face): Surface {
  const adaptor = scope.keep(new scope.oc.BRepAdaptor_Surface(face, true));
  const type = SURFACES[adaptor.GetType()] ?? "freeform";
  const { point, normal } = evaluateShare(scope, face, adaptor);
  if (type === "sphere") {
    const sphere = scope.keep(adaptor.Sphere());
    const outward = subtract(point, xyz(scope.keep(sphere.Location())));
    return { type, point, normal, radius: sphere.Radius(), concave: dot(outward, normal) < 0 };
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

/** One use of an edge by a face. A seam is used twice, once each way. */
export interface EdgeUse {
  edge: EdgeRecord;
  /** 1 along the edge's curve and -1 against it; 0 for an edge that lies inside the face. */
  sense: number;
}

const SHARES = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];

/** A face, with what has been measured of it. Bodies share it for as long as it is unchanged. */
export class FaceRecord {
  origins: Origin[] = [];
  /** Without the collapsed edges at poles and tips. */
  readonly uses: EdgeUse[] = [];
  /** Whether the kernel's validity check has passed it. */
  isChecked = false;
  #surface?: Surface;
  #mass?: Mass;
  #bounds?: Bounds;

  constructor(
    private readonly kernel: Kernel,
    readonly shape: TopoDS_Face,
    readonly hash: number,
  ) {}

  #measure<Result>(work: (scope: Scope) => Result): Result {
    using scope = new Scope(this.kernel);
    return work(scope);
  }

  get surface(): Surface {
    this.#surface ??= this.#measure((scope) => describeSurface(scope, this.shape));
    return this.#surface;
  }

  /** Whether it is an analytic face within lines and circles. */
  get isSimple(): boolean {
    const isPlain = ({ edge }: EdgeUse) => ["line", "circle"].includes(edge.curve.type);
    return this.surface.type !== "freeform" && this.uses.every(isPlain);
  }

  get mass(): Mass {
    this.#mass ??= this.#measure((scope) => areaOf(scope, this.shape, this.isSimple));
    return this.#mass;
  }

  get bounds(): Bounds {
    this.#bounds ??= this.#measure((scope) => scope.bounds(this.shape));
    return this.#bounds;
  }

  /** The outward normal halfway along one of its edges. */
  normalAt(edge: EdgeRecord): Vec3 {
    const { type, normal, axis, concave } = this.surface;
    if (type === "plane") return normal;
    if (axis) {
      const outward = unit(across(subtract(edge.curve.middle, axis.at), axis.direction));
      return scale(outward, concave ? -1 : 1);
    }
    return this.#measure((scope) => {
      const { oc, point2 } = scope.kernel;
      scope
        .keep(new oc.BRepAdaptor_Curve2d(edge.shape, this.shape))
        .D0(edge.curve.parameter, point2);
      const surface = scope.keep(new oc.BRepAdaptor_Surface(this.shape, false));
      return evaluate(scope, this.shape, surface, point2.X(), point2.Y()).normal;
    });
  }

  distanceTo(point: Vec3): number {
    return this.#measure((scope) => gapBetween(scope, vertexAt(scope, point), this.shape).distance);
  }

  /** A point of the face: the first of a coarse grid that is on it, or else one on its rim. */
  get innerPoint(): Vec3 {
    return this.#measure((scope) => {
      const surface = scope.keep(new scope.oc.BRepAdaptor_Surface(this.shape, true));
      for (const u of SHARES) {
        for (const v of SHARES) {
          const { point } = evaluateShare(scope, this.shape, surface, u, v);
          if (this.distanceTo(point) < 1e-6) return point;
        }
      }
      return gapBetween(scope, vertexAt(scope, this.surface.point), this.shape).to;
    });
  }
}

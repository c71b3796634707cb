import {
  across,
  type Bounds,
  type FlatShape,
  type Origin,
  scale,
  subtract,
  type TurnedShape,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Face } from "replicad-opencascadejs";
import { integrate } from "../integrals/on-kernel.js";
import { integratePlain } from "../integrals/on-plain.js";
import { areaFrom, type Integrals } from "../integrals/sums.js";
import type { Kernel } from "../kernel/load.js";
import { gapBetween, type Mass, vertexAt } from "../kernel/measure.js";
import { Scope } from "../kernel/scope.js";
import type { EdgeRecord } from "./edge.js";
import { cylinderShape, flatShape, turnedShape } from "./geometry.js";
import { describeSurface, evaluate, evaluateShare, type SurfaceData } from "./surface.js";
import { boundsOfTurned } from "./turned-bounds.js";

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
  #surface?: SurfaceData;
  #mass?: Mass;
  #geometry?: FlatShape | TurnedShape;
  #integrals?: Integrals;
  #bounds?: Bounds;
  #roughBounds?: Bounds;

  constructor(
    private readonly kernel: Kernel,
    readonly shape: TopoDS_Face,
    readonly hash: number,
  ) {}

  #measure<Result>(work: (scope: Scope) => Result): Result {
    using scope = new Scope(this.kernel);
    return work(scope);
  }

  get surface(): SurfaceData {
    this.#surface ??= this.#measure((scope) => describeSurface(scope, this.shape));
    return this.#surface;
  }

  /** Whether it is an analytic face within lines and circles. */
  get isSimple(): boolean {
    const isPlain = ({ edge }: EdgeUse) => ["line", "circle"].includes(edge.curve.type);
    return !this.surface.isSpline && this.uses.every(isPlain);
  }

  get mass(): Mass {
    this.#mass ??= areaFrom(this.integrals);
    return this.#mass;
  }

  /** It as plain data, unless it is freeform. */
  get geometry(): FlatShape | TurnedShape | undefined {
    const { type, isSpline } = this.surface;
    if (type === "freeform") return undefined;
    const read = type === "plane" ? flatShape : isSpline ? cylinderShape : turnedShape;
    this.#geometry ??= this.#measure((scope) => read(scope, this));
    return this.#geometry;
  }

  get integrals(): Integrals {
    if (this.#integrals) return this.#integrals;
    const plain = this.isSimple ? this.geometry : undefined;
    // A tilted circle on a sphere is many chords there, which only come close to it.
    const isExact = plain && plain.loops.flat().length <= this.uses.length + 2;
    this.#integrals = isExact
      ? integratePlain(plain)
      : this.#measure((scope) => integrate(scope, this.shape));
    return this.#integrals;
  }

  get bounds(): Bounds {
    if (this.#bounds) return this.#bounds;
    const plain =
      this.isSimple && this.surface.type !== "plane" ? (this.geometry as TurnedShape) : undefined;
    this.#bounds =
      (plain && boundsOfTurned(plain)) ?? this.#measure((scope) => scope.bounds(this.shape));
    return this.#bounds;
  }

  /** A box round it that is quick to find, and may be loose where it has splines. */
  get roughBounds(): Bounds {
    this.#roughBounds ??=
      this.#bounds ??
      (this.isSimple ? this.bounds : this.#measure((scope) => scope.bounds(this.shape, "quick")));
    return this.#roughBounds;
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

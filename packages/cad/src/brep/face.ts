import type { FlatShape, TurnedShape } from "../engine/patch.js";
import type { Origin } from "../engine/topology.js";
import type { Bounds } from "../geometry/bounds.js";
import { across, scale, subtract, unit, type Vec3 } from "../geometry/vector.js";
import type { BrepEdge } from "./edge.js";
import { cylinderShape, flatShape, turnedShape } from "./geometry.js";
import { integrate } from "./integrals.js";
import { integratePlain } from "./plain-integrals.js";
import type { FaceProbe } from "./probe.js";
import { areaFrom, type Integrals, type Mass } from "./sums.js";
import { describeSurface, type SurfaceData } from "./surface.js";
import { boundsOfTurned } from "./turned-bounds.js";

/** One use of an edge by a face. A seam is used twice, once each way. */
export interface EdgeUse<Edge extends BrepEdge = BrepEdge> {
  edge: Edge;
  /** 1 along the edge's curve and -1 against it; 0 for an edge that lies inside the face. */
  sense: number;
}

/** A face, with what has been measured of it. Bodies share it for as long as it is unchanged. */
export abstract class BrepFace<Edge extends BrepEdge = BrepEdge> {
  origins: Origin[] = [];
  /** Wire by wire, without the collapsed edges at poles and tips. */
  readonly uses: EdgeUse<Edge>[] = [];
  /** Whether the kernel's validity check has passed it. */
  isChecked = false;
  #surface?: SurfaceData;
  #mass?: Mass;
  #geometry?: FlatShape | TurnedShape;
  #integrals?: Integrals;
  #bounds?: Bounds;
  #roughBounds?: Bounds;

  /** Lends the kernel's face to some work. */
  abstract probe<Result>(work: (probe: FaceProbe) => Result): Result;
  /** How many of the uses each wire has. */
  abstract wireSizes(): number[];
  /** The tightest box, or a quicker one that may be larger. */
  abstract findBounds(fit: "tight" | "quick"): Bounds;
  abstract distanceTo(point: Vec3): number;
  /** A point of the face, away from its rim if one can be found. */
  abstract readonly innerPoint: Vec3;
  /** The outward normal halfway along one of its edges, from the kernel's surface. */
  protected abstract findNormal(edge: Edge): Vec3;

  get surface(): SurfaceData {
    this.#surface ??= this.probe(describeSurface);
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
    const { surface } = this;
    if (surface.type === "freeform") return undefined;
    this.#geometry ??=
      surface.type === "plane"
        ? flatShape(surface, this.uses, this.wireSizes())
        : this.probe((probe) =>
            surface.isSpline ? cylinderShape(probe, surface) : turnedShape(probe),
          );
    return this.#geometry;
  }

  get integrals(): Integrals {
    if (this.#integrals) return this.#integrals;
    const plain = this.isSimple ? this.geometry : undefined;
    // A tilted circle on a sphere is many chords there, which only come close to it.
    const isExact = plain && plain.loops.flat().length <= this.uses.length + 2;
    this.#integrals = isExact
      ? integratePlain(plain)
      : this.probe((probe) => integrate(probe, this.roughBounds));
    return this.#integrals;
  }

  // The tight box, where it takes no search.
  #easyBounds(): Bounds | undefined {
    if (!this.isSimple) return undefined;
    if (this.surface.type === "plane") return this.findBounds("tight");
    return boundsOfTurned(this.geometry as TurnedShape);
  }

  get bounds(): Bounds {
    this.#bounds ??= this.#easyBounds() ?? this.findBounds("tight");
    return this.#bounds;
  }

  /** A box round it that is quick to find, and may be loose. */
  get roughBounds(): Bounds {
    if (this.#roughBounds) return this.#roughBounds;
    this.#bounds ??= this.#easyBounds();
    this.#roughBounds = this.#bounds ?? this.findBounds("quick");
    return this.#roughBounds;
  }

  /** The outward normal halfway along one of its edges. */
  normalAt(edge: Edge): Vec3 {
    const { type, normal, axis, concave } = this.surface;
    if (type === "plane") return normal;
    if (!axis) return this.findNormal(edge);
    const outward = unit(across(subtract(edge.curve.middle, axis.at), axis.direction));
    return scale(outward, concave ? -1 : 1);
  }

  /** Whether it is from that use of a feature. */
  comesFrom({ feature, instance }: Origin): boolean {
    return this.origins.some(
      (origin) => origin.feature === feature && origin.instance === instance,
    );
  }
}

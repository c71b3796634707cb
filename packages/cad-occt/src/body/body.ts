import {
  along,
  type BodyReport,
  type Bounds,
  boundsOf,
  centerOf,
  encloses,
  grown,
  type Mode,
  type Origin,
  unionOf,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { volumeFrom } from "../integrals/sums.js";
import type { Kernel } from "../kernel/load.js";
import type { Mass } from "../kernel/measure.js";
import { Scope } from "../kernel/scope.js";
import type { EdgeRecord } from "./edge.js";
import type { FaceRecord } from "./face.js";
import { isValidSolid } from "./validity.js";

/** One connected solid, with what has been measured of it. */
export class SolidRecord {
  #mass?: Mass;
  #bounds?: Bounds;
  #isValid?: boolean;

  constructor(
    private readonly kernel: Kernel,
    readonly shape: TopoDS_Shape,
    readonly hash: number,
    readonly faces: readonly FaceRecord[],
  ) {}

  get mass(): Mass {
    this.#mass ??= volumeFrom(
      this.faces.map((face) => face.integrals),
      centerOf(this.bounds),
    );
    return this.#mass;
  }

  get bounds(): Bounds {
    if (this.#bounds) return this.#bounds;
    // A spline's tight box is costly, and is needed only if its rough one sticks out.
    let bounds = unionOf(
      this.faces.flatMap((face) =>
        face.isSimple
          ? [face.bounds]
          : face.uses.map(({ edge: { curve } }) => boundsOf([curve.middle])),
      ),
    );
    for (const face of this.faces) {
      if (!encloses(grown(bounds, 1e-6), face.roughBounds)) bounds = unionOf([bounds, face.bounds]);
    }
    this.#bounds = bounds;
    return bounds;
  }

  get isValid(): boolean {
    using scope = new Scope(this.kernel);
    this.#isValid ??= isValidSolid(scope, this) && this.mass.amount > 0;
    return this.#isValid;
  }

  /** Whether any of its faces comes from that use of a feature. */
  comesFrom({ feature, instance }: Origin): boolean {
    return this.faces.some(({ origins }) =>
      origins.some((origin) => origin.feature === feature && origin.instance === instance),
    );
  }
}

/** How a body came by its number of solids. */
export interface Pieces {
  assumed: number;
  /** The feature that started the body. */
  first: Origin;
  /** The features that raised the number of solids, in order. */
  raisedBy: readonly (Origin & { mode: Mode })[];
}

/** A body at one step. It never changes; a step makes a new one. */
export class Body {
  readonly faces: readonly FaceRecord[];

  constructor(
    readonly shape: TopoDS_Shape,
    readonly solids: readonly SolidRecord[],
    readonly pieces: Pieces,
  ) {
    this.faces = solids.flatMap(({ faces }) => faces);
  }

  get edges(): Set<EdgeRecord> {
    const edges = new Set<EdgeRecord>();
    for (const face of this.faces) for (const { edge } of face.uses) edges.add(edge);
    return edges;
  }

  get volume(): number {
    return this.solids.reduce((sum, { mass }) => sum + mass.amount, 0);
  }

  get bounds(): Bounds {
    return unionOf(this.solids.map(({ bounds }) => bounds));
  }

  get isValid(): boolean {
    return this.solids.every(({ isValid }) => isValid);
  }

  withPieces(change: Partial<Pieces>): Body {
    return new Body(this.shape, this.solids, { ...this.pieces, ...change });
  }

  // A later feature may have joined up what an earlier one left apart.
  #partedBy(): BodyReport["partedBy"] {
    const { first, raisedBy } = this.pieces;
    const isStillApart = (raiser: Origin & { mode: Mode }) => {
      const own = this.solids.filter((solid) => solid.comesFrom(raiser));
      return raiser.mode === "add" ? own.some((solid) => !solid.comesFrom(first)) : own.length > 1;
    };
    return raisedBy.find(isStillApart) ?? raisedBy.at(-1);
  }

  report(name: string): BodyReport {
    const { solids, volume, pieces } = this;
    const area = this.faces.reduce((sum, { mass }) => sum + mass.amount, 0);
    return {
      name,
      measurements: { volume, area, bbox: this.bounds, solids: solids.length, valid: this.isValid },
      center: solids.reduce<Vec3>(
        (sum, { mass }) => along(sum, mass.center, mass.amount / volume),
        [0, 0, 0],
      ),
      assumedSolids: pieces.assumed,
      partedBy: solids.length > pieces.assumed ? this.#partedBy() : undefined,
    };
  }
}

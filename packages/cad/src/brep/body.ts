import type { BodyReport } from "../engine/engine.js";
import type { Mode } from "../engine/steps.js";
import type { Origin } from "../engine/topology.js";
import { type Bounds, boundsOf, centerOf, encloses, grown, unionOf } from "../geometry/bounds.js";
import { along, type Vec3 } from "../geometry/vector.js";
import type { BrepFace } from "./face.js";
import { type Mass, volumeFrom } from "./sums.js";
import { shellsOf } from "./validity.js";

/** One connected solid, with what has been measured of it. */
export abstract class BrepSolid<Face extends BrepFace = BrepFace> {
  #mass?: Mass;
  #bounds?: Bounds;

  constructor(readonly faces: readonly Face[]) {}

  abstract readonly isValid: boolean;

  get mass(): Mass {
    this.#mass ??= volumeFrom(
      this.faces.map((face) => face.integrals),
      centerOf(this.bounds),
    );
    return this.#mass;
  }

  get bounds(): Bounds {
    if (this.#bounds) return this.#bounds;
    // A curved face's tight box can be costly, and is needed only if its rough one sticks out.
    let bounds = unionOf(
      this.faces.flatMap((face) =>
        face.isSimple && face.surface.type === "plane"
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

  /** Whether any of its faces comes from that use of a feature. */
  comesFrom(origin: Origin): boolean {
    return this.faces.some((face) => face.comesFrom(origin));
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

/** The faces of a kind of solid. */
export type FaceOf<Solid extends BrepSolid> = Solid["faces"][number];
/** The edges of a kind of solid. */
export type EdgeOf<Solid extends BrepSolid> = FaceOf<Solid>["uses"][number]["edge"];

/** A body at one step. It never changes; a step makes a new one. */
export class BrepBody<Solid extends BrepSolid = BrepSolid> {
  readonly faces: readonly FaceOf<Solid>[];

  constructor(
    readonly solids: readonly Solid[],
    readonly pieces: Pieces,
  ) {
    this.faces = solids.flatMap(({ faces }) => faces);
  }

  get edges(): Set<EdgeOf<Solid>> {
    const edges = new Set<EdgeOf<Solid>>();
    for (const face of this.faces) for (const { edge } of face.uses) edges.add(edge);
    return edges;
  }

  get volume(): number {
    return this.solids.reduce((sum, { mass }) => sum + mass.amount, 0);
  }

  get bounds(): Bounds {
    return unionOf(this.solids.map(({ bounds }) => bounds));
  }

  /** How many closed surfaces it has: one for each solid and each cavity. */
  get shells(): number {
    return shellsOf(this.faces);
  }

  get isValid(): boolean {
    return this.solids.every(({ isValid }) => isValid);
  }

  /** Whether that use of a feature has left it in pieces. */
  isPartedBy(origin: Origin, mode: Mode): boolean {
    const own = this.solids.filter((solid) => solid.comesFrom(origin));
    return mode === "add"
      ? own.some((solid) => !solid.comesFrom(this.pieces.first))
      : own.length > 1;
  }

  /** Its pieces, with the blame on one of those uses if there are more than before them. */
  piecesAfter(before: BrepBody, uses: readonly Origin[], mode: Mode): Pieces {
    if (this.solids.length <= before.solids.length) return this.pieces;
    const culprit = uses.find((origin) => this.isPartedBy(origin, mode)) ?? (uses[0] as Origin);
    return { ...this.pieces, raisedBy: [...this.pieces.raisedBy, { ...culprit, mode }] };
  }

  report(name: string): BodyReport {
    const { solids, volume } = this;
    const { assumed, raisedBy } = this.pieces;
    const area = this.faces.reduce((sum, { mass }) => sum + mass.amount, 0);
    // A later feature may have joined up what an earlier one left apart.
    const blamed = () => raisedBy.find((one) => this.isPartedBy(one, one.mode)) ?? raisedBy.at(-1);
    return {
      name,
      measurements: { volume, area, bbox: this.bounds, solids: solids.length, valid: this.isValid },
      center: solids.reduce<Vec3>(
        (sum, { mass }) => along(sum, mass.center, mass.amount / volume),
        [0, 0, 0],
      ),
      assumedSolids: assumed,
      partedBy: solids.length > assumed ? blamed() : undefined,
    };
  }
}

import { EDGE_DEFLECTION, type EdgeCurve, type Origin } from "../engine/topology.js";
import type { Vec3 } from "../geometry/vector.js";

/** An edge's curve, with its parameter and unit tangent halfway along. */
export interface CurveData extends EdgeCurve {
  parameter: number;
  /** The range of its parameter: a line's length, or a circle's angle in radians. */
  range: number;
  tangent: Vec3;
}

/** An edge, with what has been measured of it. Bodies share it for as long as it is unchanged. */
export abstract class BrepEdge {
  origins: Origin[] = [];
  #points?: Vec3[];

  abstract readonly curve: CurveData;
  abstract readonly length: number;
  /** Points along it, whose chords stray by at most `deflection`. */
  abstract sample(deflection: number): Vec3[];

  get points(): Vec3[] {
    this.#points ??= this.sample(EDGE_DEFLECTION);
    return this.#points;
  }
}

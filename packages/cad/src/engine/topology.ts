import type { Bounds } from "../geometry/bounds.js";
import type { Interval } from "../geometry/groups.js";
import type { Vec3 } from "../geometry/vector.js";

/** The kinds of surface that selectors tell apart. */
export const SURFACES = ["plane", "cylinder", "cone", "sphere", "torus", "freeform"] as const;
/** The kinds of curve that selectors tell apart. */
export const CURVES = ["line", "circle", "ellipse", "freeform"] as const;

/** The feature that made a face or edge. */
export interface Origin {
  feature: string;
  /** Which copy it is, counting the original as 1. Only copies have it. */
  instance?: number;
  /** The part that a face plays in its feature, such as `top` or `side`. */
  role?: string;
}

/** The surface under a face. */
export interface Surface {
  type: (typeof SURFACES)[number];
  /** A point of the surface in the middle of the face's extent. It may fall in an opening. */
  point: Vec3;
  /** The outward normal at `point`. */
  normal: Vec3;
  /** Of a cylinder, a sphere or a torus's tube. */
  radius?: number;
  /** Whether such a surface has its material outside, as a hole does. */
  concave?: boolean;
  /** Where a cylindrical face lies: `span` along the axis from `at`, and `arc` degrees around it. */
  axis?: { at: Vec3; direction: Vec3; span: Interval; arc: number };
}

/** A face of a solid. An engine may work out each field when it is first read. */
export interface Face {
  readonly body: string;
  /** Several, where faces of several features were merged. */
  readonly origins: readonly Origin[];
  readonly surface: Surface;
  readonly area: number;
  /** The centre of its area. */
  readonly center: Vec3;
  readonly bounds: Bounds;
  /** Indices into the topology's edges. */
  readonly edges: readonly number[];
}

/** The curve under an edge. */
export interface EdgeCurve {
  type: (typeof CURVES)[number];
  /** The point halfway along. */
  middle: Vec3;
  /** A line's direction, or a circle's normal. */
  direction?: Vec3;
  /** Of a circle. */
  center?: Vec3;
  radius?: number;
}

/** Where two faces meet. The seam of a closed surface is not an edge. */
export interface Edge {
  readonly body: string;
  readonly origins: readonly Origin[];
  readonly curve: EdgeCurve;
  readonly length: number;
  /** Points along it, ends included, whose chords stay within {@link EDGE_DEFLECTION}. */
  readonly points: readonly Vec3[];
  readonly corner: "convex" | "concave" | "smooth";
  /** Indices into the topology's faces. */
  readonly faces: readonly number[];
}

/** How far an edge's `points` may stray from it, in millimetres. */
export const EDGE_DEFLECTION = 0.01;

/** A part's faces and edges. Indices hold for this one build, and are never stored. */
export interface Topology {
  readonly faces: readonly Face[];
  readonly edges: readonly Edge[];
  /** The true distance from a point to a face. */
  distanceTo(face: number, point: Vec3): Promise<number>;
  /** A point that lies on a face, away from its edges if one can be found. */
  pointOn(face: number): Promise<Vec3>;
}

/** The share of a topology that is quick to find. */
export interface Facts {
  readonly faces: readonly Pick<Face, "body" | "origins" | "surface" | "area">[];
  readonly edges: readonly Pick<Edge, "body" | "origins" | "curve" | "length" | "faces">[];
}

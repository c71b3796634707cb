import type { BodyMesh, Mesh } from "../engine/mesh.js";
import type { Bounds } from "../geometry/bounds.js";
import type { Vec3 } from "../geometry/vector.js";

/** Where each named view looks from. Z is up, and the front faces -Y. */
export const VIEWS = {
  iso: [1, -1, 1],
  front: [0, -1, 0],
  back: [0, 1, 0],
  left: [-1, 0, 0],
  right: [1, 0, 0],
  top: [0, 0, 1],
  bottom: [0, 0, -1],
} satisfies Record<string, Vec3>;

/** A named view, or the direction from the part to the eye. */
export type View = keyof typeof VIEWS | Vec3;

/** A translucent mesh. Where a body hides it, it still shows faintly. */
export interface Overlay {
  mesh: Mesh;
  /** As `#rrggbb`. */
  color: string;
  /** From 0 to 1. Defaults to 0.6. */
  opacity?: number;
}

/** A dot on a point, which is hollow where a body hides it. */
export interface Marker {
  at: Vec3;
  /** Drawn in capitals. */
  label?: string;
  /** As `#rrggbb`. Defaults to red. */
  color?: string;
}

/** A line through points, drawn over everything else. */
export interface Trace {
  /** x, y and z of each point. */
  points: readonly number[];
  /** As `#rrggbb`. */
  color: string;
}

/** What a picture shows. */
export interface Scene {
  bodies: readonly BodyMesh[];
  overlays?: readonly Overlay[];
  markers?: readonly Marker[];
  traces?: readonly Trace[];
  /** Faces to tint, by their index in the topology. Only these are then labelled. */
  highlight?: readonly number[];
}

/** How a scene is drawn. */
export interface PictureOptions {
  /** Defaults to `iso`. `sheet` gives six captioned views, from which every side is seen. */
  view?: View | "sheet";
  /** Defaults to `shaded`. `lines` leaves faces blank, and `silhouette` fills the outline. */
  style?: "shaded" | "lines" | "silhouette";
  /** Width and height in pixels, each from 64 to 2048. */
  size?: readonly [number, number];
  /** As `#rrggbb`. Defaults to white. */
  background?: string;
  perspective?: boolean;
  /** The box that fills the picture. Defaults to everything. */
  region?: Bounds;
  /** Whether to draw the axes and, without perspective, a scale bar. Defaults to true. */
  axes?: boolean;
  /** Whether to label the faces that are seen best. */
  labels?: boolean;
}

/** A drawn picture. */
export interface Picture {
  png: Uint8Array;
  width: number;
  height: number;
  /** The faces that have a label, by their index in the topology. */
  labelled: number[];
  /** How many more could be seen, but had no room for one. */
  unlabelled: number;
}

// The viewer's public types. They import nothing, so that its users need no other package.

/** A point or a direction, in millimetres. Z is up. */
export type Point = [number, number, number];

/** What is drawn besides the faces. */
export interface Layers {
  edges: boolean;
  /** Failed checks. */
  marks: boolean;
  /** Added and removed material. */
  changes: boolean;
  toolpaths: boolean;
  grid: boolean;
}

/** A cut square to an axis. What lies on the side that the standard view looks from is taken away. */
export interface Section {
  axis: "x" | "y" | "z";
  /** Defaults to the middle of the part. */
  at?: number;
  /** Takes the other side away. */
  flip?: boolean;
}

/** A face or an edge of the scene that is shown. */
export interface Selection {
  kind: "face" | "edge";
  index: number;
}

/** The name of a standard view. */
export type ViewName = "iso" | "front" | "back" | "left" | "right" | "top" | "bottom";

/** What was measured, in millimetres and degrees. One thing gives its own figures, and two give those between them. */
export interface Measurement {
  from: Point;
  to: Point;
  distance?: number;
  /** Between two lines, axes or planes that are not parallel, from 0 to 90. */
  angle?: number;
  diameter?: number;
  /** Of an arc, or of a torus's tube. */
  radius?: number;
  length?: number;
  area?: number;
  /** False when an end lies on the triangles of a curved surface, and not on the surface itself. */
  isExact: boolean;
}

/** A face or an edge that was pointed at. Give it to `selectorOfPick` with the build of that revision. */
export interface PickDetail extends Selection {
  point: Point;
  body: string;
  /** The feature that made it. */
  feature?: string;
  /** The design's name. */
  name: string;
  revision?: number;
  /** What it is, in the viewer's language. */
  label: string;
}

/** The `detail` of each event. All of them bubble, also out of shadow roots. */
export interface ViewerEvents {
  /** A person picked something, or cleared the selection. */
  "datumkit-pick": PickDetail | null;
  "datumkit-hover": PickDetail | null;
  "datumkit-measure": Measurement | null;
  /** A new scene has been drawn. */
  "datumkit-render": { name: string; revision?: number };
  "datumkit-error": { code: string; message: string };
}

import type { Measurement } from "./picking/measure.js";
import type { Point, Selection } from "./state.js";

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

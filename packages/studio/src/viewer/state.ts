import type { SceneData } from "@datumkit/cad/scene";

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

/** A place on the part. A bare point is `isExact` unless it was found on a triangle of a curved face. */
export type Spot = (Selection | { kind: "point"; isExact: boolean }) & { point: Point };

/** Everything that decides what the viewer shows, but for the camera. */
export interface State {
  scene?: SceneData;
  /** Why nothing is shown. */
  problem?: { code: "no-webgl" | "context-lost" | "bad-scene" | "not-loaded"; detail?: string };
  layers: Layers;
  section?: Section;
  tool: "pick" | "measure";
  highlight: readonly string[];
  selection?: Spot & Selection;
  hovered?: Spot;
  /** None, one or both ends of a measurement. */
  measured: readonly Spot[];
  /** The position among the scene's marks of the one whose message is shown. */
  openMark?: number;
  isHelpOpen: boolean;
  /** Whether the keyboard was used last, which picks at the middle of the view. */
  isAiming: boolean;
}

/** The state of a new viewer. */
export const initialState = (): State => ({
  layers: { edges: true, marks: true, changes: true, toolpaths: true, grid: true },
  tool: "pick",
  highlight: [],
  measured: [],
  isHelpOpen: false,
  isAiming: false,
});

/** Whether two spots are the same face, edge or point. */
export function isSameSpot(one: Spot | undefined, other: Spot | undefined): boolean {
  const key = (spot?: Spot) =>
    spot && (spot.kind === "point" ? `${spot.point}` : spot.kind + spot.index);
  return key(one) === key(other);
}

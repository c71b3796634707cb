import type { SceneData } from "@datumkit/cad/scene";
import type { Layers, Point, Section, Selection } from "./types.js";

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

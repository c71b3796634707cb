import type { Bounds } from "../geometry/bounds.js";
import type { Vec3 } from "../geometry/vector.js";

/** A body's surface and edges. Lengths are in millimetres. */
export interface SceneBody {
  name: string;
  /** As `#rrggbb`. */
  color: string;
  /** x, y and z of each vertex. */
  positions: Float32Array;
  /** The outward normal at each vertex, scaled to 127. */
  normals: Int8Array;
  /** Three vertex indices for each triangle, anticlockwise from outside. */
  triangles: Uint16Array | Uint32Array;
  /** The triangles in order, as pairs of a face's index and how many triangles it has. */
  faceRuns: Uint32Array;
  /** x, y and z of each point of each edge. */
  edgePoints: Float32Array;
  /** The points in order, as pairs of an edge's index and how many points it has. */
  edgeRuns: Uint32Array;
}

/** What made a face or an edge. */
export interface SceneOrigin {
  body: string;
  /** Several, where faces were merged. */
  features: string[];
  /** The part that it plays in the first of them, such as `top`. */
  role?: string;
}

/** A failed check, and where to show it. */
export interface SceneMark {
  /** The requirement's `check`, or the diagnostic's `code`. */
  check: string;
  /** Its position among the design's requirements, if it is one. */
  requirement?: number;
  message: string;
  /** One or more. */
  points: Vec3[];
  /** The box that it is about, when it fails as a whole and at no one place. */
  bounds?: Bounds;
}

/** Material that one revision has and another has not. */
export interface SceneChange {
  /** In mm³, to within a few percent. */
  volume: number;
  /** The surface around it: x, y and z of three corners for each triangle. */
  corners: Float32Array;
}

/** The moves of one kind. */
export interface ScenePaths {
  /** x, y and z of each point. */
  points: Float32Array;
  /** How many points each polyline has. */
  counts: Uint32Array;
}

/** Everything that a viewer shows of one build. Indices of faces and edges hold for that build only. */
export interface SceneData {
  /** The design's name. */
  name: string;
  revision?: number;
  bounds: Bounds;
  bodies: SceneBody[];
  /** A table that `faceOf` reads. */
  faces: Float64Array;
  /** A table that `edgeOf` reads. */
  edges: Float64Array;
  origins: SceneOrigin[];
  /** The recipes and patterns, each with the features that it stands for. */
  groups: { feature: string; members: string[] }[];
  marks: SceneMark[];
  changes?: { added: SceneChange; removed: SceneChange };
  toolpaths?: { rapid: ScenePaths; cut: ScenePaths };
}

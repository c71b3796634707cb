/** Triangles that run anticlockwise when seen from outside. */
export interface Mesh {
  /** x, y and z of each vertex, in millimetres. */
  positions: Float32Array | Float64Array;
  /** Three vertex indices for each triangle. */
  triangles: Uint32Array;
}

/** How a body is named and shown. */
export interface BodyStyle {
  name: string;
  /** As `#rrggbb`. */
  color?: string;
  layer?: string;
}

/** The `faces` entry of a triangle that lies in the plane of a cutaway. */
export const CUT_FACE = -1;

/** A body's surface. Each face has its own copy of the vertices on its edges. */
export interface BodyMesh extends Mesh, BodyStyle {
  /** The outward unit normal of the true surface at each vertex. */
  normals: Float32Array;
  /** For each triangle, the index of its face in the part's topology. */
  faces: Int32Array;
  /** The solid's edges, seams left out, as segments: x, y and z of both ends of each. */
  edges: Float32Array;
  /** For each segment, the index of its edge in the part's topology. An edge's segments then run end to end. */
  edgeIndices?: Int32Array;
}

import { type MeshOptions, radians, type Vec3, vectorAt } from "@datumkit/cad/engine";
import type { EdgeRecord } from "../body/edge.js";
import type { FaceRecord } from "../body/face.js";
import type { Scope } from "../kernel/scope.js";
import type { Patch } from "./mesh-plain.js";

/** Triangles for some faces, and the points along their edges. */
export interface Meshing {
  patches: Map<FaceRecord, Patch>;
  rims: Map<EdgeRecord, Vec3[]>;
}

// The extractors give each face's or edge's share of the data as start, count and hash.
function groupsOf(memory: ArrayBuffer, pointer: number, size: number) {
  const numbers = new Int32Array(memory, pointer, size);
  return Array.from({ length: size / 3 }, (_, index) => {
    const [start = 0, count = 0, hash = 0] = numbers.subarray(3 * index, 3 * index + 3);
    return { start, count, hash };
  });
}

/** Has the kernel mesh some faces. If it fails on any, there are no patches. */
export function kernelMeshing(
  scope: Scope,
  faces: readonly FaceRecord[],
  options: MeshOptions,
): Meshing {
  const meshing: Meshing = { patches: new Map(), rims: new Map() };
  if (faces.length === 0) return meshing;
  const { oc } = scope;
  const shape = scope.assemble(
    "Compound",
    faces.map((face) => face.shape),
  );
  const fineness = [options.tolerance, radians(options.angle)] as const;
  const surface = scope.keep(oc.ReplicadMeshExtractor.extract(shape, ...fineness, false));
  const lines = scope.keep(oc.ReplicadEdgeMeshExtractor.extract(shape, ...fineness));
  // Left on the faces, this mesh would be reused for any coarser one, and never freed.
  oc.BRepTools.Clean(shape, true);

  const memory = oc.wasmMemory.buffer;
  const positions = new Float32Array(memory, surface.getVerticesPtr(), surface.getVerticesSize());
  const normals = new Float32Array(memory, surface.getNormalsPtr(), surface.getNormalsSize());
  const triangles = new Uint32Array(memory, surface.getTrianglesPtr(), surface.getTrianglesSize());
  const groups = groupsOf(memory, surface.getFaceGroupsPtr(), surface.getFaceGroupsSize());
  if (groups.filter(({ count }) => count > 0).length !== faces.length) return meshing;
  groups.forEach(({ start, count }, index) => {
    const own = triangles.subarray(start, start + count);
    const first = own.reduce((least, vertex) => Math.min(least, vertex));
    const end = own.reduce((most, vertex) => Math.max(most, vertex)) + 1;
    meshing.patches.set(faces[index] as FaceRecord, {
      positions: positions.slice(3 * first, 3 * end),
      normals: normals.slice(3 * first, 3 * end),
      triangles: own.map((vertex) => vertex - first),
    });
  });

  const edges = new Map(faces.flatMap(({ uses }) => uses.map(({ edge }) => [edge.hash, edge])));
  const ends = new Float32Array(memory, lines.getLinesPtr(), lines.getLinesSize());
  for (const { start, count, hash } of groupsOf(
    memory,
    lines.getEdgeGroupsPtr(),
    lines.getEdgeGroupsSize(),
  )) {
    const edge = edges.get(hash);
    if (!edge || count === 0) continue;
    // Each segment repeats the end of the one before it.
    const point = (index: number) => vectorAt(ends, start + Math.min(2 * index, count - 1));
    meshing.rims.set(
      edge,
      Array.from({ length: count / 2 + 1 }, (_, index) => point(index)),
    );
  }
  return meshing;
}

import { type BodyMesh, CUT_FACE, fault, type MeshOptions, radians } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { descend, historyOf } from "../body/lineage.js";
import { BodyTopology } from "../body/topology.js";
import { runBoolean } from "../kernel/boolean.js";
import type { Scope } from "../kernel/scope.js";
import { hashOf } from "../kernel/shape-map.js";
import { halfSpace } from "../steps/placement.js";

/** Maps the hash of each face to its index in the part's topology. */
type FaceIndices = Map<number, number>;

function cutAway(
  scope: Scope,
  body: Body,
  indices: FaceIndices,
  plane: NonNullable<MeshOptions["cutaway"]>,
) {
  const tool = halfSpace(scope, body.bounds, plane, "");
  const builder = runBoolean(
    scope,
    "cut",
    body.solids.map(({ shape }) => shape),
    [tool.shape],
  );
  const history = historyOf(scope, builder);
  for (const { shape, hash } of body.faces) {
    for (const piece of history(shape))
      indices.set(hashOf(scope.oc, piece), indices.get(hash) as number);
  }
  return descend(scope, scope.keep(builder.Shape()), { origin: tool.origin });
}

// The extractors give each face's or edge's share of the data as start, count and hash.
function groupsOf(memory: ArrayBuffer, pointer: number, size: number) {
  const numbers = new Int32Array(memory, pointer, size);
  return Array.from({ length: size / 3 }, (_, index) => {
    const [start = 0, count = 0, hash = 0] = numbers.subarray(3 * index, 3 * index + 3);
    return { start, count, hash };
  });
}

function extract(
  scope: Scope,
  name: string,
  body: Body,
  indices: FaceIndices,
  options: MeshOptions,
): BodyMesh {
  const { oc } = scope;
  const fineness = [options.tolerance, radians(options.angle)] as const;
  const surface = scope.keep(oc.ReplicadMeshExtractor.extract(body.shape, ...fineness, false));
  const lines = scope.keep(oc.ReplicadEdgeMeshExtractor.extract(body.shape, ...fineness));
  // Left on the faces, this mesh would be reused for any coarser one, and never freed.
  oc.BRepTools.Clean(body.shape, true);

  const memory = oc.wasmMemory.buffer;
  const triangles = new Uint32Array(
    memory,
    surface.getTrianglesPtr(),
    surface.getTrianglesSize(),
  ).slice();
  const faces = new Int32Array(triangles.length / 3);
  const groups = groupsOf(memory, surface.getFaceGroupsPtr(), surface.getFaceGroupsSize());
  for (const { start, count, hash } of groups) {
    faces.fill(indices.get(hash) ?? CUT_FACE, start / 3, (start + count) / 3);
  }
  if (groups.filter(({ count }) => count > 0).length < body.faces.length) {
    throw fault(
      "kernel-failed",
      `A face of "${name}" could not be meshed.`,
      "Export it as STEP instead.",
    );
  }
  const real = new Set(new BodyTopology([[name, body]]).edges.map(({ record }) => record.hash));
  const ends = new Float32Array(memory, lines.getLinesPtr(), lines.getLinesSize());
  const edges = groupsOf(memory, lines.getEdgeGroupsPtr(), lines.getEdgeGroupsSize())
    .filter(({ hash }) => real.has(hash))
    .flatMap(({ start, count }) => [...ends.subarray(3 * start, 3 * (start + count))]);
  return {
    name,
    positions: new Float32Array(
      memory,
      surface.getVerticesPtr(),
      surface.getVerticesSize(),
    ).slice(),
    normals: new Float32Array(memory, surface.getNormalsPtr(), surface.getNormalsSize()).slice(),
    triangles,
    faces,
    edges: Float32Array.from(edges),
  };
}

/** Meshes each body. One that a cutaway removes altogether is left out. */
export function meshBodies(
  scope: Scope,
  bodies: Map<string, Body>,
  options: MeshOptions,
): BodyMesh[] {
  let offset = 0;
  return [...bodies].flatMap(([name, whole]) => {
    const indices = new Map(whole.faces.map(({ hash }, index) => [hash, offset + index]));
    offset += whole.faces.length;
    if (options.bodies?.includes(name) === false) return [];
    const body = options.cutaway ? cutAway(scope, whole, indices, options.cutaway) : whole;
    return body.solids.length > 0 ? extract(scope, name, body, indices, options) : [];
  });
}

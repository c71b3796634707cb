import { deflectionOf, type Mesh } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import type { Scope } from "../kernel/scope.js";
import { gridMesh } from "./mesh-grid.js";

const meshes = new WeakMap<FaceRecord, Mesh>();

function meshOf(outer: Scope, face: FaceRecord): Mesh {
  // A collapsed edge is not among the uses. The grid would crowd slivers round it.
  const own = face.probe((probe) =>
    probe.wires().flat().length === face.uses.length
      ? gridMesh(probe, deflectionOf(face))
      : undefined,
  );
  if (own) return own;
  using scope = outer.child();

  const { oc } = scope;
  const data = scope.keep(
    oc.ReplicadMeshExtractor.extract(face.shape, deflectionOf(face), 0.5, true),
  );
  oc.BRepTools.Clean(face.shape, true);
  const memory = oc.wasmMemory.buffer;
  return {
    positions: new Float32Array(memory, data.getVerticesPtr(), data.getVerticesSize()).slice(),
    triangles: new Uint32Array(memory, data.getTrianglesPtr(), data.getTrianglesSize()).slice(),
  };
}

/** The meshes of some faces, by their index in the topology. */
export function patchMeshesOf(
  scope: Scope,
  bodies: Map<string, Body>,
  indices: readonly number[],
): Mesh[] {
  const all = [...bodies.values()].flatMap(({ faces }) => faces);
  return indices.map((index) => {
    const face = all[index] as FaceRecord;
    const mesh = meshes.get(face) ?? meshOf(scope, face);
    meshes.set(face, mesh);
    return mesh;
  });
}

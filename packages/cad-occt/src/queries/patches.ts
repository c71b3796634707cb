import { type Mesh, norm, type Patch, sizeOf } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import type { Scope } from "../kernel/scope.js";

const deflectionOf = ({ bounds }: FaceRecord) => Math.max(0.002, 2e-5 * norm(sizeOf(bounds)));

// Its figures, and a sum over its edges that does not depend on their order.
function signatureOf({ surface, mass, uses }: FaceRecord): string {
  const fixed = (value: number) => Math.round(value * 1e5);
  const stir = (hash: number, value: number) =>
    Math.imul((hash << 13) ^ (hash >>> 11) ^ fixed(value), 0x9e3779b1);
  const edges = uses.reduce((sum, { edge }) => sum + edge.curve.middle.reduce(stir, 1), 0);
  return [
    surface.type,
    edges,
    ...[mass.amount, ...mass.center, ...surface.point, ...surface.normal].map(fixed),
  ].join();
}

const signatures = new WeakMap<FaceRecord, string>();
const meshes = new WeakMap<FaceRecord, Mesh>();

/** Every face of the bodies as plain data. */
export function patchesOf(bodies: Map<string, Body>): Patch[] {
  const solids = [...bodies].flatMap(([body, { solids }]) =>
    solids.map(({ faces }) => ({ body, faces })),
  );
  return solids.flatMap(({ body, faces }, solid) =>
    faces.map((face) => {
      const signature = signatures.get(face) ?? signatureOf(face);
      signatures.set(face, signature);
      // The mesher's deflection is an aim, which it can miss by about as much again.
      const shape = face.geometry ?? { type: "freeform", deviation: 2 * deflectionOf(face) };
      return { shape, signature, body, solid, bounds: face.bounds, origins: face.origins };
    }),
  );
}

function meshOf(outer: Scope, face: FaceRecord): Mesh {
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

/** The meshes of some of those faces. */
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

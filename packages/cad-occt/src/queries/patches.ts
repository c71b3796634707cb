import {
  type FreeformShape,
  norm,
  type Patch,
  type PatchShape,
  sizeOf,
} from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import type { Scope } from "../kernel/scope.js";

function freeformShape(scope: Scope, face: FaceRecord, meshed: boolean): FreeformShape {
  const { oc } = scope;
  const deflection = Math.max(0.002, 2e-5 * norm(sizeOf(face.bounds)));
  // The mesher's deflection is an aim, which it can miss by about as much again.
  const shape = { type: "freeform" as const, deviation: 2 * deflection };
  if (!meshed) return shape;
  const data = scope.keep(oc.ReplicadMeshExtractor.extract(face.shape, deflection, 0.3, true));
  oc.BRepTools.Clean(face.shape, true);
  const memory = oc.wasmMemory.buffer;
  const positions = new Float32Array(memory, data.getVerticesPtr(), data.getVerticesSize()).slice();
  const triangles = new Uint32Array(
    memory,
    data.getTrianglesPtr(),
    data.getTrianglesSize(),
  ).slice();
  return { ...shape, mesh: { positions, triangles } };
}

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

const known = new WeakMap<FaceRecord, { shape: PatchShape; signature: string }>();

function describe(outer: Scope, face: FaceRecord, meshed: boolean) {
  const had = known.get(face);
  if (had && !(meshed && had.shape.type === "freeform" && !had.shape.mesh)) return had;
  using scope = outer.child();
  const found = {
    shape: face.geometry ?? freeformShape(scope, face, meshed),
    signature: signatureOf(face),
  };
  known.set(face, found);
  return found;
}

/** Every face of the bodies as plain data. */
export function patchesOf(scope: Scope, bodies: Map<string, Body>, meshed: boolean): Patch[] {
  const solids = [...bodies].flatMap(([body, { solids }]) =>
    solids.map(({ faces }) => ({ body, faces })),
  );
  return solids.flatMap(({ body, faces }, solid) =>
    faces.map((face) => {
      const { shape, signature } = describe(scope, face, meshed);
      const sent = shape.type === "freeform" && !meshed ? { ...shape, mesh: undefined } : shape;
      return { shape: sent, signature, body, solid, bounds: face.bounds, origins: face.origins };
    }),
  );
}

import type { Patch } from "../engine/patch.js";
import { sizeOf } from "../geometry/bounds.js";
import { norm } from "../geometry/vector.js";
import type { BrepBody } from "./body.js";
import type { BrepFace } from "./face.js";

/** How finely a freeform face is meshed for its patch, in millimetres. */
export const deflectionOf = ({ bounds }: BrepFace) => Math.max(0.002, 2e-5 * norm(sizeOf(bounds)));

// Its figures, and a sum over its edges that does not depend on their order.
function signatureOf({ surface, mass, uses }: BrepFace): string {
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

const signatures = new WeakMap<BrepFace, string>();

/** Every face of the bodies as plain data. */
export function patchesOf(bodies: ReadonlyMap<string, BrepBody>): Patch[] {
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

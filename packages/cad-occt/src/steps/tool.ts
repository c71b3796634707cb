import { IDENTITY, type Origin, type Transform, type Use } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Ancestor } from "../body/lineage.js";
import type { Scope } from "../kernel/scope.js";
import type { Blank } from "../shapes/blank.js";

/** One solid in its place, about to meet a body. */
export interface Tool extends Use {
  shape: TopoDS_Shape;
  /** Their origins are this tool's own objects, so a face of the result can be traced to it. */
  faces: Ancestor[];
}

/** Places a copy of a blank. One that `isFresh`, and shares nothing with a body, may stand in for its copy. */
export function toolOf(
  scope: Scope,
  blank: Blank,
  transform: Transform,
  origin: Origin,
  isFresh = false,
): Tool {
  const isInPlace = isFresh && JSON.stringify(transform) === JSON.stringify(IDENTITY);
  const shape = isInPlace ? blank.shape : scope.transformed(blank.shape, transform);
  const faces = scope.explore(shape, "FACE").map((face, index) => {
    const inherited = blank.inherited?.[index]?.map((earlier) => ({ ...earlier })) ?? [];
    const role = blank.roles[index];
    return { shape: face, origins: [...inherited, role ? { ...origin, role } : { ...origin }] };
  });
  return { origin, shape, faces, bounds: scope.bounds(shape, "quick") };
}

/** A tool's edges, each from the features of the face it was found on. */
export function edgesOf(scope: Scope, { faces }: Tool): Ancestor[] {
  const plain = new Map<string, Origin>();
  const withoutRole = ({ feature }: Origin) => {
    if (!plain.has(feature)) plain.set(feature, { feature });
    return plain.get(feature) as Origin;
  };
  return faces.flatMap((face) => {
    const origins = face.origins.map(withoutRole);
    return scope.explore(face.shape, "EDGE").map((shape) => ({ shape, origins }));
  });
}

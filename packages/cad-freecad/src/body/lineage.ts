import {
  across,
  append,
  type Bounds,
  dot,
  isParallel,
  neighboursOf,
  norm,
  type Origin,
  type Surface,
  subtract,
  type Vec3,
} from "@datumkit/cad/engine";
import { Body, type Form, SolidRecord } from "./body.js";
import { Census } from "./census.js";
import type { EdgeRecord } from "./edge.js";
import type { FaceRecord } from "./face.js";

// FreeCAD does not say what became of a face, so a new one is traced to those that it lies on.

/** A face that went into an operation. */
export interface Ancestor {
  face: FaceRecord;
  /** 1 if its heirs face the way it does, -1 if the other way, and 0 for either. */
  way: number;
}

const NEAR = 1e-4;

/** Whether two faces lie on one plane or cylinder. Of other surfaces, that cannot be told so. */
function sharesSurface(heir: Surface, other: Surface, way: number): boolean | undefined {
  if (heir.type === "freeform" || other.type === "freeform") return undefined;
  if (heir.type !== other.type) return false;
  const offset = subtract(heir.point, other.point);
  if (heir.type === "plane")
    return (
      isParallel(heir.normal, other.normal) &&
      way * dot(heir.normal, other.normal) >= 0 &&
      Math.abs(dot(offset, other.normal)) < NEAR
    );
  if (!heir.axis || !other.axis) return undefined;
  return (
    Math.abs((heir.radius as number) - (other.radius as number)) < NEAR &&
    isParallel(heir.axis.direction, other.axis.direction) &&
    norm(across(subtract(heir.axis.at, other.axis.at), other.axis.direction)) < NEAR
  );
}

const holds = (face: FaceRecord, points: Vec3[]) => points.some((point) => face.holds(point, NEAR));

/** For each face, the ancestors that it has some of its area from. */
export function parentsOf(
  heirs: Iterable<FaceRecord>,
  ancestors: readonly Ancestor[],
): Map<FaceRecord, FaceRecord[]> {
  type Entry = { face: FaceRecord; way?: number; bounds: Bounds };
  const boxed = (entry: Omit<Entry, "bounds">): Entry => ({
    ...entry,
    bounds: entry.face.roughBounds,
  });
  const own = [...heirs].map((face) => boxed({ face }));
  const near = neighboursOf([...own, ...ancestors.map(boxed)], NEAR);
  return new Map(
    own.map((entry) => {
      const { face: heir } = entry;
      const candidates = (near.get(entry) ?? []).flatMap(({ face, way }) => {
        const shares = way !== undefined && sharesSurface(heir.surface, face.surface, way);
        return shares === false ? [] : { face, shares };
      });
      const isSure = candidates.length === 1 && candidates[0]?.shares;
      const faces = candidates.map(({ face }) => face);
      const found = isSure
        ? faces
        : faces.filter((face) => holds(face, heir.spots) || holds(heir, face.spots));
      // Two faces can share too little for any spot to show it.
      const sliver = candidates
        .filter(({ shares }) => shares)
        .slice(0, 1)
        .map(({ face }) => face);
      return [heir, found.length > 0 ? found : sliver];
    }),
  );
}

/** Where the faces of an operation's result come from. */
export interface Lineage {
  /** The body that was changed. What the result has of it unchanged keeps its measurements. */
  before?: Body;
  /** Whether the operation may turn its faces over. */
  flips?: boolean;
  /** The faces that the operation brought in. */
  faces?: readonly Ancestor[];
  /** Stands for the search, where the faces are known to keep their order. */
  originsOf?: (face: FaceRecord, index: number, solid: SolidRecord) => Origin[];
  /** For what descends from nothing. */
  origin: Origin;
}

// An edge is from the features that both its faces are from, or else from the later one.
function traceEdges(body: Body, fresh: ReadonlySet<EdgeRecord>): void {
  const sides = new Map<EdgeRecord, string[][]>();
  for (const { uses, origins } of body.faces) {
    for (const { edge } of uses)
      if (fresh.has(edge))
        append(
          sides,
          edge,
          origins.map(({ feature }) => feature),
        );
  }
  const ranks = new Map(body.shape.features.map((feature, rank) => [feature, rank]));
  const rankOf = (feature: string) => ranks.get(feature) ?? -1;
  for (const [edge, [first = [], second = first]] of sides) {
    const common = first.filter((feature) => second.includes(feature));
    const latest = [...first, ...second].reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a));
    edge.origins = [...new Set(common.length > 0 ? common : [latest])].map((feature) => ({
      feature,
    }));
  }
}

/** Makes a body of the solids in a form, and works out which feature each face and edge is from. */
export function descend(
  form: Form,
  { before, flips, faces = [], originsOf, origin }: Lineage,
): Body {
  const census = new Census(form.root, originsOf ? [] : before?.faces);
  const brought = faces.flatMap(({ face }) => face.origins.map(({ feature }) => feature));
  const features = [...new Set([...(before?.shape.features ?? []), ...brought, origin.feature])];
  const body = new Body(
    { form, faces: census.faces.numbers, edges: census.edges.numbers, features },
    census.solids.map((solid) => new SolidRecord(solid)),
    before?.pieces ?? { assumed: 1, first: origin, raisedBy: [] },
  );
  const heirs = body.faces.filter((face) => census.faces.fresh.has(face));
  const lost = (before?.faces ?? []).filter((face) => !census.faces.numbers.has(face));
  const ancestors = [...lost.map((face) => ({ face, way: flips ? 0 : 1 })), ...faces];
  const parents = originsOf || ancestors.length === 0 ? undefined : parentsOf(heirs, ancestors);
  const solids = new Map(
    originsOf && body.solids.flatMap((solid) => solid.faces.map((face) => [face, solid] as const)),
  );
  for (const [index, face] of heirs.entries()) {
    const found =
      originsOf?.(face, index, solids.get(face) as SolidRecord) ??
      parents?.get(face)?.flatMap(({ origins }) => origins) ??
      [];
    face.origins = found.length > 0 ? [...new Set(found)] : [origin];
  }
  traceEdges(body, census.edges.fresh);
  return body;
}

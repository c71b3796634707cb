import { append, type Origin } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { type Scope, senseOf } from "../kernel/scope.js";
import { hashOf, ShapeMap } from "../kernel/shape-map.js";
import { Body, SolidRecord } from "./body.js";
import { EdgeRecord } from "./edge.js";
import { FaceRecord } from "./face.js";

/** A face or edge that went into an operation, and the features it is from. */
export interface Ancestor {
  shape: TopoDS_Shape;
  origins: readonly Origin[];
}

/** Where the faces and edges of an operation's result come from. */
export interface Lineage {
  /** The body that was changed. What the result has of it unchanged keeps its measurements. */
  before?: Body;
  /** Faces and edges that the operation brought in. */
  faces?: readonly Ancestor[];
  edges?: readonly Ancestor[];
  /** What the operation turned a face or edge into. */
  history?: (shape: TopoDS_Shape) => TopoDS_Shape[];
  /** For what descends from nothing. */
  origin: Origin;
}

/** Makes records for the solids of a shape, reusing those of the body before it. */
class Census {
  readonly newFaces: FaceRecord[] = [];
  /** Each new edge, with the faces that it bounds. */
  readonly newEdges = new Map<EdgeRecord, FaceRecord[]>();
  readonly #solids: ShapeMap<SolidRecord>;
  readonly #faces: ShapeMap<FaceRecord>;
  readonly #edges: ShapeMap<EdgeRecord>;

  constructor(
    private readonly scope: Scope,
    before: Body | undefined,
  ) {
    this.#solids = new ShapeMap(before?.solids);
    this.#faces = new ShapeMap(before?.faces);
    this.#edges = new ShapeMap(before?.edges);
  }

  solid(shape: TopoDS_Shape): SolidRecord {
    const { oc, kernel, lasting } = this.scope;
    const hash = hashOf(oc, shape);
    const known = this.#solids.find(shape, hash).find((solid) => solid.shape.IsEqual(shape));
    if (known) return known;
    const faces = this.scope.explore(shape, "FACE").map((face) => this.#face(face));
    return new SolidRecord(kernel, lasting.hold(shape), hash, faces);
  }

  #face(shape: TopoDS_Shape): FaceRecord {
    const { oc, kernel, lasting } = this.scope;
    const hash = hashOf(oc, shape);
    const known = this.#faces.find(shape, hash).find((face) => face.shape.IsEqual(shape));
    if (known) return known;
    const face = new FaceRecord(kernel, lasting.face(shape), hash);
    this.newFaces.push(face);
    for (const use of this.scope.explore(shape, "EDGE")) {
      const edge = this.#edge(use);
      if (!edge) continue;
      face.uses.push({ edge, sense: senseOf(use) });
      if (this.newEdges.has(edge)) append(this.newEdges, edge, face);
    }
    return face;
  }

  #edge(shape: TopoDS_Shape): EdgeRecord | undefined {
    const { oc, kernel, lasting } = this.scope;
    const hash = hashOf(oc, shape);
    const [known] = this.#edges.find(shape, hash);
    if (known) return known;
    const edge = new EdgeRecord(kernel, lasting.edge(shape), hash);
    if (oc.BRep_Tool.Degenerated(edge.shape)) return undefined;
    this.#edges.add(edge);
    this.newEdges.set(edge, []);
    return edge;
  }
}

function inherit(
  scope: Scope,
  heirs: Iterable<FaceRecord | EdgeRecord>,
  ancestors: readonly Ancestor[],
  history: Lineage["history"],
): void {
  const byShape = new ShapeMap(heirs);
  const find = (shape: TopoDS_Shape) => byShape.find(shape, hashOf(scope.oc, shape));
  for (const { shape, origins } of ancestors) {
    const same = find(shape);
    for (const heir of same.length > 0 ? same : (history?.(shape).flatMap(find) ?? [])) {
      heir.origins = [...new Set([...heir.origins, ...origins])];
    }
  }
}

/** Makes a body of the solids in a shape, and works out which feature each face and edge is from. */
export function descend(outer: Scope, shape: TopoDS_Shape, lineage: Lineage): Body {
  using scope = outer.child();
  const { before, faces = [], edges = [], history, origin } = lineage;
  const census = new Census(scope, before);
  const solids = scope.explore(shape, "SOLID").map((solid) => census.solid(solid));
  const whole = scope.lasting.assemble(
    "Compound",
    solids.map((solid) => solid.shape),
  );
  const body = new Body(
    whole,
    solids,
    before?.pieces ?? { assumed: 1, first: origin, raisedBy: [] },
  );

  const kept = new Set<Ancestor>([...body.faces, ...body.edges]);
  const lost = (records: Iterable<Ancestor> = []) => [...records].filter((one) => !kept.has(one));
  inherit(scope, census.newFaces, [...lost(before?.faces), ...faces], history);
  inherit(scope, census.newEdges.keys(), [...lost(before?.edges), ...edges], history);

  for (const face of census.newFaces) if (face.origins.length === 0) face.origins = [origin];
  // An edge with no ancestor is where this operation's faces meet something.
  const fresh = new Set([origin, ...faces.flatMap(({ origins }) => origins)]);
  for (const [edge, sides] of census.newEdges) {
    if (edge.origins.length > 0) continue;
    const beside = sides.flatMap(({ origins }) => origins);
    const own = beside.filter((one) => fresh.has(one));
    edge.origins = (own.length > 0 ? own : beside).map(({ feature }) => ({ feature }));
  }
  return body;
}

/** The history that a kernel builder keeps. */
export function historyOf(
  scope: Scope,
  builder: { Modified(shape: TopoDS_Shape): Parameters<Scope["drain"]>[0] },
): NonNullable<Lineage["history"]> {
  return (shape) => scope.drain(builder.Modified(shape));
}

import type { Edge, Face, Topology } from "../engine/topology.js";
import { append } from "../geometry/groups.js";
import { cross, dot, norm, type Vec3 } from "../geometry/vector.js";
import type { BrepBody, BrepSolid, EdgeOf, FaceOf } from "./body.js";
import type { BrepEdge } from "./edge.js";
import type { BrepFace } from "./face.js";

/** Faces that meet at less than this many radians are tangent. */
const SMOOTH = 0.01;

interface Side {
  index: number;
  face: BrepFace;
  sense: number;
}

class FaceView implements Face {
  readonly edges: number[] = [];

  constructor(
    readonly body: string,
    readonly record: BrepFace,
  ) {}

  get origins() {
    return this.record.origins;
  }
  get surface() {
    return this.record.surface;
  }
  get area() {
    return this.record.mass.amount;
  }
  get center() {
    return this.record.mass.center;
  }
  get bounds() {
    return this.record.bounds;
  }
}

class EdgeView implements Edge {
  constructor(
    readonly body: string,
    readonly record: BrepEdge,
    private readonly sides: readonly Side[],
  ) {}

  get origins() {
    return this.record.origins;
  }
  get curve() {
    return this.record.curve;
  }
  get length() {
    return this.record.length;
  }
  get points() {
    return this.record.points;
  }
  get faces() {
    return this.sides.map(({ index }) => index);
  }
  get corner(): Edge["corner"] {
    const [first, second = first] = this.sides as [Side, Side?];
    const turn = cross(first.face.normalAt(this.record), second.face.normalAt(this.record));
    if (!(norm(turn) > SMOOTH)) return "smooth";
    return first.sense * dot(turn, this.curve.tangent) > 0 ? "convex" : "concave";
  }
}

/** The faces and edges of some bodies, each measured only when something reads it. */
export class BodyTopology<Solid extends BrepSolid> implements Topology {
  readonly faces: FaceView[] = [];
  readonly edges: EdgeView[] = [];

  constructor(bodies: Iterable<[string, BrepBody<Solid>]>) {
    for (const [name, body] of bodies) {
      for (const solid of body.solids) this.#add(name, solid.faces);
    }
  }

  #add(body: string, faces: readonly BrepFace[]): void {
    const sidesOf = new Map<BrepEdge, Side[]>();
    for (const face of faces) {
      const index = this.faces.push(new FaceView(body, face)) - 1;
      for (const { edge, sense } of face.uses) append(sidesOf, edge, { index, face, sense });
    }
    for (const [edge, sides] of sidesOf) {
      const isSeam = sides.length === 2 && sides[0]?.face === sides[1]?.face;
      if (isSeam) continue;
      const position = this.edges.push(new EdgeView(body, edge, sides)) - 1;
      for (const { index } of sides) this.faces[index]?.edges.push(position);
    }
  }

  face(index: number): FaceOf<Solid> {
    return (this.faces[index] as FaceView).record;
  }

  edge(index: number): EdgeOf<Solid> {
    return (this.edges[index] as EdgeView).record;
  }

  async distanceTo(face: number, point: Vec3): Promise<number> {
    return this.face(face).distanceTo(point);
  }

  async pointOn(face: number): Promise<Vec3> {
    return this.face(face).innerPoint;
  }
}

import { append, cross, transformVector, type Vec3 } from "@datumkit/cad/engine";
import { after, type Child, explore, type Node } from "../brep/read.js";
import { EdgeRecord } from "./edge.js";
import { FaceRecord } from "./face.js";
import { isSamePlace, type Side } from "./probe.js";

// A shape comes as text, so what an operation has left alone is known only by its geometry.

const keys = new WeakMap<EdgeRecord | FaceRecord, string>();
const serials = new WeakMap<EdgeRecord, number>();
let count = 0;

/** A text that is the same for the same point. */
export const pointKey = (point: Vec3) => point.map((part) => Math.round(part * 1e6 + 0.123)).join();

function keyOfEdge({ curve, ends }: EdgeRecord): string {
  return [curve.type, ...[curve.middle, curve.tangent, ...ends].map(pointKey)].join(" ");
}

function keyOfFace(face: FaceRecord, { node, place, sense }: Child): string {
  const edges = face.uses
    .map((use) => use.sense * (serials.get(use.edge) as number))
    .sort((a, b) => a - b);
  const plane = node.surface?.frame;
  if (!plane)
    return `${node.surface?.kind} ${pointKey(face.surface.point)} ${pointKey(face.surface.normal)} ${edges}`;
  const normal = transformVector(after(node.place, place), cross(plane.x, plane.y));
  return `${pointKey(normal.map((part) => part * sense) as Vec3)} ${edges}`;
}

type Seen<Record> = { use: Child; record?: Record };

/** Gives each shape of one type a record and FreeCAD's number for it, counting from 0. */
class Register<Record extends EdgeRecord | FaceRecord> {
  readonly numbers = new Map<Record, number>();
  readonly fresh = new Set<Record>();
  readonly #known = new Map<string | undefined, Record>();
  /** By node, and then by origin: all the holes of one feature are one node in many places. */
  readonly #seen = new Map<Node, Map<string, Seen<Record>[]>>();
  #count = 0;

  constructor(known: Iterable<Record>) {
    for (const record of known) this.#known.set(keys.get(record), record);
  }

  get(use: Child, make: () => [Record, string] | undefined): Record | undefined {
    const uses = this.#seen.get(use.node) ?? new Map<string, Seen<Record>[]>();
    const origin = pointKey(use.place.origin);
    this.#seen.set(use.node, uses);
    const seen = uses.get(origin)?.find((one) => isSamePlace(one.use.place, use.place));
    if (seen) return seen.record;
    const [made, key] = make() ?? [];
    const record = made && (this.#known.get(key) ?? made);
    this.#known.delete(key);
    append(uses, origin, { use, record });
    if (record) this.numbers.set(record, this.#count);
    this.#count++;
    if (made && record === made) {
      keys.set(made, key as string);
      this.fresh.add(made);
    }
    return record;
  }
}

/** Makes records for a shape. Those that are known keep their measurements and origins. */
export class Census {
  readonly edges: Register<EdgeRecord>;
  readonly faces: Register<FaceRecord>;
  readonly solids: { use: Child; faces: FaceRecord[] }[];

  constructor(root: Child, known: readonly FaceRecord[] = []) {
    this.edges = new Register(known.flatMap(({ uses }) => uses.map(({ edge }) => edge)));
    this.faces = new Register(known);
    for (const use of explore(root, "Ed")) this.#edge(use);
    for (const use of explore(root, "Fa")) this.#face(use);
    this.solids = explore(root, "So").map((use) => ({
      use,
      faces: explore(use, "Fa").map((face) => this.#face(face)),
    }));
  }

  #edge(use: Child): EdgeRecord | undefined {
    return this.edges.get(use, () => {
      if (use.node.isCollapsed || !(use.node.curve || use.node.traces?.length)) return undefined;
      const edge = new EdgeRecord(use);
      serials.set(edge, ++count);
      return [edge, keyOfEdge(edge)];
    });
  }

  #face(use: Child): FaceRecord {
    return this.faces.get(use, () => {
      const sideOf = (side: Child): Side => ({ ...side, edge: this.#edge(side) });
      const face = new FaceRecord(
        use,
        explore(use, "Wi").map((wire) => explore(wire, "Ed").map(sideOf)),
      );
      return [face, keyOfFace(face, use)];
    }) as FaceRecord;
  }
}

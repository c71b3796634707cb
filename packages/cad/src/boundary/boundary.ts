import type { WorkOptions } from "@datumkit/core";
import type { Part } from "../engine/engine.js";
import type { Mesh } from "../engine/mesh.js";
import type { Patch, PatchShape } from "../engine/patch.js";
import type { Bounds } from "../geometry/bounds.js";
import { BoxTree, distanceToBox } from "../geometry/box-tree.js";
import { type Interval, mergeIntervals } from "../geometry/groups.js";
import { across, along, distance, dot, unit, type Vec3 } from "../geometry/vector.js";
import { FlatSheet } from "./flat-sheet.js";
import { MeshSheet } from "./mesh-sheet.js";
import type { Hit, Sheet } from "./sheet.js";
import { TurnedSheet } from "./turned-sheet.js";

/** A direction that lines up with nothing that anyone draws. */
export const ASKEW = unit([0.5381, 0.3719, 0.7564]);

/** A line that runs through an edge is moved aside by each of these in turn, in millimetres. */
const NUDGES = [1e-6, -2e-5, 3e-4, -2e-3, 8e-3];

/** A line's origin, moved aside. By default that is the line which a boundary first answers for. */
export function nudged(origin: Vec3, direction: Vec3, by = NUDGES[0] as number): Vec3 {
  return along(origin, across([ASKEW[1], -ASKEW[2], ASKEW[0]], direction), by);
}

/** The sheet for a face's geometry. */
export function sheetOf(shape: PatchShape): Sheet {
  if (shape.type === "flat") return new FlatSheet(shape);
  return shape.type === "turned" ? new TurnedSheet(shape) : new MeshSheet(shape.mesh);
}

type Essentials = Pick<Patch, "shape" | "bounds" | "solid">;

/** A face of a boundary. */
export class BoundaryFace<Data extends Essentials = Patch> {
  readonly bounds: Bounds;
  #sheet?: Sheet;
  #isFilled = false;

  constructor(readonly patch: Data) {
    this.bounds = patch.bounds;
  }

  get sheet(): Sheet {
    this.#sheet ??= sheetOf(this.patch.shape);
    return this.#sheet;
  }

  /** Whether it is freeform and has no mesh yet. Until it has, nothing meets it. */
  get isEmpty(): boolean {
    return this.patch.shape.type === "freeform" && !this.patch.shape.mesh && !this.#isFilled;
  }

  fill(mesh: Mesh): void {
    this.#sheet = new MeshSheet(mesh);
    this.#isFilled = true;
  }

  /** How far its sheet may be from the true face. */
  get deviation(): number {
    return this.patch.shape.type === "freeform" ? this.patch.shape.deviation : 0;
  }
}

/** The surface of some solids. It answers in plain TypeScript, at a cost that hardly grows with them. */
export class Boundary<Data extends Essentials = Patch> {
  readonly #tree: BoxTree<BoundaryFace<Data>>;

  constructor(readonly faces: readonly BoundaryFace<Data>[]) {
    this.#tree = new BoxTree(faces);
  }

  /** The faces that may come within a distance of a point. */
  near(point: Vec3, reach: number): BoundaryFace<Data>[] {
    return this.#tree.where((bounds) => distanceToBox(point, bounds) <= reach);
  }

  /** Every place where an endless line passes through a face, in order. `reach` spares those behind its origin or far on. */
  hits(origin: Vec3, direction: Vec3, reach?: number): (Hit & { face: BoundaryFace<Data> })[] {
    const found = [];
    for (const face of this.#tree.along(origin, direction, reach)) {
      for (const { distance, normal } of face.sheet.hits(origin, direction))
        found.push({ distance, normal, face });
    }
    return (reach ? found.filter(({ distance }) => distance <= reach) : found).sort(
      (a, b) => a.distance - b.distance,
    );
  }

  #paired(origin: Vec3, direction: Vec3): Interval[] | undefined {
    const entered = new Map<number, number>();
    const intervals: Interval[] = [];
    for (const { distance, normal, face } of this.hits(origin, direction)) {
      const { solid } = face.patch;
      const start = entered.get(solid);
      if (dot(normal, direction) < 0 !== (start === undefined)) return undefined;
      if (start === undefined) entered.set(solid, distance);
      else if (entered.delete(solid)) intervals.push([start, distance]);
    }
    return entered.size === 0 ? mergeIntervals(intervals, 1e-7) : undefined;
  }

  /** The stretches of an endless line that lie in material, unless its entries and exits do not pair. */
  material(origin: Vec3, direction: Vec3): Interval[] | undefined {
    for (const nudge of NUDGES) {
      const intervals = this.#paired(nudged(origin, direction, nudge), direction);
      if (intervals) return intervals;
    }
    return undefined;
  }

  /** Whether a point lies in material, if that can be told. */
  contains(point: Vec3): boolean | undefined {
    return this.material(point, ASKEW)?.some(([from, to]) => from <= 0 && to >= 0);
  }

  /** The nearest point of the surface, or any that is within `enough`. */
  nearest(point: Vec3, enough = 0): { foot: Vec3; distance: number } | undefined {
    const measure = (face: BoundaryFace<Data>) => {
      const foot = face.sheet.nearest(point);
      return foot && { foot, distance: Math.max(0, distance(foot, point) - face.deviation) };
    };
    return this.#tree.nearest(point, measure, enough);
  }
}

const known = new WeakMap<readonly Patch[], Boundary>();

/** Which boundary of a part is wanted. */
export interface BoundaryOptions extends WorkOptions {
  /** Only these bodies. */
  bodies?: readonly { name: string }[];
  /** Which freeform faces are needed. The others may stay empty, which spares meshing them. */
  needs?: (face: BoundaryFace) => boolean;
}

/** The boundary of a part. Its faces are in the order of the part's topology. */
export async function boundaryOf(
  part: Part,
  { bodies, needs = () => true, ...work }: BoundaryOptions = {},
): Promise<Boundary> {
  const patches = await part.patches(work);
  const whole = known.get(patches) ?? new Boundary(patches.map((patch) => new BoundaryFace(patch)));
  known.set(patches, whole);
  const names = new Set((bodies ?? part.bodies).map(({ name }) => name));
  const isChosen = ({ patch }: BoundaryFace) => names.has(patch.body);
  const lacking = whole.faces.flatMap((face, index) =>
    face.isEmpty && isChosen(face) && needs(face) ? index : [],
  );
  const meshes = lacking.length > 0 ? await part.patchMeshes(lacking, work) : [];
  for (const [position, mesh] of meshes.entries())
    whole.faces[lacking[position] as number]?.fill(mesh);
  return names.size === part.bodies.length ? whole : new Boundary(whole.faces.filter(isChosen));
}

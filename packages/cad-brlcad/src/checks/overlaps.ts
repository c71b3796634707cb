import { excessOf } from "@datumkit/cad";
import {
  along,
  type Bounds,
  boundsOf,
  combineIntervals,
  Fault,
  type Interval,
  neighboursOf,
  show,
  sizeOf,
  type Vec3,
} from "@datumkit/cad/engine";
import { Inexpressible, sharedBox } from "../csg/solid.js";
import type { Placement } from "../database/graph.js";
import type { Bench } from "../engine/documents.js";
import { type Faces, facesOf } from "../engine/faces.js";
import { AXES, linesThrough, type Scene } from "../rays/scene.js";

/** Material that two parts share. */
export interface Overlap {
  parts: [Placement, Placement];
  volume: number;
  /** How far one reaches into the other, in millimetres. */
  depth: number;
  bounds: Bounds;
  /** What the parts' own boxes share, which certainly holds it. */
  box: Bounds;
  /** If rays found it, how far apart they were. Its figures are then estimates. */
  spacing?: number;
}

type Pair = Pick<Overlap, "parts" | "box">;

/** An overlap no deeper than this counts as touching, in millimetres. */
export const LEAST_DEPTH = 0.01;
/** Further pairs than these are left to rays, which are quicker. */
const MOST_EXACT = 200;
/** Rays in one run, and how many may be across one grid. */
const RAYS = { all: 60_000, most: 32, least: 8, rough: 3 };

/** An overlap in a sentence. */
export function describeOverlap({ parts, volume, depth, bounds, spacing }: Overlap): string {
  const rough = (value: number) =>
    spacing ? `about ${Number(value.toPrecision(2))}` : show(value);
  return `${parts[0].path} and ${parts[1].path} share ${rough(volume)} mm³, ${rough(depth)} mm deep, from ${show(bounds.min)} to ${show(bounds.max)}.`;
}

async function sampled(scene: Scene, pairs: readonly Pair[], across: number): Promise<Overlap[]> {
  const planned = pairs.map((pair) => ({
    pair,
    grids: AXES.map((axis) => linesThrough(pair.box, axis, across)),
  }));
  const found = await scene.material(
    planned.flatMap(({ pair, grids }) =>
      grids.flat().flatMap((line) => pair.parts.map((part) => ({ ...line, part }))),
    ),
  );
  let at = 0;
  const next = () => found[at++] as Interval[];
  return planned.map(({ pair, grids }) => {
    const size = sizeOf(pair.box);
    const points: Vec3[] = [];
    let [volume, area] = [0, 0];
    const longest = grids.map((lines, axis) => {
      const cell = (size[0] * size[1] * size[2]) / (size[axis] as number) / across ** 2;
      let most = 0;
      for (const { origin, direction } of lines) {
        for (const [from, to] of combineIntervals(next(), next(), (one, other) => one && other)) {
          most = Math.max(most, to - from);
          volume += (cell * (to - from)) / AXES.length;
          area += 2 * cell;
          points.push(along(origin, direction, from), along(origin, direction, to));
        }
      }
      return most;
    });
    // A thin shell is long along every axis, and its mean thickness then tells more.
    const depth = area > 0 ? Math.min(...longest.filter(Boolean), (6 * volume) / area) : 0;
    const spacing = Math.max(...size) / across;
    return { ...pair, volume, depth, bounds: boundsOf(points), spacing };
  });
}

/** Finds the material that parts share: exactly where their faces can be worked out, else by rays. */
export class OverlapFinder {
  /** The widest spacing of rays so far. A narrower overlap may have slipped between them. */
  spacing = 0;
  readonly #faces = new Map<Placement, Promise<Faces>>();

  constructor(
    private readonly bench: Bench,
    readonly scene: Scene,
    /** Uses few rays and no faces, which is enough to correct a volume that is itself sampled. */
    private readonly isRough = false,
  ) {}

  /** The steps that give a part its faces. Throws `Inexpressible` if there are none. */
  async placed(part: Placement) {
    const { document, work } = this.scene;
    const faces =
      this.#faces.get(part) ??
      facesOf(this.bench.reference, document, new Map([["main", part]]), work);
    this.#faces.set(part, faces);
    const { steps } = await faces;
    if (steps.length === 0) throw new Inexpressible();
    return { steps, body: "main" };
  }

  async #exact({ parts, box }: Pair, least: number): Promise<Overlap[] | undefined> {
    try {
      const first = await this.placed(parts[0]);
      const second = await this.placed(parts[1]);
      const { reference } = this.bench;
      const found = await excessOf(reference, first, "intersect", [second], least, this.scene.work);
      return found
        ? [{ parts, box, volume: found.volume, depth: found.depth, bounds: found.bounds }]
        : [];
    } catch (error) {
      if (error instanceof Inexpressible || error instanceof Fault) return undefined;
      throw error;
    }
  }

  async #pairsOf(parts: readonly Placement[], least: number): Promise<Pair[]> {
    const boxes = (await this.scene.boxed(parts)).map((box, order) => ({ ...box, order }));
    const near = neighboursOf(boxes, -least);
    return boxes.flatMap((one) =>
      (near.get(one) ?? [])
        .filter(({ order }) => order > one.order)
        .map(
          (other): Pair => ({
            parts: [one.part, other.part],
            box: sharedBox([one.bounds, other.bounds]),
          }),
        ),
    );
  }

  /** The overlaps among some parts that are deeper than `least`, the deepest first. */
  async among(
    parts: readonly Placement[],
    { least = LEAST_DEPTH, isWanted = (_pair: readonly Placement[]): boolean => true } = {},
  ): Promise<Overlap[]> {
    if (parts.length < 2) return [];
    const pairs = (await this.#pairsOf(parts, least)).filter((pair) => isWanted(pair.parts));
    const overlaps: Overlap[] = [];
    const left: Pair[] = [];
    for (const [done, pair] of pairs.entries()) {
      this.scene.work.onProgress?.({ message: "Looking for overlaps", done, total: pairs.length });
      const found = done < MOST_EXACT && !this.isRough ? await this.#exact(pair, least) : undefined;
      if (found) overlaps.push(...found);
      else left.push(pair);
    }
    const wanted = Math.floor(Math.sqrt(RAYS.all / (6 * left.length)));
    const across = Math.max(this.isRough ? RAYS.rough : RAYS.least, Math.min(RAYS.most, wanted));
    const batch = Math.ceil(RAYS.all / (6 * across ** 2));
    for (let at = 0; at < left.length; at += batch) {
      for (const found of await sampled(this.scene, left.slice(at, at + batch), across)) {
        this.spacing = Math.max(this.spacing, found.spacing ?? 0);
        if (found.depth > least) overlaps.push(found);
      }
    }
    return overlaps.sort((a, b) => b.depth - a.depth);
  }
}

import {
  along,
  type BodyMesh,
  cross,
  dot,
  type Hole,
  norm,
  subtract,
  toLocal,
  unit,
  type Vec3,
  vectorAt,
} from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import { SIDES, type Side } from "../plan/job.js";
import { upwardHoles } from "./holes.js";
import { plan, Relief } from "./relief.js";

/** A point that stands for some of a face's area, in the design's coordinates. */
export interface Sample {
  at: Vec3;
  normal: Vec3;
  area: number;
  /** Its index in the part's topology. */
  face: number;
}

/** How a set-up meets a point: it can be finished, only stepped, not seen, or it lies on the table. */
export type Access = "square" | "sloping" | "hidden" | "underside";

const SAMPLES = 2000;
/** A point this far from a sample is clear of the triangles' error. */
export const STAND_OFF = 0.03;

function samplesOf(meshes: readonly BodyMesh[]): Sample[] {
  const faces = new Map<number, { area: number; triangles: [BodyMesh, number, number][] }>();
  let total = 0;
  for (const mesh of meshes) {
    mesh.faces.forEach((id, index) => {
      const [a, b, c] = vectorAt(mesh.triangles, index).map((one) =>
        vectorAt(mesh.positions, one),
      ) as [Vec3, Vec3, Vec3];
      const area = norm(cross(subtract(b, a), subtract(c, a))) / 2;
      const face = faces.get(id) ?? { area: 0, triangles: [] };
      face.area += area;
      face.triangles.push([mesh, index, face.area]);
      faces.set(id, face);
      total += area;
    });
  }
  const samples: Sample[] = [];
  for (const [face, { area, triangles }] of faces) {
    const count = Math.max(3, Math.ceil((SAMPLES * area) / total));
    let taken = 0;
    for (const [mesh, index, reached] of triangles) {
      for (; ((taken + 0.5) * area) / count < reached; taken++) {
        // These two steps spread points evenly over a square, which is folded onto the triangle.
        const [u, v] = [(0.3 + 0.754878 * taken) % 1, (0.3 + 0.56984 * taken) % 1];
        const [first, second] = u + v > 1 ? [1 - u, 1 - v] : [u, v];
        const blend = (values: ArrayLike<number>) => {
          const [a, b, c] = vectorAt(mesh.triangles, index).map((one) => vectorAt(values, one)) as [
            Vec3,
            Vec3,
            Vec3,
          ];
          return along(along(a, subtract(b, a), first), subtract(c, a), second);
        };
        samples.push({
          at: blend(mesh.positions),
          normal: unit(blend(mesh.normals)),
          area: area / count,
          face,
        });
      }
    }
  }
  return samples;
}

/** What one way of holding a part lets a tool do. Shares are of the part's area, from 0 to 1. */
export interface SideReport {
  top: Side;
  /** Floors and walls in sight, and the face that lies on the table. */
  finished: number;
  /** In sight, but only to be cut in steps. */
  sloping: number;
  hidden: number;
  holes: number;
  /** From the top to the table, in millimetres. */
  height: number;
}

/** A part's surface and holes, seen from any side. */
export class Sides {
  readonly #reliefs = new Map<Side, Relief>();
  readonly #access = new Map<Side, Access[]>();
  #samples?: Sample[];

  constructor(
    readonly meshes: readonly BodyMesh[],
    readonly holes: readonly Hole[],
  ) {}

  get samples(): Sample[] {
    this.#samples ??= samplesOf(this.meshes);
    return this.#samples;
  }

  relief(side: Side): Relief {
    if (!this.#reliefs.has(side)) this.#reliefs.set(side, new Relief(this.meshes, side));
    return this.#reliefs.get(side) as Relief;
  }

  /** For each sample. */
  access(side: Side): Access[] {
    const relief = this.relief(side);
    const known =
      this.#access.get(side) ??
      this.samples.map(({ at, normal }): Access => {
        const rise = dot(normal, relief.frame.z);
        const point = toLocal(relief.frame, along(at, normal, STAND_OFF));
        if (rise < -0.999 && point[2] < relief.bounds.min[2]) return "underside";
        if (rise < -1e-3 || relief.heightAt(plan(point)) > point[2] + STAND_OFF) return "hidden";
        return rise < 1e-3 || rise > 1 - 1e-6 ? "square" : "sloping";
      });
    this.#access.set(side, known);
    return known;
  }

  #share(passes: (index: number) => boolean): number {
    const sum = (samples: Sample[]) => samples.reduce((total, { area }) => total + area, 0);
    return round(sum(this.samples.filter((_, index) => passes(index))) / sum(this.samples), 4);
  }

  #shareOf(side: Side, ...kinds: Access[]): number {
    const access = this.access(side);
    return this.#share((index) => kinds.includes(access[index] as Access));
  }

  /** The side that shows most. Of two that are near, it takes the lower, and then the design's own top. */
  best(): Side {
    const { min, max } = this.relief("z").bounds;
    const size = subtract(max, min);
    const bonus = (side: Side) =>
      (side === "z" ? 0.03 : 0) -
      (0.1 * (size["xyz".indexOf(side.slice(-1))] as number)) / Math.max(...size);
    let best: Side = "z";
    let most: number = -Infinity;
    for (const side of SIDES) {
      if (1 + bonus(side) <= most) continue;
      const score =
        this.#shareOf(side, "square", "underside") +
        this.#shareOf(side, "sloping") / 2 +
        bonus(side);
      if (score > most + 1e-3) [best, most] = [side, score];
    }
    return best;
  }

  /** Every side, and a short run of set-ups that shows all that any of them shows. */
  compare(first = this.best()): { sides: SideReport[]; order: Side[]; neverSeen: number } {
    const sides = SIDES.map((top) => {
      const relief = this.relief(top);
      return {
        top,
        finished: this.#shareOf(top, "square", "underside"),
        sloping: this.#shareOf(top, "sloping"),
        hidden: this.#shareOf(top, "hidden"),
        holes: upwardHoles(relief, this.holes).reduce((sum, { at }) => sum + at.length, 0),
        height: round(relief.bounds.max[2] - relief.bounds.min[2], 3),
      };
    });
    const unseenBy = (tops: Side[]) => {
      const all = tops.map((top) => this.access(top));
      return this.#share((index) => all.every((access) => access[index] === "hidden"));
    };
    const order = [first];
    for (;;) {
      const next = SIDES.reduce((one, other) =>
        unseenBy([...order, other]) < unseenBy([...order, one]) ? other : one,
      );
      if (unseenBy([...order, next]) >= unseenBy(order))
        return { sides, order, neverSeen: unseenBy(order) };
      order.push(next);
    }
  }
}

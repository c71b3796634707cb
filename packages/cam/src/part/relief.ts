import {
  type BodyMesh,
  type Bounds,
  boundsOf,
  dot,
  type Frame,
  frameOf,
  toLocal,
  type Vec2,
  type Vec3,
  vectorAt,
} from "@datumkit/cad/engine";
import type { Side } from "../plan/job.js";
import type { Box } from "../plane/region.js";
import { Index, turn } from "../plane/segments.js";

/** How far a part's triangles may stray from it, in millimetres. */
export const MESH_TOLERANCE = 0.004;
/** Heights that differ by less are the same. */
export const LEVEL = 0.002;

/** A triangle of a part, as the spindle sees it. */
export interface Triangle {
  corners: [Vec3, Vec3, Vec3];
  /** A `rim` is a floor's edge, and has no area. */
  kind: "floor" | "slope" | "rim";
  low: number;
  high: number;
  box: Box;
}

/** A point as it is seen from above. It is the same array, and so costs nothing. */
export const plan = (point: Vec3): Vec2 => point as number[] as Vec2;

/** The axes of a set-up, in the design's coordinates. */
function frameOfSide(side: Side): Frame {
  const axis = [..."xyz"].map((name) => (side.endsWith(name) ? (side.length > 1 ? -1 : 1) : 0));
  return frameOf([0, 0, 0], axis as Vec3);
}

/** The height of a triangle's plane over a point. It is -Infinity if the point is not under the triangle. */
export function heightOver({ corners: [a, b, c] }: Triangle, point: Vec2): number {
  const first = turn(plan(b), plan(c), point);
  const second = turn(plan(c), plan(a), point);
  const third = turn(plan(a), plan(b), point);
  if (first < -1e-9 || second < -1e-9 || third < -1e-9) return -Infinity;
  return (first * a[2] + second * b[2] + third * c[2]) / (first + second + third);
}

/** The part of a triangle that is at or above a height. */
export function above({ corners, low }: Triangle, height: number): Vec3[] {
  if (low >= height) return corners;
  const kept: Vec3[] = [];
  let last = corners[2];
  for (const next of corners) {
    if (last[2] >= height !== next[2] >= height) {
      // Neighbours work out the same point, as both start from the edge's upper end.
      const [upper, lower] = last[2] > next[2] ? [last, next] : [next, last];
      const share = (upper[2] - height) / (upper[2] - lower[2]);
      kept.push([
        upper[0] + share * (lower[0] - upper[0]),
        upper[1] + share * (lower[1] - upper[1]),
        height,
      ]);
    }
    if (next[2] >= height) kept.push(next);
    last = next;
  }
  return kept;
}

function triangleOf(corners: Triangle["corners"], kind?: "rim"): Triangle {
  const [a, b, c] = corners;
  const low = Math.min(a[2], b[2], c[2]);
  const high = Math.max(a[2], b[2], c[2]);
  const box: Box = [
    Math.min(a[0], b[0], c[0]),
    Math.min(a[1], b[1], c[1]),
    Math.max(a[0], b[0], c[0]),
    Math.max(a[1], b[1], c[1]),
  ];
  return { corners, kind: kind ?? (high - low < 1e-4 ? "floor" : "slope"), low, high, box };
}

/** What the spindle sees of a part, when one of its sides faces up. A tool that misses this misses the part. */
export class Relief {
  readonly frame: Frame;
  readonly bounds: Bounds;
  /** The floors and slopes. */
  readonly tops: Triangle[] = [];
  /** The slopes, and the rims of the floors. */
  readonly sides: Triangle[] = [];
  #tops?: Index<Triangle>;
  #sides?: Index<Triangle>;

  constructor(
    meshes: readonly BodyMesh[],
    readonly side: Side,
  ) {
    this.frame = frameOfSide(side);
    this.bounds = boundsOf(meshes.flatMap((mesh) => this.#add(mesh)));
  }

  #add({ positions, normals, triangles }: BodyMesh): Vec3[] {
    const count = positions.length / 3;
    const points = Array.from({ length: count }, (_, index) =>
      toLocal(this.frame, vectorAt(positions, index)),
    );
    // The triangles of a curved wall may lean, but its true normals do not.
    const isOnWall = (id: number) => Math.abs(dot(this.frame.z, vectorAt(normals, id))) < 1e-6;
    const rims = new Set<number>();
    for (let index = 0; 3 * index < triangles.length; index++) {
      const ids = vectorAt(triangles, index);
      const corners = ids.map((id) => points[id]) as Triangle["corners"];
      if (turn(plan(corners[0]), plan(corners[1]), plan(corners[2])) < 1e-10 || ids.every(isOnWall))
        continue;
      const triangle = triangleOf(corners);
      // Where three cuts meet, a speck may stand that is too small to plan round or to harm.
      const [left, front, right, back] = triangle.box;
      if (right - left < LEVEL && back - front < LEVEL) continue;
      this.tops.push(triangle);
      if (triangle.kind === "slope") this.sides.push(triangle);
      else
        ids.forEach((to, corner) => {
          const from = ids.at(corner - 1) as number;
          if (!rims.delete(to * count + from)) rims.add(from * count + to);
        });
    }
    for (const key of rims) {
      const [from, to] = [points[Math.floor(key / count)], points[key % count]] as [Vec3, Vec3];
      this.sides.push(triangleOf([from, to, to], "rim"));
    }
    return points;
  }

  /** The height of the part's top over a point, or -Infinity beside it. */
  heightAt(point: Vec2): number {
    this.#tops ??= new Index(this.tops, ({ box }) => box);
    let height = -Infinity;
    for (const triangle of this.#tops.within([point[0], point[1], point[0], point[1]]))
      if (triangle.high > height) height = Math.max(height, heightOver(triangle, point));
    return height;
  }

  /** The slopes and rims that may be in a box. */
  sidesWithin(box: Box): Triangle[] {
    this.#sides ??= new Index(this.sides, (triangle) => triangle.box);
    return this.#sides.within(box);
  }
}

import { edgeOf, faceOf, type SceneBody, type SceneData } from "@datumkit/cad/scene";
import { Line3, type Matrix4, type Plane, Ray, Triangle, Vector3 } from "three";
import { pointsOf, type Run, runsOf } from "../runs.js";
import type { Spot } from "../state.js";
import type { Point, Selection } from "../types.js";

/** What a pick looks for. */
export interface Aim {
  x: number;
  y: number;
  /** How many pixels away an edge may be. */
  reach: number;
  /** `corners` also finds the ends and middles of edges, and `point` takes the surface as it is hit. */
  snap: "edges" | "corners" | "point";
}

/** A triangle on the screen. */
interface Nearby {
  run: Run;
  triangle: Triangle;
}

/** How many pixels behind the surface an edge may lie, and still count as seen. */
const SLACK = 2;

/** Finds what is at a pixel. It works on the screen, where a ray is a point and nothing needs an index. */
export class Picker {
  readonly #toWorld: Matrix4;
  readonly #plane?: Plane;
  readonly #projected = new Map<Float32Array, Float32Array>();

  constructor(
    readonly scene: SceneData,
    readonly toScreen: Matrix4,
    section: Plane | undefined,
  ) {
    this.#toWorld = toScreen.clone().invert();
    this.#plane = section?.clone().applyMatrix4(toScreen);
  }

  #onScreen(points: Float32Array): Float32Array {
    const known = this.#projected.get(points);
    if (known) return known;
    const pixels = new Float32Array(points.length);
    const point = new Vector3();
    for (let at = 0; at < points.length; at += 3)
      point.fromArray(points, at).applyMatrix4(this.toScreen).toArray(pixels, at);
    this.#projected.set(points, pixels);
    return pixels;
  }

  #isKept(pixel: Vector3): boolean {
    return !this.#plane || this.#plane.distanceToPoint(pixel) >= 0;
  }

  #inWorld(pixel: Vector3): Point {
    return pixel.clone().applyMatrix4(this.#toWorld).toArray();
  }

  #trianglesNear({ x, y, reach }: Aim): Nearby[] {
    const found: Nearby[] = [];
    for (const run of runsOf(this.scene, "face")) {
      const pixels = this.#onScreen(run.body.positions);
      const { triangles } = run.body;
      const misses = (a: number, b: number, c: number, at: number) =>
        Math.min(pixels[a] as number, pixels[b] as number, pixels[c] as number) > at + 2 * reach ||
        Math.max(pixels[a] as number, pixels[b] as number, pixels[c] as number) < at - 2 * reach;
      for (let corner = 3 * run.start; corner < 3 * run.end; corner += 3) {
        const a = 3 * (triangles[corner] as number);
        const b = 3 * (triangles[corner + 1] as number);
        const c = 3 * (triangles[corner + 2] as number);
        if (misses(a, b, c, x) || misses(a + 1, b + 1, c + 1, y)) continue;
        const corners = [a, b, c].map((at) => new Vector3().fromArray(pixels, at));
        found.push({ run, triangle: new Triangle(...corners) });
      }
    }
    return found;
  }

  /** The nearest surface at a pixel. The cut of a section has no face. */
  #surfaceAt(x: number, y: number, nearby: readonly Nearby[]) {
    const firsts = new Map<SceneBody, { pixel: Vector3; face?: number }>();
    const depths = new Map<SceneBody, number>();
    for (const {
      run,
      triangle: { a, b, c },
    } of nearby) {
      const turn = (from: Vector3, to: Vector3) =>
        (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
      const [u, v, w] = [turn(b, c), turn(c, a), turn(a, b)];
      const area = u + v + w;
      if (Math.abs(area) < 1e-9 || Math.min(u / area, v / area, w / area) < -1e-7) continue;
      const pixel = new Vector3(x, y, (u * a.z + v * b.z + w * c.z) / area);
      if (!this.#isKept(pixel) || pixel.z >= (depths.get(run.body) ?? Infinity)) continue;
      depths.set(run.body, pixel.z);
      // The screen's y runs down, so the inside of a body turns positive.
      const towardsEye = new Ray(pixel, new Vector3(0, 0, -1));
      const cut = area > 0 && this.#plane && towardsEye.intersectPlane(this.#plane, new Vector3());
      firsts.set(run.body, cut ? { pixel: cut } : { pixel, face: run.index });
    }
    return [...firsts.values()].sort((one, other) => one.pixel.z - other.pixel.z)[0];
  }

  /** The edges within reach, nearest first, each with its point that is nearest on the screen. */
  #edgesNear({ x, y, reach }: Aim) {
    const found: { run: Run; pixel: Vector3; distance: number }[] = [];
    const [flat, aim] = [new Line3(), new Vector3(x, y, 0)];
    for (const run of runsOf(this.scene, "edge")) {
      const pixels = this.#onScreen(run.body.edgePoints);
      for (let at = 3 * run.start; at < 3 * run.end - 3; at += 3) {
        const from = pixels[at] as number;
        const to = pixels[at + 3] as number;
        if (Math.min(from, to) > x + reach || Math.max(from, to) < x - reach) continue;
        flat.start.fromArray(pixels, at).setZ(0);
        flat.end.fromArray(pixels, at + 3).setZ(0);
        const share = flat.closestPointToPointParameter(aim, true) || 0;
        const pixel = new Vector3()
          .fromArray(pixels, at)
          .lerp(new Vector3().fromArray(pixels, at + 3), share);
        const distance = Math.hypot(pixel.x - x, pixel.y - y);
        // An edge that is seen end on is no line to point at.
        if (distance <= reach && flat.distance() > 0.01) found.push({ run, pixel, distance });
      }
    }
    // Of edges that lie one behind the other, the nearer comes first.
    return found.sort(
      (one, other) =>
        Math.round(4 * (one.distance - other.distance)) || one.pixel.z - other.pixel.z,
    );
  }

  /** The ends and the middle of an edge. A closed edge has neither. */
  #cornersOf(run: Run): Point[] {
    const { type, point, direction, length } = edgeOf(this.scene, run.index);
    if (type === "line") {
      const along = (share: number) => new Vector3(...direction).multiplyScalar(share * length);
      return [-0.5, 0, 0.5].map((share) =>
        along(share)
          .add(new Vector3(...point))
          .toArray(),
      );
    }
    const points = pointsOf(run);
    const [first, last] = [[...points.subarray(0, 3)], [...points.subarray(-3)]] as [Point, Point];
    return `${first}` === `${last}` ? [] : [first, last];
  }

  pick(aim: Aim): Spot | undefined {
    const nearby = this.#trianglesNear(aim);
    const isSeen = (pixel: Vector3) =>
      this.#isKept(pixel) &&
      pixel.z <= (this.#surfaceAt(pixel.x, pixel.y, nearby)?.pixel.z ?? Infinity) + SLACK;
    const edges = aim.snap === "point" ? [] : this.#edgesNear(aim);
    if (aim.snap === "corners") {
      const [corner] = [...new Set(edges.map(({ run }) => run))]
        .flatMap((run) => this.#cornersOf(run))
        .map((point) => {
          const pixel = new Vector3(...point).applyMatrix4(this.toScreen);
          return { point, pixel, distance: Math.hypot(pixel.x - aim.x, pixel.y - aim.y) };
        })
        .filter(({ pixel, distance }) => distance <= 1.6 * aim.reach && isSeen(pixel))
        .sort(
          (one, other) => Math.round(one.distance - other.distance) || one.pixel.z - other.pixel.z,
        );
      if (corner) return { kind: "point", point: corner.point, isExact: true };
    }
    const edge = edges.find(({ pixel }) => isSeen(pixel));
    if (edge) return { kind: "edge", index: edge.run.index, point: this.#inWorld(edge.pixel) };
    const surface = this.#surfaceAt(aim.x, aim.y, nearby);
    if (!surface) return undefined;
    const { face, pixel } = surface;
    const point = this.#inWorld(pixel);
    if (face !== undefined && aim.snap !== "point") return { kind: "face", index: face, point };
    const isExact = face === undefined || faceOf(this.scene, face).type === "plane";
    return aim.snap === "edges" ? undefined : { kind: "point", point, isExact };
  }
}

/** A face or an edge with a point on it, if the scene has it. */
export function spotOn(
  scene: SceneData,
  { kind, index }: Selection,
): (Spot & Selection) | undefined {
  const run = runsOf(scene, kind).find((one) => one.index === index);
  if (!run) return undefined;
  const { positions, triangles, edgePoints } = run.body;
  const middle = Math.floor((run.start + run.end - 1) / 2);
  const around =
    kind === "face"
      ? [0, 1, 2].map((corner) =>
          new Vector3().fromArray(positions, 3 * (triangles[3 * middle + corner] as number)),
        )
      : [0, 1].map((end) => new Vector3().fromArray(edgePoints, 3 * (middle + end)));
  const point = around.reduce((sum, one) => sum.add(one)).divideScalar(around.length);
  return { kind, index, point: point.toArray() };
}

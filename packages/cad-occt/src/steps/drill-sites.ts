import {
  type Bounds,
  boundsOf,
  cornersOf,
  distanceToSegment,
  dot,
  EDGE_DEFLECTION,
  type Frame,
  frameOf,
  type HoleShape,
  isParallel,
  overlaps,
  toLocal,
  type Vec3,
  widthOf,
} from "@datumkit/cad/engine";
import type { Body, SolidRecord } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";

// Most holes go squarely into a flat face and meet nothing else. That can be proved from the
// body's edges, seen along the hole, and such a hole then needs no boolean.

/** How clear of every edge a hole must be, in millimetres. */
const MARGIN = 3 * EDGE_DEFLECTION;
const SQUARE = 1e-10;
const LEVEL = 1e-9;

/** Where a hole can be put straight into a solid. Depths count from the hole's start. */
export interface Site {
  solid: SolidRecord;
  entry: { face: FaceRecord; depth: number };
  /** Left out for a blind hole. */
  exit?: { face: FaceRecord; depth: number };
}

/** An edge as seen along the holes. */
interface Trace {
  points: Vec3[];
  bounds: Bounds;
}

/** A face as seen along the holes: square to them, edge-on, or neither. */
interface Seen {
  face: FaceRecord;
  solid: SolidRecord;
  lie: "across" | "edge-on" | "oblique";
  bounds: Bounds;
  traces?: Trace[];
}

function lieOf({ surface }: FaceRecord, direction: Vec3): Seen["lie"] {
  if (surface.axis)
    return isParallel(surface.axis.direction, direction, SQUARE) ? "edge-on" : "oblique";
  if (surface.type !== "plane") return "oblique";
  if (isParallel(surface.normal, direction, SQUARE)) return "across";
  return Math.abs(dot(surface.normal, direction)) < SQUARE ? "edge-on" : "oblique";
}

/** Whether a circle lies inside a face or outside it, or comes too near one of its edges. */
function classify(traces: readonly Trace[], [x, y]: Vec3, radius: number): "in" | "out" | "near" {
  let isInside = false;
  for (const { points, bounds } of traces) {
    if (bounds.min[1] > y + radius || bounds.max[1] < y - radius || bounds.max[0] < x - radius)
      continue;
    const mayBeNear = bounds.min[0] <= x + radius;
    for (let index = 1; index < points.length; index++) {
      const [from, to] = [points[index - 1], points[index]] as [Vec3, Vec3];
      if (mayBeNear && distanceToSegment([x, y, 0], from, to) <= radius) return "near";
      if (from[1] > y === to[1] > y) continue;
      if (from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]) > x)
        isInside = !isInside;
    }
  }
  return isInside ? "in" : "out";
}

/** A body as seen along one direction. */
export class Survey {
  readonly #frame: Frame;
  readonly #faces: Seen[];

  constructor(body: Body, direction: Vec3) {
    // Askew, so that the ray of the inside test does not run through the ends of edges, where
    // neighbours may differ by their tolerance.
    const { x, y } = frameOf([0, 0, 0], direction);
    const frame = frameOf(
      [0, 0, 0],
      direction,
      x.map((part, axis) => part + 1e-3 * Math.SQRT2 * (y[axis] as number)) as Vec3,
    );
    this.#frame = frame;
    this.#faces = body.solids.flatMap((solid) =>
      solid.faces.map((face) => ({
        face,
        solid,
        lie: lieOf(face, direction),
        bounds: boundsOf(cornersOf(face.roughBounds).map((corner) => toLocal(frame, corner))),
      })),
    );
  }

  #tracesOf(seen: Seen): Trace[] {
    seen.traces ??= seen.face.uses.map(({ edge }) => {
      const points = edge.points.map((point): Vec3 => {
        const [x, y] = toLocal(this.#frame, point);
        return [x, y, 0];
      });
      return { points, bounds: boundsOf(points) };
    });
    return seen.traces;
  }

  /** The flat faces that a hole passes through, in order, unless it may meet anything else. */
  #crossings(hole: HoleShape) {
    const start = toLocal(this.#frame, hole.at);
    const radius = widthOf(hole) + MARGIN;
    const length = typeof hole.end === "number" ? hole.end + (hole.tip ?? 0) + MARGIN : Infinity;
    const reach: Bounds = {
      min: [start[0] - radius, start[1] - radius, start[2] - MARGIN],
      max: [start[0] + radius, start[1] + radius, start[2] + length],
    };
    const crossings = [];
    for (const seen of this.#faces) {
      if (!overlaps(seen.bounds, reach)) continue;
      const place = seen.lie === "oblique" ? "near" : classify(this.#tracesOf(seen), start, radius);
      if (place === "near") return undefined;
      if (place === "out" || seen.lie !== "across") continue;
      const { point, normal } = seen.face.surface;
      const depth = toLocal(this.#frame, point)[2] - start[2];
      crossings.push({ ...seen, depth, enters: dot(normal, hole.axis) < 0 });
    }
    return crossings.sort((a, b) => a.depth - b.depth);
  }

  /** Where the hole can be put straight in. Anything in doubt is left to the kernel. */
  siteOf(hole: HoleShape): Site | undefined {
    const [entry, exit, ...beyond] = this.#crossings(hole) ?? [];
    if (!entry?.enters || entry.depth < -LEVEL || (beyond.length > 0 && hole.end !== "first"))
      return undefined;
    const head = hole.counterbore ?? hole.countersink;
    if (head && entry.depth > LEVEL) return undefined;
    const wallEnd = typeof hole.end === "number" ? hole.end : Infinity;
    if (!exit)
      return wallEnd < Infinity && wallEnd > entry.depth + MARGIN
        ? { solid: entry.solid, entry }
        : undefined;
    const isInWall =
      exit.depth > Math.max(entry.depth, head?.depth ?? 0) + MARGIN &&
      exit.depth <= wallEnd + LEVEL;
    return isInWall && !exit.enters && exit.solid === entry.solid
      ? { solid: entry.solid, entry, exit }
      : undefined;
  }
}

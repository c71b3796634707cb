import { toWorld } from "../geometry/frame.js";
import { type Transform, transformVector } from "../geometry/transform.js";
import { norm, unit } from "../geometry/vector.js";
import type { HoleShape } from "./steps.js";

/** A corner of a turned outline, and the role of the face that leads to it. */
export interface OutlinePoint {
  radius: number;
  height: number;
  role: string;
}

/** The role of the face that closes a hole's cutter where it starts. */
export const MOUTH = "mouth";

/** A hole's largest radius. */
export function widthOf({ counterbore, countersink, radius }: HoleShape): number {
  return (counterbore ?? countersink)?.radius ?? radius;
}

/** How deep a hole's counterbore or countersink goes. */
export function headOf({ counterbore, countersink }: HoleShape): number {
  return (counterbore ?? countersink)?.depth ?? 0;
}

/** A hole's half section, from the axis at its start to the axis at its end, for a given depth. */
export function holeOutline(hole: HoleShape, depth: number): OutlinePoint[] {
  const { radius, counterbore, countersink, tip = 0 } = hole;
  const head = counterbore ?? countersink;
  const points = [{ radius: widthOf(hole), height: 0, role: MOUTH }];
  if (counterbore) {
    points.push({ radius: counterbore.radius, height: counterbore.depth, role: "counterbore" });
  }
  if (head) points.push({ radius, height: head.depth, role: counterbore ? "seat" : "countersink" });
  points.push({ radius, height: depth, role: "side" });
  points.push({ radius: 0, height: depth + tip, role: "bottom" });
  return points;
}

/** The hole that a transform makes of this one. */
export function transformHole(hole: HoleShape, transform: Transform): HoleShape {
  const factor = norm(transform.x);
  // Rounding noise in a turn would make equal holes differ.
  const scaled = (length: number) => (Math.abs(factor - 1) < 1e-12 ? length : length * factor);
  const head = (part: HoleShape["counterbore"]) =>
    part && { radius: scaled(part.radius), depth: scaled(part.depth) };
  return {
    kind: "hole",
    at: toWorld(transform, hole.at),
    axis: unit(transformVector(transform, hole.axis)),
    radius: scaled(hole.radius),
    end: typeof hole.end === "number" ? scaled(hole.end) : hole.end,
    counterbore: head(hole.counterbore),
    countersink: head(hole.countersink),
    tip: hole.tip && scaled(hole.tip),
    seam: hole.seam && transformVector(transform, hole.seam),
  };
}

import type { Vec2, Vec3 } from "@datumkit/cad/engine";
import { pointAt, radiusAt, type Stretch } from "../gcode/move.js";
import { middleOf } from "../plane/region.js";
import { boxAround, cross, offSegment, span, turn } from "../plane/segments.js";
import { above, MESH_TOLERANCE, plan, type Relief, type Triangle } from "./relief.js";

/** The deepest that a tool may cut into the true part, in millimetres. */
export const GOUGE_TOLERANCE = 0.02;
/** Moves and points are split until they are known this well. */
const FINEST = 0.001;
/** The same, as it is measured on triangles. */
export const ON_MESH = GOUGE_TOLERANCE - MESH_TOLERANCE;

/** A tool as an endless upright cylinder with a flat or pointed end. */
export interface Shape {
  radius: number;
  /** How far the end rises for each millimetre from the axis. */
  slope: number;
}

// Whether an upright cylinder touches a triangle while its end goes along a level line.
function touches(triangle: Triangle, from: Vec2, to: Vec2, radius: number, height: number) {
  if (triangle.high <= height) return false;
  const { box } = triangle;
  const middle = middleOf(box);
  const reach = Math.sqrt((box[2] - box[0]) ** 2 + (box[3] - box[1]) ** 2) / 2;
  if (offSegment(middle, from, to) > radius + reach) return false;
  const corners = above(triangle, height);
  let last = plan(corners.at(-1) as Vec3);
  let isInside = triangle.kind === "slope";
  for (const corner of corners) {
    const next = plan(corner);
    if (offSegment(next, from, to) < radius) return true;
    if (offSegment(from, last, next) < radius || offSegment(to, last, next) < radius) return true;
    if (cross(from, to, last, next)) return true;
    isInside &&= turn(last, next, from) >= 0;
    last = next;
  }
  return isInside;
}

/**
 * Where a tool first goes more than `depth` into a part during a move, if it does. A move is a line or
 * an arc in XY, of up to a turn. It is held in a simple shape that is too large, and split wherever
 * that touches, so the answer does not depend on any grid.
 */
export function contactOf(
  relief: Relief,
  shape: Shape,
  move: Stretch,
  depth: number,
): Vec3 | undefined {
  const { slope } = shape;
  const radius = Math.max(shape.radius - depth, FINEST);
  const lift = depth * Math.hypot(1, slope);
  const { arc } = move;
  const bend = arc ? Math.max(radiusAt(move.from, arc), radiusAt(move.to, arc)) : 0;
  const bulgeOf = (share: number) => bend * (1 - Math.cos((share * (arc?.sweep ?? 0)) / 2));

  // The move from share `start` to `end`, and the tool's end from radius `inner` to `outer`.
  function search(
    near: Triangle[],
    start: number,
    end: number,
    inner: number,
    outer: number,
  ): Vec3 | undefined {
    const from = pointAt(move, start);
    const to = pointAt(move, end);
    const bulge = bulgeOf(end - start);
    const height = Math.min(from[2], to[2]) + lift + inner * slope;
    const touched = near.filter((one) => touches(one, plan(from), plan(to), outer + bulge, height));
    if (touched.length === 0) return undefined;
    const run = span(plan(from), plan(to));
    const doubt = Math.max(2 * bulge, Math.min(Math.abs(to[2] - from[2]), run));
    const ring = (outer - inner) * Math.min(1, slope);
    if (Math.max(doubt, ring) < FINEST) return to;
    if (ring > doubt) {
      const middle = (inner + outer) / 2;
      return (
        search(touched, start, end, inner, middle) ?? search(touched, start, end, middle, outer)
      );
    }
    const middle = (start + end) / 2;
    return (
      search(touched, start, middle, inner, outer) ?? search(touched, middle, end, inner, outer)
    );
  }

  if (Math.min(move.from[2], move.to[2]) + lift >= relief.bounds.max[2]) return undefined;
  // A tool that is wholly within a floor touches no side. To leave it, it would have to.
  if (relief.heightAt(plan(move.to)) > move.to[2] + lift) return move.to;
  const box = boxAround(plan(move.from), plan(move.to), radius + bulgeOf(1));
  return search(relief.sidesWithin(box), 0, 1, 0, radius);
}

/** Whether a tool can come straight down to a point without harm. */
export function canReach(relief: Relief, shape: Shape, tip: Vec3): boolean {
  return !contactOf(relief, shape, { from: tip, to: tip }, 0.75 * ON_MESH);
}

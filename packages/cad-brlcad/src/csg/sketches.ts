import { IDENTITY, type Loop, type Profile, rotation, type Vec2 } from "@datumkit/cad/engine";
import { type Cell, cellsOf, type Side } from "./cells.js";
import { block, cone, cylinder, prism, sphere, torus } from "./primitives.js";
import { boundsOfSolid, combined, Inexpressible, moved, type Solid } from "./solid.js";

// BRL-CAD has primitives that extrude and revolve a sketch. Its raytracer takes a ray within two
// degrees of an extrusion for parallel to it, and stops at 64 crossings. Blocks, cones, spheres and
// tori have no such limits.

/** How far a bounding block stands clear of what it holds, in millimetres. */
const CLEAR = 1;

/** Each region of a sketch as its outer loop and then its holes. */
export function loopsOf({ regions }: Profile): Loop[][] {
  const all = regions.map(({ outer, holes }) => [outer, ...holes]);
  if (all.flat(2).some(({ type }) => type === "spline"))
    throw new Inexpressible("a sketch with a spline or an ellipse");
  return all as Loop[][];
}

function wholeCircle([first, ...rest]: Loop) {
  const isWhole = first?.type === "arc" && rest.length === 0;
  return isWhole ? first : undefined;
}

function extrudedCell({ left, right, heights: levels }: Cell, heights: Vec2): Solid {
  const [bottom, top] = levels;
  // An arc first stands in as an upright line that leaves too much, and its circle trims that.
  const edgeOf = ({ xAt, circle }: Side, outward: number): Vec2 => {
    if (!circle) return [xAt(bottom), xAt(top)];
    const x = circle.center[0] + (circle.half === outward ? outward * (circle.radius + CLEAR) : 0);
    return [x, x];
  };
  const [lefts, rights] = [edgeOf(left, -1), edgeOf(right, 1)];
  const corners: Vec2[] = [
    [lefts[0], bottom],
    [rights[0], bottom],
    [rights[1], top],
    [lefts[1], top],
  ];
  const kept = [prism(corners, heights)];
  const cut: Solid[] = [];
  const past = ([low, high]: Vec2): Vec2 => [low - CLEAR, high + CLEAR];
  const isOneCircle = left.circle && left.circle.center === right.circle?.center;
  for (const [{ circle }, outward, far] of [
    [left, -1, Math.max(...rights)],
    [right, 1, Math.min(...lefts)],
  ] as const) {
    if (!circle || (isOneCircle && outward > 0)) continue;
    const disc = cylinder(circle.radius, past(heights), circle.center);
    const [middle] = circle.center;
    if (circle.half !== outward) cut.push(disc);
    else if (isOneCircle || outward * (middle - far) <= 1e-9) kept.push(disc);
    else {
      const behind = block([middle, far - outward * CLEAR], past(levels), past(heights));
      kept.push(combined("u", [disc, behind]));
    }
  }
  return combined("-", [combined("n", kept), ...cut]);
}

/** A region pushed along Z between two heights. */
export function extruded(region: readonly Loop[], [base, top]: Vec2): Solid {
  const solids = region.map((loop, index) => {
    const heights: Vec2 = index > 0 ? [base - CLEAR, top + CLEAR] : [base, top];
    const circle = wholeCircle(loop);
    if (circle) return cylinder(circle.radius, heights, circle.center);
    return combined(
      "u",
      cellsOf([loop]).map((cell) => extrudedCell(cell, heights)),
    );
  });
  return combined("-", solids);
}

function ringOf([ring, height]: Vec2, radius: number): Solid {
  if (Math.abs(ring) < 1e-7) return sphere([0, 0, height], radius);
  if (ring > 0) return torus(ring, radius, height);
  throw new Inexpressible("a turned arc whose centre lies beyond the axis");
}

/** All that lies between the axis and a side, over some heights. */
function within({ xAt, circle }: Side, heights: Vec2): Solid[] {
  if (!circle) {
    const [first, second] = heights.map((height): Vec2 => [xAt(height), height]) as [Vec2, Vec2];
    return Math.max(first[0], second[0]) < 1e-7 ? [] : [cone(first, second)];
  }
  const { center, radius, half } = circle;
  const ring = ringOf(center, radius);
  const core = center[0] < 1e-7 ? [] : [cylinder(center[0], heights)];
  if (half < 0) return [combined("-", [...core, ring])];
  const slab = cylinder(center[0] + radius + CLEAR, heights);
  return [combined("u", [...core, combined("n", [ring, slab])])];
}

/** Loops in [radius, height], turned about Z from X through some degrees. */
export function revolved(section: readonly Loop[], angle: number): Solid {
  const loops = section.map((loop) => {
    const circle = wholeCircle(loop);
    if (circle) return ringOf(circle.center, circle.radius);
    const cells = cellsOf([loop]).map(({ left, right, heights }) =>
      combined("-", [...within(right, heights), ...within(left, heights)]),
    );
    return combined("u", cells);
  });
  const whole = combined("-", loops);
  if (angle >= 360 - 1e-9) return whole;
  const { min, max } = boundsOfSolid(whole);
  const reach = max[0] + CLEAR;
  const half = block([-reach, reach], [0, reach], [min[2] - CLEAR, max[2] + CLEAR]);
  const other = moved(half, rotation(IDENTITY.origin, IDENTITY.z, angle - 180));
  const sector = angle === 180 ? half : combined(angle < 180 ? "n" : "u", [half, other]);
  return combined("n", [whole, sector]);
}

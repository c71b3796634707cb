import { type Frame, toLocal, toWorld } from "./frame.js";
import { type Transform, transformVector } from "./transform.js";
import { add, dot, norm, scale, subtract, unit, type Vec3 } from "./vector.js";

/** A box along the axes. */
export interface Bounds {
  min: Vec3;
  max: Vec3;
}

const AXES = [0, 1, 2] as const;

/** The smallest box around the points. */
export function boundsOf(points: Iterable<Vec3>): Bounds {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (const axis of AXES) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

/** The smallest box around the boxes. */
export function unionOf(boxes: readonly Bounds[]): Bounds {
  return boundsOf(boxes.flatMap(({ min, max }) => [min, max]));
}

/** A box's three lengths. */
export function sizeOf({ min, max }: Bounds): Vec3 {
  return subtract(max, min);
}

/** A box's middle. */
export function centerOf({ min, max }: Bounds): Vec3 {
  return scale(add(min, max), 0.5);
}

/** A box's eight corners. */
export function cornersOf({ min, max }: Bounds): Vec3[] {
  const both = [min, max];
  return both.flatMap(([x]) => both.flatMap(([, y]) => both.map(([, , z]): Vec3 => [x, y, z])));
}

/** Whether two boxes come within `margin` of each other. */
export function overlaps(a: Bounds, b: Bounds, margin = 0): boolean {
  return (
    a.min[0] <= b.max[0] + margin &&
    b.min[0] <= a.max[0] + margin &&
    a.min[1] <= b.max[1] + margin &&
    b.min[1] <= a.max[1] + margin &&
    a.min[2] <= b.max[2] + margin &&
    b.min[2] <= a.max[2] + margin
  );
}

/**
 * For each item, the others whose boxes come within `margin` of its own, found by sweeping along
 * the axis on which they are most spread out.
 */
export function neighboursOf<Item extends { bounds: Bounds }>(
  items: readonly Item[],
  margin = 0,
): Map<Item, Item[]> {
  const spread = sizeOf(boundsOf(items.map(({ bounds }) => bounds.min)));
  const axis = AXES.reduce((best, next) => (spread[next] > spread[best] ? next : best), 0);
  const entries = items
    .map((item) => ({ item, bounds: item.bounds, near: [] as Item[] }))
    .sort((a, b) => a.bounds.min[axis] - b.bounds.min[axis]);
  let open: typeof entries = [];
  for (const entry of entries) {
    open = open.filter(({ bounds }) => bounds.max[axis] + margin >= entry.bounds.min[axis]);
    for (const other of open) {
      if (!overlaps(entry.bounds, other.bounds, margin)) continue;
      entry.near.push(other.item);
      other.near.push(entry.item);
    }
    open.push(entry);
  }
  return new Map(entries.map(({ item, near }) => [item, near]));
}

/** A box that is larger by a margin on every side. */
export function grown({ min, max }: Bounds, margin: number): Bounds {
  const step: Vec3 = [margin, margin, margin];
  return { min: subtract(min, step), max: add(max, step) };
}

/** Whether the second box lies inside the first. */
export function encloses(outer: Bounds, inner: Bounds): boolean {
  return AXES.every(
    (axis) => outer.min[axis] <= inner.min[axis] && inner.max[axis] <= outer.max[axis],
  );
}

/** How far from a point, along a direction, a box has certainly ended. */
export function reachOf({ min, max }: Bounds, from: Vec3, direction: Vec3): number {
  const furthest = AXES.map((axis) => (direction[axis] > 0 ? max : min)[axis]) as Vec3;
  return Math.max(0, dot(subtract(furthest, from), direction)) + 1;
}

/** The same for every copy of the point and direction, in their own lengths. */
export function reachOfCopies(
  bounds: Bounds,
  copies: readonly Transform[],
  from: Vec3,
  direction: Vec3,
): number {
  return copies.reduce((most, transform) => {
    const heading = transformVector(transform, direction);
    return Math.max(most, reachOf(bounds, toWorld(transform, from), unit(heading)) / norm(heading));
  }, 0);
}

/** In a plane's coordinates: a box that stands on the plane, and holds all of another that lies above it. */
export function coverOf(bounds: Bounds, plane: Frame): Bounds {
  const reach = norm(sizeOf(bounds));
  const [x, y, z] = toLocal(plane, centerOf(bounds));
  return { min: [x - reach, y - reach, 0], max: [x + reach, y + reach, reach + Math.abs(z)] };
}

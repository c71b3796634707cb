import type { Bounds } from "./bounds.js";
import type { Vec3 } from "./vector.js";

const LEAF_SIZE = 4;
const SLACK = 1e-6;

interface Node<Item> extends Bounds {
  items: readonly Item[];
  /** Made when a search first comes here, so a tree that is searched once costs little. */
  halves?: [Node<Item>, Node<Item>];
}

/** Where a line enters and leaves a box, as distances along it. It misses if they are out of order. */
export function clipLine(
  origin: Vec3,
  direction: Vec3,
  { min, max }: Bounds,
  slack = 0,
): [number, number] {
  let enter = -Infinity;
  let leave = Infinity;
  for (let axis = 0 as 0 | 1 | 2; axis < 3; axis++) {
    const low = (min[axis] - slack - origin[axis]) / direction[axis];
    const high = (max[axis] + slack - origin[axis]) / direction[axis];
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return [enter, leave];
}

/** Whether an endless line comes within about `slack` of a box. */
export function lineMeetsBox(origin: Vec3, direction: Vec3, box: Bounds, slack: number): boolean {
  const [enter, leave] = clipLine(origin, direction, box, slack);
  return enter <= leave;
}

/** The distance from a point to a box, which is zero inside it. */
export function distanceToBox(point: Vec3, { min, max }: Bounds): number {
  const alongX = Math.max(min[0] - point[0], point[0] - max[0], 0);
  const alongY = Math.max(min[1] - point[1], point[1] - max[1], 0);
  const alongZ = Math.max(min[2] - point[2], point[2] - max[2], 0);
  return Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ);
}

function nodeOf<Item extends { bounds: Bounds }>(items: readonly Item[]): Node<Item> {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const { bounds } of items) {
    for (let axis = 0 as 0 | 1 | 2; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], bounds.min[axis]);
      max[axis] = Math.max(max[axis], bounds.max[axis]);
    }
  }
  return { min, max, items };
}

// Items that span most of a node are parted from the rest, or each would swell every level below.
function halvesOf<Item extends { bounds: Bounds }>(node: Node<Item>): [Node<Item>, Node<Item>] {
  const { min, max, items } = node;
  const extent = (axis: 0 | 1 | 2) => max[axis] - min[axis];
  const axis = ([1, 2] as const).reduce<0 | 1 | 2>(
    (best, next) => (extent(next) > extent(best) ? next : best),
    0,
  );
  const longest = 0.6 * extent(axis);
  const isLarge = ({ bounds }: Item) => bounds.max[axis] - bounds.min[axis] > longest;
  const middle = ({ bounds }: Item) => bounds.min[axis] + bounds.max[axis];
  let [large, mean] = [0, 0];
  for (const item of items) {
    large += Number(isLarge(item));
    mean += middle(item) / items.length;
  }
  const isFirst =
    large > 0 && large < items.length / 2 ? isLarge : (item: Item) => middle(item) < mean;
  const [first, second]: [Item[], Item[]] = [[], []];
  for (const item of items) (isFirst(item) ? first : second).push(item);
  if (first.length > 0 && second.length > 0) return [nodeOf(first), nodeOf(second)];
  const half = items.length >> 1;
  return [nodeOf(items.slice(0, half)), nodeOf(items.slice(half))];
}

/** Finds items by their boxes. */
export class BoxTree<Item extends { bounds: Bounds }> {
  readonly #root: Node<Item>;

  constructor(items: readonly Item[]) {
    this.#root = nodeOf(items);
  }

  /** The items whose boxes pass a test. A box around one that passes must pass too. */
  where(test: (bounds: Bounds) => boolean): Item[] {
    const found: Item[] = [];
    const open = [this.#root];
    for (let node = open.pop(); node; node = open.pop()) {
      if (!test(node)) continue;
      if (node.items.length <= LEAF_SIZE) {
        for (const item of node.items) if (test(item.bounds)) found.push(item);
      } else {
        node.halves ??= halvesOf(node);
        open.push(node.halves[0], node.halves[1]);
      }
    }
    return found;
  }

  /** The items whose boxes an endless line passes through, or its stretch from the origin to `reach`. */
  along(origin: Vec3, direction: Vec3, reach?: number): Item[] {
    return this.where((bounds) => {
      const span = clipLine(origin, direction, bounds, SLACK);
      return span[0] <= span[1] && (reach === undefined || (span[1] >= 0 && span[0] <= reach));
    });
  }

  /** The nearest of what `measure` finds on the items. The search ends at one within `enough`. */
  nearest<Found extends { distance: number }>(
    point: Vec3,
    measure: (item: Item) => Found | undefined,
    enough = 0,
  ): Found | undefined {
    let best: Found | undefined;
    const mayImprove = (bounds: Bounds) =>
      !best || (best.distance > enough && distanceToBox(point, bounds) < best.distance);
    const open = [this.#root];
    for (let node = open.pop(); node; node = open.pop()) {
      if (!mayImprove(node)) continue;
      if (node.items.length <= LEAF_SIZE) {
        for (const item of node.items) {
          const found = mayImprove(item.bounds) ? measure(item) : undefined;
          if (found && !(best && best.distance <= found.distance)) best = found;
        }
      } else {
        node.halves ??= halvesOf(node);
        const [first, second] = node.halves;
        if (distanceToBox(point, first) < distanceToBox(point, second)) open.push(second, first);
        else open.push(first, second);
      }
    }
    return best;
  }
}

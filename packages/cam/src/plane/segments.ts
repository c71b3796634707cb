import type { Vec2 } from "@datumkit/cad/engine";
import Flatbush from "flatbush";
import { type Box, cornersOfLoop, type Region } from "./region.js";

/** The distance between two points. */
export const span = (from: Vec2, to: Vec2): number =>
  Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);

/** Twice the area of a triangle, which is positive if it runs anticlockwise. */
export const turn = (a: Vec2, b: Vec2, c: Vec2): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** The share of the way along a segment at which it is nearest to a point. */
export function nearestShare(point: Vec2, from: Vec2, to: Vec2): number {
  const x = to[0] - from[0];
  const y = to[1] - from[1];
  const share = ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / (x * x + y * y || 1);
  return Math.max(0, Math.min(1, share));
}

/** The distance from a point to a segment. */
export function offSegment(point: Vec2, from: Vec2, to: Vec2): number {
  const share = nearestShare(point, from, to);
  const x = from[0] + share * (to[0] - from[0]) - point[0];
  const y = from[1] + share * (to[1] - from[1]) - point[1];
  return Math.sqrt(x * x + y * y);
}

/** Whether two segments pass through each other. */
export function cross(a: Vec2, b: Vec2, c: Vec2, d: Vec2): boolean {
  return turn(a, b, c) > 0 !== turn(a, b, d) > 0 && turn(c, d, a) > 0 !== turn(c, d, b) > 0;
}

/** The box around a segment, and a margin. */
export function boxAround(from: Vec2, to: Vec2, margin = 0): Box {
  return [
    Math.min(from[0], to[0]) - margin,
    Math.min(from[1], to[1]) - margin,
    Math.max(from[0], to[0]) + margin,
    Math.max(from[1], to[1]) + margin,
  ];
}

/** Finds items by their boxes. */
export class Index<Item> {
  readonly #tree?: Flatbush;

  constructor(
    private readonly items: readonly Item[],
    boxOf: (item: Item) => Box,
  ) {
    if (items.length === 0) return;
    this.#tree = new Flatbush(items.length);
    for (const item of items) this.#tree.add(...boxOf(item));
    this.#tree.finish();
  }

  /** Those whose boxes meet this one. */
  within(box: Box): Item[] {
    return this.#tree?.search(...box).map((index) => this.items[index] as Item) ?? [];
  }

  /** The one whose box is nearest to a point, of those that pass a test. */
  nearest([x, y]: Vec2, passes: (item: Item) => boolean): Item | undefined {
    const [index = -1] =
      this.#tree?.neighbors(x, y, 1, Infinity, (one) => passes(this.items[one] as Item)) ?? [];
    return this.items[index];
  }
}

/** Gives a test of whether a straight move crosses a region's edge. */
export function fenceOf(region: Region): (from: Vec2, to: Vec2) => boolean {
  const sides = region
    .map(cornersOfLoop)
    .flatMap((corners) =>
      corners.map((corner, index): [Vec2, Vec2] => [corners.at(index - 1) as Vec2, corner]),
    );
  const index = new Index(sides, (side) => boxAround(...side));
  return (from, to) => index.within(boxAround(from, to)).some((side) => cross(from, to, ...side));
}

/** Items in an order that goes to the nearest next, from a start. */
export function toured<Item>(
  items: readonly Item[],
  placeOf: (item: Item) => Vec2,
  start: Vec2,
): Item[] {
  if (items.length < 2) return [...items];
  const left = new Set(items.map((item) => ({ item, place: placeOf(item) })));
  const order: Item[] = [];
  let at = start;
  while (left.size > 0) {
    // Searching slows as visited items fill the index, so it is made anew when half are.
    const index = new Index([...left], ({ place }) => boxAround(place, place));
    for (let count = Math.ceil(left.size / 2); count > 0; count--) {
      const next = index.nearest(at, (one) => left.has(one)) as { item: Item; place: Vec2 };
      left.delete(next);
      order.push(next.item);
      at = next.place;
    }
  }
  return order;
}

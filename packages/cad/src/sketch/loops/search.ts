import Flatbush from "flatbush";
import type { Box } from "../curves/measure.js";

/** Finds the items whose boxes come within `margin` of a box, in no set order. */
export type Search<Item> = (box: Box, margin?: number) => Item[];

/** Indexes items by their boxes. */
export function searchIn<Item extends { box: Box }>(items: readonly Item[]): Search<Item> {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const { box } of items) index.add(...box.min, ...box.max);
  index.finish();
  return ({ min, max }, margin = 0) =>
    index
      .search(min[0] - margin, min[1] - margin, max[0] + margin, max[1] + margin)
      .map((found) => items[found] as Item);
}

/** The box that holds one point. */
export function spot(point: Box["min"]): Box {
  return { min: point, max: point };
}

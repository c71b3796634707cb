import { type Bounds, neighboursOf } from "../geometry/bounds.js";
import { append } from "../geometry/groups.js";
import { mayTouch, type PlacedHole } from "./holes.js";

/**
 * Sorts steps into layers. Within one, no step touches another, so their order cannot matter and
 * one boolean does them all; a step comes in a later layer than every earlier one that it touches.
 */
export function layersOf<Item>(
  all: readonly Item[],
  usesOf: (item: Item) => ({ bounds: Bounds } | PlacedHole)[],
): Item[][] {
  if (all.length === 1) return [[...all]];
  const uses = new Map(all.map((item) => [item, usesOf(item)]));
  const owners = new Map(
    [...uses].flatMap(([item, own]) => own.map((use) => [use, item] as const)),
  );
  const near = neighboursOf([...owners.keys()], 1e-3);
  const levels = new Map<Item | undefined, number>();
  const layers = new Map<number, Item[]>();
  for (const [item, own] of uses) {
    let level = 0;
    for (const use of own) {
      for (const other of near.get(use) ?? []) {
        if ("hole" in use && "hole" in other && !mayTouch(use, other)) continue;
        level = Math.max(level, (levels.get(owners.get(other)) ?? -1) + 1);
      }
    }
    levels.set(item, level);
    append(layers, level, item);
  }
  return [...layers.values()];
}

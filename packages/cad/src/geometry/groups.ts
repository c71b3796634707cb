/** Splits items into the groups that their links join. */
export function connectedGroups<Item>(
  items: Iterable<Item>,
  linked: (item: Item) => Iterable<Item>,
): Item[][] {
  const seen = new Set<Item>();
  const groups: Item[][] = [];
  for (const start of items) {
    if (seen.has(start)) continue;
    seen.add(start);
    const group = [start];
    for (const item of group) {
      for (const next of linked(item)) {
        if (seen.has(next)) continue;
        seen.add(next);
        group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** Sorts items by a key, keeping their order. `Map.groupBy` is missing from Node 20. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** Adds an item to the list under a key. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The sum of a figure over some items. */
export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0);
}

/** A stretch of a line, from its lower end to its higher. */
export type Interval = [number, number];

/** Joins the intervals that overlap or come within `gap`, and returns them in order. */
export function mergeIntervals(intervals: readonly Interval[], gap: number): Interval[] {
  const merged: Interval[] = [];
  for (const [from, to] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from <= last[1] + gap) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

/** What two ordered lists of separate intervals come to, where `keep` says what counts. */
export function combineIntervals(
  first: readonly Interval[],
  second: readonly Interval[],
  keep: (inFirst: boolean, inSecond: boolean) => boolean,
): Interval[] {
  const result: Interval[] = [];
  const endAt = (list: readonly Interval[], index: number) =>
    list[index >> 1]?.[index & 1] ?? Infinity;
  let start: number | undefined;
  for (let a = 0, b = 0; a < 2 * first.length || b < 2 * second.length; ) {
    const at = Math.min(endAt(first, a), endAt(second, b));
    if (endAt(first, a) === at) a++;
    if (endAt(second, b) === at) b++;
    if (keep(a % 2 === 1, b % 2 === 1)) {
      start ??= at;
    } else if (start !== undefined) {
      result.push([start, at]);
      start = undefined;
    }
  }
  return result;
}

/** The length of some intervals together. */
export function lengthOfIntervals(intervals: readonly Interval[]): number {
  return intervals.reduce((sum, [from, to]) => sum + to - from, 0);
}

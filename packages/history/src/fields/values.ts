import { isRecord } from "@datumkit/core";

/** A JSON object. */
export type Fields = Record<string, unknown>;

/** An object's own field. A parameter may well be called `constructor`. */
export function fieldOf(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** The keys of any of some objects, in the order in which they first come. */
export function keysOf(...all: Fields[]): string[] {
  return [...new Set(all.flatMap((fields) => Object.keys(fields)))];
}

/** The items of lists by name, if all are objects with an `id`, or a `topic`, of their own. */
export function byName(...lists: unknown[]): Map<string, Fields>[] | undefined {
  if (!lists.every((list) => Array.isArray(list) && list.every(isRecord))) return undefined;
  for (const key of ["id", "topic"]) {
    const named = (lists as Fields[][]).map((list) => {
      const items = list.filter((item) => typeof item[key] === "string");
      const map = new Map(items.map((item) => [item[key] as string, item]));
      return map.size === list.length ? map : undefined;
    });
    if (named.every((map) => map !== undefined)) return named;
  }
  return undefined;
}

/** Two orders of the same names, without the start and the end that they have in common. */
export function whereOrdersDiffer(first: string[], second: string[]): [string[], string[]] {
  const differs = (name: string, index: number) => name !== second[index];
  const [start, end] = [first.findIndex(differs), first.findLastIndex(differs) + 1];
  return [first.slice(start, end), second.slice(start, end)];
}

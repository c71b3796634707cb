import { isDeepStrictEqual } from "node:util";
import type { Database, DbObject } from "./objects.js";

/** The names of the objects that differ between two databases. */
export interface Changes {
  added: string[];
  changed: string[];
  removed: string[];
  /** Whether the title, the unit or another setting of the file differs. */
  settings: boolean;
}

/** Whether two stored objects have the same geometry, byte for byte, and the same attributes. */
function isSame(first: DbObject | undefined, second: DbObject | undefined): boolean {
  const bytesOf = (object?: DbObject) => Buffer.concat(object?.stored?.content ?? []);
  return (
    bytesOf(first).equals(bytesOf(second)) &&
    isDeepStrictEqual(first?.attributes, second?.attributes)
  );
}

/** Compares two `.g` files object by object. */
export function changesBetween(before: Database, after: Database): Changes {
  const only = (own: Database, other: Database) =>
    [...own.objects.keys()].filter((name) => !other.objects.has(name)).sort();
  const changed = [...after.objects.values()]
    .filter((now) => before.objects.has(now.name) && !isSame(now, before.objects.get(now.name)))
    .map(({ name }) => name);
  return {
    added: only(after, before),
    changed: changed.sort(),
    removed: only(before, after),
    settings: !isSame(before.settings, after.settings),
  };
}

/** All the names in some changes. The file's settings are `_GLOBAL`. */
export function namesIn({ added, changed, removed, settings }: Changes): string[] {
  return [...added, ...changed, ...removed, ...(settings ? ["_GLOBAL"] : [])];
}

import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@datumkit/core";
import { byName, type Fields, fieldOf, keysOf } from "../fields/values.js";
import { mergeOrder } from "./order.js";

/** A field that two branches have changed in different ways. Undefined is a field that is not there. */
export interface Clash<Value = unknown> {
  field: string;
  base: Value | undefined;
  ours: Value | undefined;
  theirs: Value | undefined;
  /** Whether it can only be settled by taking one side. */
  isEitherOr?: boolean;
}

/** Gives the value that a field is to have. */
export type Settle = <Value>(clash: Clash<Value>) => Value | undefined;

type Named = Map<string, Fields>;

function mergeList([base, ours, theirs]: [Named, Named, Named], path: string[], settle: Settle) {
  const merged = new Map<string, unknown>();
  for (const name of new Set([...ours.keys(), ...theirs.keys()])) {
    const sides = [base.get(name), ours.get(name), theirs.get(name)] as const;
    const item = mergeFields(...sides, [...path, name], settle);
    const id = (sides[1] ?? sides[2])?.id;
    // A value given for the whole item need not repeat its id.
    if (item !== undefined) merged.set(name, id && isRecord(item) ? { id, ...item } : item);
  }
  const names = { base: [...base.keys()], ours: [...ours.keys()], theirs: [...theirs.keys()] };
  const order = mergeOrder(names, new Set(merged.keys()), (base, ours, theirs) => {
    const field = `${path.join(".")} (order from ${base[0]})`;
    return settle({ field, base, ours, theirs, isEitherOr: true }) ?? ours;
  });
  return order.map((name) => merged.get(name));
}

// The fields of two different operations mean different things, and two features that only share
// an id have nothing to do with each other.
const areAlike = (base: unknown, ours: Fields, theirs: Fields) =>
  ours.op === theirs.op && (base === undefined ? !("id" in ours) : isRecord(base));

/** Merges JSON three ways: objects by key, lists of named things by name, and a `size` by axis. */
export function mergeFields(
  base: unknown,
  ours: unknown,
  theirs: unknown,
  path: string[],
  settle: Settle,
): unknown {
  if (isDeepStrictEqual(base, theirs) || isDeepStrictEqual(ours, theirs)) return ours;
  if (isDeepStrictEqual(base, ours)) return theirs;
  if (isRecord(ours) && isRecord(theirs) && areAlike(base, ours, theirs)) {
    const sides = [(base ?? {}) as Fields, ours, theirs];
    const merged = keysOf(ours, theirs).map((key) => {
      const [old, own, other] = sides.map((side) => fieldOf(side, key));
      return [key, mergeFields(old, own, other, [...path, key], settle)];
    });
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }
  const lists = byName(base ?? [], ours, theirs);
  if (lists) return mergeList(lists as [Named, Named, Named], path, settle);
  // The lengths of a size stand alone. Of a point or a direction, a mixture is one that nobody chose.
  const isSize = path.at(-1) === "size" && Array.isArray(base);
  if (
    isSize &&
    [ours, theirs].every((side) => Array.isArray(side) && side.length === base.length)
  ) {
    return base.map((old, axis) => {
      const [own, other] = [ours, theirs].map((side) => (side as unknown[])[axis]);
      return mergeFields(old, own, other, [...path, String(axis)], settle);
    });
  }
  // A build checks any value that is given for the design, but none for what is kept with it.
  const isEitherOr = path[0] === "sources" || path[0] === "records";
  return settle({ field: path.join("."), base, ours, theirs, isEitherOr });
}

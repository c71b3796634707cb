import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@datumkit/core";
import {
  type Content,
  identityOf,
  namesOf,
  type Snapshot,
  type Version,
} from "../snapshots/version.js";
import { outlinesOf } from "./outline.js";
import { byName, type Fields, fieldOf, keysOf, whereOrdersDiffer } from "./values.js";

/** One difference between two versions of a design. */
export interface FieldChange {
  /** Such as `parameters.wall`, `features.bore.diameter` or `requirements.size`. */
  field: string;
  /** For `reordered`, the values are the names in the stretch of the list that differs. */
  change: "added" | "removed" | "changed" | "reordered";
  before?: unknown;
  after?: unknown;
}

/** What has become of one design. */
export interface DesignChange {
  name: string;
  change: "added" | "removed" | "changed";
  /** Empty for a design that was added or removed. */
  fields: FieldChange[];
}

function changesOf(before: unknown, after: unknown, path: string[]): FieldChange[] {
  if (isDeepStrictEqual(before, after)) return [];
  const field = path.join(".");
  if (before === undefined) return [{ field, change: "added", after }];
  if (after === undefined) return [{ field, change: "removed", before }];
  if (isRecord(before) && isRecord(after)) {
    return keysOf(before, after).flatMap((key) =>
      changesOf(fieldOf(before, key), fieldOf(after, key), [...path, key]),
    );
  }
  const lists = byName(before, after);
  if (!lists) return [{ field, change: "changed", before, after }];
  const [old, now] = lists as [Map<string, Fields>, Map<string, Fields>];
  const changes = [...new Set([...now.keys(), ...old.keys()])].flatMap((name) =>
    changesOf(old.get(name), now.get(name), [...path, name]),
  );
  const [was, is] = whereOrdersDiffer(
    [...old.keys()].filter((name) => now.has(name)),
    [...now.keys()].filter((name) => old.has(name)),
  );
  if (was.length > 0) changes.push({ field, change: "reordered", before: was, after: is });
  return changes;
}

/** How one content differs from another, field by field. */
function fieldChanges(before: Content, after: Content): FieldChange[] {
  const [old, now] = outlinesOf(before, after);
  return changesOf(old, now, []);
}

/** Whether two versions say the same, however they are written. Either may be none. */
export async function isSame(first?: Version, second?: Version): Promise<boolean> {
  if (identityOf(first) === identityOf(second)) return true;
  if (!first || !second) return false;
  return fieldChanges(await first.content(), await second.content()).length === 0;
}

/** The designs that differ between two snapshots, in order. */
export async function designChanges(
  before: Snapshot,
  after: Snapshot,
  names = namesOf(before, after),
): Promise<DesignChange[]> {
  const found = names.map(async (name): Promise<DesignChange[]> => {
    const [old, now] = [before.get(name), after.get(name)];
    if (identityOf(old) === identityOf(now)) return [];
    if (!old || !now) return [{ name, change: now ? "added" : "removed", fields: [] }];
    const fields = fieldChanges(await old.content(), await now.content());
    return fields.length > 0 ? [{ name, change: "changed", fields }] : [];
  });
  return (await Promise.all(found)).flat();
}

import { DatumkitError } from "@datumkit/core";
import type * as z from "zod";

/** The version of everything that a history stores. */
export const FORMAT = 1;

/** A record as it is stored, with its version. */
export function encodeRecord(value: object): Uint8Array {
  return Buffer.from(JSON.stringify({ format: FORMAT, ...value }));
}

/** Reads stored JSON, and refuses what is damaged or from a newer release. */
export function decodeRecord<Value>(
  bytes: Uint8Array,
  schema: z.ZodType<Value>,
  what: string,
): Value {
  try {
    const record = JSON.parse(new TextDecoder().decode(bytes));
    const isNewer = Number(record?.format) > FORMAT;
    if (!isNewer) return schema.parse(record);
  } catch (cause) {
    const hint = "Restore it from a backup.";
    throw new DatumkitError("storage", `${what} is damaged.`, { hint, cause });
  }
  const hint = "Upgrade datumkit.";
  throw new DatumkitError("storage", `${what} was stored by a newer release.`, { hint });
}

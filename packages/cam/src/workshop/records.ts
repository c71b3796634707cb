import type { Shelf } from "@datumkit/cad";
import { DatumkitError } from "@datumkit/core";
import * as z from "zod";
import type { Library } from "../library/library.js";
import { type Job, SIDES } from "../plan/job.js";

/** The version of the machining records. */
export const FORMAT = 1;
const anyOf = <Value>() => z.custom<Value>((value) => typeof value === "object" && value !== null);

const storedSetup = z.object({
  job: anyOf<Job>(),
  /** For each operation that names its features: a hash of them, as they were then. */
  seen: z.record(z.string(), z.string()),
  program: z
    .object({
      /** Of its text, which is a blob. */
      hash: z.string().regex(/^[\da-f]{64}$/),
      revision: z.int(),
      /** A hash of the design, the job and the library that it was made from. */
      basis: z.string(),
      isVerified: z.boolean(),
    })
    .optional(),
});

/** A set-up as it is stored. */
export type StoredSetup = z.infer<typeof storedSetup>;

/** A design's set-ups, by the side that is up, in the order in which they were made. */
export const setupsRecord = z.object({ setups: z.partialRecord(z.enum(SIDES), storedSetup) });
/** A library that has been edited. */
export const libraryRecord = z.object({
  entries: anyOf<Library["entries"]>(),
  defaults: anyOf<Library["defaults"]>(),
});

/** The latest record under a name, and its number. With none, the number is 0. */
export async function readRecord<Value>(
  shelf: Shelf,
  name: string,
  schema: z.ZodType<Value>,
): Promise<{ number: number; value?: Value }> {
  const number = await shelf.head(name);
  if (number === 0) return { number };
  const text = new TextDecoder().decode(await shelf.read(name, number));
  try {
    const record = JSON.parse(text);
    z.literal(FORMAT).parse(record.format);
    return { number, value: schema.parse(record) };
  } catch (cause) {
    throw new DatumkitError(
      "storage",
      `Machining record ${number} of "${name}" is damaged, or from a newer release.`,
      {
        hint: "Upgrade datumkit, or move its file away to go back one record.",
        cause,
      },
    );
  }
}

/** Stores the record after `number`. If someone else has done so first, that is a conflict. */
export async function writeRecord(
  shelf: Shelf,
  name: string,
  number: number,
  value: object,
): Promise<void> {
  const bytes = new TextEncoder().encode(JSON.stringify({ format: FORMAT, ...value }));
  if (!(await shelf.append(name, number + 1, bytes)))
    throw new DatumkitError("conflict", `Someone else changed the machining of "${name}" first.`, {
      hint: "Nothing was changed. Inspect it, then try again.",
    });
}

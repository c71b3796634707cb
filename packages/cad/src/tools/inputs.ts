import { decodeStrings } from "@datumkit/core";
import * as z from "zod";

/**
 * For a field that takes a word, or else a list or an object. The executor leaves its strings alone,
 * but no word of ours is JSON text.
 */
export function orJson<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => decodeStrings(value, { type: ["array", "object"] }), schema);
}

/** An object that the design code validates itself, giving the place and mend of each problem. */
export const anyObject = z.looseObject({});

/** A plane, by its name or as an object. */
export const anyPlane = orJson(z.union([z.string(), anyObject]));

/** A design's name. */
export const name = z.string().describe("The design's name.");

/** A whole number from `min` to `max`. */
export const whole = (min: number, max = 1e9) => z.int().min(min).max(max);

/** The guard against writing over a change that the caller has not seen. */
export const expectedRevision = whole(0)
  .optional()
  .describe("Gives conflict unless the design is at this revision.");

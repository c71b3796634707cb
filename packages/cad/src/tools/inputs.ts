import * as z from "zod";

/** Accepts a list or an object sent as its JSON text, which many models do. */
export function orJson<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => {
    if (typeof value !== "string") return value;
    try {
      return JSON.parse(value);
    } catch {
      return value;
    }
  }, schema);
}

/** An object that the design code validates itself, giving the place and mend of each problem. */
export const anyObject = orJson(z.looseObject({}));

/** A design's name. */
export const name = z.string().describe("The design's name.");

/** A whole number from `min` to `max`. */
export const whole = (min: number, max = 1e9) => orJson(z.int().min(min).max(max));

/** The guard against writing over a change that the caller has not seen. */
export const expectedRevision = whole(0)
  .optional()
  .describe("Gives conflict unless the design is at this revision.");

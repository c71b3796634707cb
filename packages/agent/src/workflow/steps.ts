import { DatumkitError } from "@datumkit/core";
import * as z from "zod";

const REFERENCE = /\$\{([^{}]*)\}/g;

/** One step of a plan or of a skill. */
export const stepSchema = z.strictObject({
  id: z.string().regex(/^[\w-]+$/),
  does: z.string().describe("In words, for the user."),
  tool: z.string().optional(),
  skill: z.string().optional(),
  input: z.looseObject({}).optional(),
});

/** A tool call, a skill of further steps, or words alone, which leave the step to the model. */
export type Step = z.output<typeof stepSchema>;

/** The error for a plan that cannot run as it is written. */
export function badPlan(message: string): DatumkitError {
  return new DatumkitError("invalid-input", message);
}

/**
 * Replaces each `${name.path}` in a JSON value. One that is a whole string keeps its value's type.
 * What is put in is not searched again.
 */
export function substitute(
  value: unknown,
  lookUp: (name: string, path: string[]) => unknown,
): unknown {
  if (Array.isArray(value)) return value.map((item) => substitute(item, lookUp));
  if (typeof value === "object" && value !== null) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, substitute(item, lookUp)]),
    );
  }
  if (typeof value !== "string") return value;
  const find = (reference: string) => {
    const [name = "", ...path] = reference.match(/[^.[\]\s]+/g) ?? [];
    return lookUp(name, path);
  };
  const [first] = value.matchAll(REFERENCE);
  if (first?.[0] === value) return find(first[1] as string);
  return value.replace(REFERENCE, (_whole, reference: string) => {
    const found = find(reference);
    return typeof found === "string" ? found : JSON.stringify(found);
  });
}

/** Writes a reference as {@link substitute} reads it. */
export function reference(name: string, path: readonly string[]): string {
  return `\${${[name, ...path].join(".")}}`;
}

/** What lies at a path inside the value called `name`. There must be something. */
export function valueAt(root: unknown, name: string, path: readonly string[]): unknown {
  let value = root;
  for (const key of path) {
    const has = typeof value === "object" && value !== null && Object.hasOwn(value, key);
    value = has ? (value as Record<string, unknown>)[key] : undefined;
  }
  if (value === undefined) throw badPlan(`${reference(name, path)} has no value.`);
  return value;
}

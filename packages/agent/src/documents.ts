import { DatumkitError, formatPath, messageOf } from "@datumkit/core";
import type * as z from "zod";

/** Validates a document that a person may have written, or says where it is wrong. */
export function parseDocument<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  // A document is read once, so compiling a parser for it would cost more than it saves.
  const { data, error } = schema.safeParse(value, { jitless: true });
  if (!error) return data;
  const problems = error.issues
    .slice(0, 5)
    .map(({ path, message }) => [formatPath(path), message].filter(Boolean).join(": "));
  throw new DatumkitError("invalid-input", problems.join("; "));
}

/** A problem with a named file, as one sentence. */
export function problemIn(path: string, error: unknown): string {
  return `${path}: ${messageOf(error).split("\n")[0]?.replace(/[.:]$/, "")}.`;
}

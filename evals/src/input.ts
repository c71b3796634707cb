import { readDocument } from "@datumkit/cad";
import { readInput } from "@datumkit/cad/node";
import { DatumkitError } from "@datumkit/core";
import * as z from "zod";

/** The error for a bad case, run folder or option. */
export function badInput(message: string, hint?: string): DatumkitError {
  return new DatumkitError("invalid-input", message, { hint });
}

/** Reads a JSON or YAML file that must fit a schema. */
export async function readChecked<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
): Promise<z.output<Schema>> {
  const parsed = schema.safeParse(await readDocument(await readInput(path), path));
  if (parsed.success) return parsed.data;
  throw badInput(`${path} is not valid.\n${z.prettifyError(parsed.error)}`);
}

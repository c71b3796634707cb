import { DatumkitError } from "@datumkit/core";

/** The error for a wrong call of the builder. */
export function misuse(message: string, hint: string): DatumkitError {
  return new DatumkitError("invalid-input", message, { hint });
}

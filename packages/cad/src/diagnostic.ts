import { suggest } from "./wording.js";

/** Something that a check found, with the place and the mend. */
export interface Diagnostic {
  code: string;
  severity: "error" | "warning" | "info";
  /** The id of the feature at fault, where there is one. */
  feature?: string;
  /** The place in the document, such as `features[2].size[0]`. */
  path?: string;
  message: string;
  /** What to try. */
  hint: string;
}

/**
 * Carries diagnostics out of deep code. Public functions catch it and return them as data; only
 * engines and operations throw it.
 */
export class Fault extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics.map(({ message }) => message).join(" "));
  }
}

type Place = Pick<Diagnostic, "feature" | "path">;

/** A fault with one error. The code `invalid-input` means that the document itself is wrong. */
export function fault(code: string, message: string, hint: string, place: Place = {}): Fault {
  return new Fault([{ code, severity: "error", ...place, message, hint }]);
}

/** A fault in what the user or model wrote, as opposed to in the geometry it gives. */
export function invalid(message: string, hint: string, place?: Place): Fault {
  return fault("invalid-input", message, hint, place);
}

/** The fault of a name that is not among the known ones, with the nearest as its hint. */
export function unknownName(
  noun: string,
  name: string,
  known: Iterable<string>,
  place?: Place,
): Fault {
  return invalid(`There is no ${noun} "${name}".`, suggest(name, known), place);
}

/** The diagnostics of a fault. Any other error is thrown on. */
export function diagnosticsOf(error: unknown): Diagnostic[] {
  if (error instanceof Fault) return error.diagnostics;
  throw error;
}

/** A fault with each of its diagnostics changed. Other errors pass unchanged. */
export function amended(error: unknown, change: (diagnostic: Diagnostic) => Diagnostic): unknown {
  return error instanceof Fault ? new Fault(error.diagnostics.map(change)) : error;
}

/** Gives a place to those of a fault's diagnostics that have none. Other errors pass unchanged. */
export function placed(error: unknown, place: Place): unknown {
  return amended(error, (diagnostic) => ({ ...place, ...diagnostic }));
}

/** A diagnostic as one line of prose. */
export function describeDiagnostic({ feature, path, message, hint }: Diagnostic): string {
  const place = feature && path ? `${feature} (${path})` : (feature ?? path);
  return `${place ? `${place}: ` : ""}${message} ${hint}`;
}

import type { Diagnostic } from "@datumkit/cad/engine";

/** Something wrong with a program, at a line that is counted from 1. */
export interface Issue extends Diagnostic {
  line: number;
}

/** Ends the reading of a line. It is no `Error`, as a bad file may raise one on every line. */
export class Refusal {
  constructor(
    readonly code: string,
    readonly message: string,
    readonly hint: string,
  ) {}
}

/** A line that no control would read. */
export function malformed(message: string, hint = "Correct the line."): Refusal {
  return new Refusal("syntax", message, hint);
}

/** A word that a control may know, but whose effect is not worked out here. */
export function unsupported(word: string, meaning: string): Refusal {
  const hint = "Post the program for a three-axis mill, without it.";
  return new Refusal("unsupported", `${word} (${meaning}) is not supported.`, hint);
}

/** Work past a limit. Reading stops there. */
export function overLimit(message: string, hint: string): Refusal {
  return new Refusal("limit", message, hint);
}

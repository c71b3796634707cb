import type { AssistantPart } from "@datumkit/core";

/** A part of an answer that is still arriving. */
export class Draft {
  readonly type: AssistantPart["type"];
  id?: string;
  name?: string;
  /** Set while the server has not said that a call is complete. */
  unfinished?: boolean;
  /** What the provider needs back. */
  data?: Record<string, unknown>;
  // A list costs the garbage collector far less than a string grown piece by piece.
  #pieces: string[] = [];

  constructor(type: AssistantPart["type"]) {
    this.type = type;
  }

  /** The text so far. For a call, that of its arguments. */
  get text(): string {
    if (this.#pieces.length > 1) this.#pieces = [this.#pieces.join("")];
    return this.#pieces[0] ?? "";
  }

  set text(text: string) {
    this.#pieces = [text];
  }

  /** Adds to the text. */
  add(piece: string): void {
    this.#pieces.push(piece);
  }
}

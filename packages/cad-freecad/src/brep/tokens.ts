import type { Vec3 } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";

/** The error for a shape's text that cannot be read. */
export function unreadable(what: string): DatumkitError {
  return new DatumkitError("engine", `FreeCAD gave a shape with ${what}, which cannot be read.`, {
    hint: "Export the part as STEP, and use that.",
  });
}

/** The words of a shape's text, one after another. */
export class Tokens {
  readonly #words: string[];
  #position = 0;

  constructor(text: string) {
    this.#words = text.split(/\s+/);
  }

  word(): string {
    const word = this.#words[this.#position++];
    if (word === undefined) throw unreadable("an early end");
    return word;
  }

  number(): number {
    const word = this.word();
    const value = Number(word);
    if (Number.isNaN(value)) throw unreadable(`"${word}" for a number`);
    return value;
  }

  /** A point or direction. One in a plane has a height of zero. */
  vector(dimensions = 3): Vec3 {
    return [this.number(), this.number(), dimensions === 3 ? this.number() : 0];
  }

  /** Reads so many things. */
  list<Item>(count: number, read: (index: number) => Item): Item[] {
    if (!Number.isInteger(count) || count < 0) throw unreadable(`${count} for a count`);
    if (count > this.#words.length) throw unreadable("an early end");
    return Array.from({ length: count }, (_, index) => read(index));
  }

  /** Skips to a section, and gives how many entries it has. */
  section(title: string): number {
    this.#position = this.#words.indexOf(title, this.#position) + 1;
    if (this.#position === 0) throw unreadable(`no ${title}`);
    return this.number();
  }
}

import type { Happening } from "./events.js";

/** The start of a key that may show, so that text which merely ends in such letters is not delayed. */
const SHOWN = 3;
/** Shorter ones are placeholders. */
const SHORTEST = 8;

/** Blanks keys in streamed text, where one may be split over several pieces. */
export class Veil {
  #open: { type: "delta" | "reasoning"; sent: string; held: string } | undefined;

  constructor(private readonly secrets: readonly string[]) {}

  /** The events that can be sent now, in place of this one. Without one, those that were held. */
  pass(event?: Happening): Happening[] {
    const before = this.#open?.type === event?.type ? [] : this.#flush();
    if (event?.type !== "delta" && event?.type !== "reasoning")
      return event ? [...before, event] : before;
    const { type } = event;
    const { sent = "", held = "" } = this.#open ?? {};
    const keys = this.secrets.filter(({ length }) => length >= SHORTEST);
    const all = keys.reduce(
      (text, key) => text.replaceAll(key, () => `${key.slice(0, SHOWN)}[hidden]`),
      sent + held + event.text,
    );
    const end = Math.min(all.length, ...keys.map((key) => startOf(key, all) + SHOWN));
    this.#open = { type, sent: all.slice(Math.max(0, end - SHOWN), end), held: all.slice(end) };
    const text = all.slice(sent.length, end);
    return text ? [...before, { type, text }] : before;
  }

  #flush(): Happening[] {
    const open = this.#open;
    this.#open = undefined;
    return open?.held ? [{ type: open.type, text: open.held }] : [];
  }
}

/** Where a key may have begun, if the text ends in its first letters. */
function startOf(key: string, text: string): number {
  const head = key.slice(0, SHOWN + 1);
  let at = text.indexOf(head, text.length - key.length);
  while (at >= 0 && !key.startsWith(text.slice(at))) at = text.indexOf(head, at + 1);
  return at < 0 ? text.length : at;
}

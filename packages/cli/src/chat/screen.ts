import type { WriteStream } from "node:tty";
import { styleText } from "node:util";
import wrapAnsi from "wrap-ansi";
import { printable } from "../printable.js";

/** How a line looks. Without colours, its words and marks say the same. */
export type Tone = "bold" | "dim" | "green" | "yellow" | "red" | "cyan";

const WIDEST = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const CLEAR_ROW = "\r\x1b[2K";

// Marks that turn text round could make a prompt show another call than the one that runs.
const clean = (text: string) =>
  printable(text)
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replaceAll("\t", "  ");

/** Text as rows that fit, the first after `lead` and the others under its end. */
export function wrapped(text: string, width: number, lead = ""): string[] {
  const rows = text.split("\n").flatMap((line) => {
    const [marker = ""] = /^ *(?:(?:[-*•]|\d+\.) +)?/.exec(line.slice(0, 12)) ?? [];
    const room = Math.max(10, width - lead.length - marker.length);
    const pieces = wrapAnsi(line.slice(marker.length), room, { hard: true }).split("\n");
    return pieces.map((piece, index) => (index === 0 ? marker : " ".repeat(marker.length)) + piece);
  });
  return rows.map((row, index) => ((index === 0 ? lead : " ".repeat(lead.length)) + row).trimEnd());
}

/**
 * Scrolling output with one live row under it, which shows what is being typed, the line being
 * streamed or the work under way. Where the output is no terminal, only whole rows are written.
 */
export class Screen {
  #paragraph = "";
  #rowsOut = 0;
  #tone: Tone | undefined;
  #status: { text: string; since: number } | undefined;
  #typed = "";
  #queued = 0;
  #isBlank = true;
  #hasLiveRow = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(readonly output: WriteStream) {}

  get width(): number {
    return Math.min((this.output.columns || 80) - 1, WIDEST);
  }

  /** The text in a tone, where the terminal has colours. */
  paint(text: string, tone?: Tone): string {
    return tone && this.output.hasColors?.() ? styleText(tone, text) : text;
  }

  /** Writes wrapped text. `leadTone` colours the lead alone. */
  line(
    text: string,
    { lead = "", tone, leadTone = tone }: { lead?: string; tone?: Tone; leadTone?: Tone } = {},
  ): void {
    this.endStream();
    for (const row of wrapped(clean(text), this.width, lead)) {
      this.#row(
        row &&
          this.paint(row.slice(0, lead.length), leadTone) +
            this.paint(row.slice(lead.length), tone),
      );
    }
    this.#draw();
  }

  /** Leaves one empty row, unless there is one. */
  gap(): void {
    this.endStream();
    if (!this.#isBlank) this.#row("");
  }

  /** Adds text as it arrives. A row is written once no later word can change it. */
  stream(text: string, tone?: Tone): void {
    if (tone !== this.#tone) this.endStream();
    this.#tone = tone;
    for (const [index, piece] of clean(text).split("\n").entries()) {
      if (index > 0) {
        if (!this.#paragraph && !this.#isBlank) this.#row("");
        this.endStream();
      }
      this.#paragraph += piece;
    }
    // While the timer runs it draws, so that a flood of small pieces costs no more than a few.
    if (!this.#timer) this.#draw();
  }

  /** Writes what is left of the streamed text. */
  endStream(): void {
    if (this.#paragraph) this.#flush(0);
    this.#paragraph = "";
    this.#rowsOut = 0;
  }

  /** Shows what is under way, or with no text gives the live row up. */
  status(text?: string): void {
    this.#status =
      text === undefined ? undefined : { text, since: this.#status?.since ?? performance.now() };
    if (text === undefined) {
      this.endStream();
      clearInterval(this.#timer);
      this.#timer = undefined;
      this.#typed = "";
      this.#queued = 0;
    } else if (this.output.isTTY) {
      this.#timer ??= setInterval(() => this.#draw(), 80).unref();
    }
    this.#draw();
  }

  /** Shows what the person is typing while a turn runs, and how many of their messages wait. */
  typed(text: string, queued: number): void {
    this.#queued = queued;
    this.#typed = text;
    this.#draw();
  }

  /** Notes that something else has written a row. */
  touch(): void {
    this.#isBlank = false;
  }

  #flush(spare: number): string {
    const rows = wrapped(this.#paragraph, this.width);
    for (const row of rows.slice(this.#rowsOut, rows.length - spare))
      this.#row(this.paint(row, this.#tone));
    this.#rowsOut = Math.max(this.#rowsOut, rows.length - spare);
    return rows.at(-1) ?? "";
  }

  #row(text: string): void {
    this.output.write(`${this.#hasLiveRow ? CLEAR_ROW : ""}${text}\n`);
    this.#hasLiveRow = false;
    this.#isBlank = text === "";
  }

  #draw(): void {
    if (!this.output.isTTY) return;
    let row = this.#paragraph ? this.paint(this.#flush(1), this.#tone) : "";
    if (this.#typed) row = wrapped(`${clean(this.#typed)}▏`, this.width, "> ").at(-1) ?? "";
    if (!row && this.#status) {
      const elapsed = performance.now() - this.#status.since;
      const [text] = wrapped(clean(this.#status.text), this.width - 38);
      const queued = this.#queued > 0 ? `, ${this.#queued} queued` : "";
      const mark = SPINNER[Math.floor(elapsed / 80) % SPINNER.length];
      row = this.paint(
        `${mark} ${text} (${Math.floor(elapsed / 1000)} s${queued}, Ctrl-C stops)`,
        "dim",
      );
    }
    if (row || this.#hasLiveRow) this.output.write(CLEAR_ROW + row);
    this.#hasLiveRow = row !== "";
  }
}

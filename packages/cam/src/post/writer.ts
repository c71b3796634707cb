import { subtract, type Vec3 } from "@datumkit/cad/engine";
import type { Segment } from "../plane/arc-fit.js";

/** An arc that bulges less is written as a line. Rounding could turn it into a whole circle. */
const FLAT = 0.0005;

/** Writes lines of G-code, and leaves out the words that have not changed. */
export class Writer {
  readonly lines: string[] = [];
  #modal: Record<string, string> = {};
  #at: Vec3 = [0, 0, 0];

  /** `unit` is in millimetres. */
  constructor(
    private readonly origin: Vec3,
    private readonly unit: number,
  ) {}

  /** A length. It always has a point, as Fanuc reads a bare number in its least steps. */
  length(millimetres: number): string {
    const steps = this.unit === 1 ? 1e3 : 1e5;
    const value = Math.round((millimetres / this.unit) * steps) / steps + 0;
    return Number.isInteger(value) ? `${value}.` : String(value);
  }

  /** The word for a coordinate of the set-up. */
  axis(axis: 0 | 1 | 2, value: number): string {
    return "XYZ"[axis] + this.length(value - this.origin[axis]);
  }

  feed(rate: number): string {
    return `F${this.length(this.unit === 1 ? Math.floor(rate) : Math.floor(rate / 0.254) * 0.254)}`;
  }

  write(...lines: string[]): void {
    this.lines.push(...lines);
  }

  /** Only plain characters are kept, so no name can end a comment or be taken for a command. */
  comment(label: string, text: string): void {
    this.write(
      `(${`${label} ${text}`
        .toUpperCase()
        .replace(/[^A-Z0-9 .=-]/g, "-")
        .slice(0, 64)})`,
    );
  }

  /** For after lines that move the tool or change a mode by themselves. */
  forget(): void {
    this.#modal = {};
  }

  #changed(word: string): string {
    const letter = word[0] as string;
    if (this.#modal[letter] === word) return "";
    this.#modal[letter] = word;
    return ` ${word}`;
  }

  /** Notes where the tool is after lines that were written directly. */
  arrived(at: Vec3): void {
    this.#at = at;
    for (const axis of [0, 1, 2] as const) this.#changed(this.axis(axis, at[axis]));
  }

  /** A rapid, or with a feed a cut. */
  move(to: Vec3, feed?: number, arc?: Segment["arc"]): void {
    const [x, y] = arc ? subtract([...arc.center, 0], this.#at) : [0, 0];
    const isArc = arc && Math.hypot(x, y) * (1 - Math.cos(arc.sweep / 2)) > FLAT;
    const words =
      this.#changed(this.axis(0, to[0])) +
      this.#changed(this.axis(1, to[1])) +
      this.#changed(this.axis(2, to[2]));
    this.#at = to;
    if (!words) return;
    if (feed === undefined) this.lines.push(`G0${words}`);
    else {
      const motion = isArc
        ? `G${arc.sweep > 0 ? 3 : 2}${words} I${this.length(x)} J${this.length(y)}`
        : `G1${words}`;
      this.lines.push(motion + this.#changed(this.feed(feed)));
    }
  }
}

import { type Block, bare, readBlock } from "./block.js";
import type { Dialect } from "./codes.js";
import { Cursor } from "./expression.js";
import { Refusal } from "./issue.js";

const LETTERS = ["N", "G", "X", "Y", "Z", "F"] as const;
const PLAIN = /^(N\d+)?(G0?[01](?![\d.]))?([XYZF][-+]?[\d.]+)*$/;
/** After these, one line may run several times or not at all, or under modes that were saved. */
const BRANCHES = /#|^(N\d+)?O(?!\d+$)|M0*(9[789]|7[0-3])(?!\d)/;
const UNSETTLING = ["system", "length", "once", "stop", "change", "compensation"] as const;
const MOVES_ORIGIN = /G0*(10|52|92|68|43\.1)(?!\d)/;

/** The words of a plain line, as they were written. */
export type Words = Partial<Record<(typeof LETTERS)[number], string>>;

/**
 * A program's text, for changing the lines that are plain: a straight move to a stated place, with
 * no comment and no other effect. The lines have to be asked for in order.
 */
export class PlainLines {
  /** Lines and their ends, in turn. */
  readonly #pieces: string[];
  readonly branches: boolean;
  readonly movesOrigin: boolean;
  readonly appliesLengths: boolean;
  #read = 0;
  #modes: Block["codes"] = {};
  /** The axes that the program has given since an offset or a person could have moved the tool. */
  readonly #stated = new Set<string>();
  #wasStated = false;

  constructor(
    gcode: string,
    private readonly dialect: Dialect,
  ) {
    this.#pieces = gcode.split(/(\r\n?|\n)/);
    const systems = new Set<string>();
    let [branches, movesOrigin, appliesLengths] = [false, false, false];
    for (let line = 1; 2 * line - 2 < this.#pieces.length; line++) {
      const text = bare(this.#at(line));
      branches ||= BRANCHES.test(text) || /^\s*(N\d+\s*)?\//i.test(this.#at(line));
      movesOrigin ||= MOVES_ORIGIN.test(text);
      for (const [code] of text.matchAll(/G5[4-9](\.\d)?/g)) systems.add(code);
      if (systems.size === 0 && /[XYZ]/.test(text) && !/G(28|30|53)/.test(text)) systems.add("G54");
      appliesLengths ||= text.includes("G43");
    }
    this.branches = branches;
    this.appliesLengths = appliesLengths;
    this.movesOrigin = movesOrigin || systems.size > 1;
  }

  get text(): string {
    return this.#pieces.join("");
  }

  #at(line: number): string {
    return this.#pieces[2 * line - 2] ?? "";
  }

  #isPlain(line: number): boolean {
    const text = this.#at(line);
    return !/[(;]/.test(text) && /[XYZ]/i.test(text) && PLAIN.test(bare(text));
  }

  #codesAt(line: number): Block["codes"] {
    const text = bare(this.#at(line));
    if (!/[GM]/.test(text)) return {};
    try {
      return readBlock(new Cursor(text, () => 0), this.dialect).codes;
    } catch (error) {
      // The reader reports it, and a program with errors is not changed.
      if (error instanceof Refusal) return {};
      throw error;
    }
  }

  // The reader takes every stored offset as zero, so only the text tells where the tool truly is.
  #advance(): void {
    const codes = this.#codesAt(++this.#read);
    const { motion = 80, distance = 90 } = Object.assign(this.#modes, codes);
    this.#wasStated = this.#stated.size === 3;
    if (UNSETTLING.some((group) => codes[group] !== undefined)) this.#stated.clear();
    if (codes.once !== undefined || codes.length === 43.1 || motion > 3 || distance !== 90) return;
    for (const [axis] of bare(this.#at(this.#read)).matchAll(/[XYZ]/g)) this.#stated.add(axis);
  }

  /** A line's words, if it is plain and starts from a place that the program has stated. */
  wordsAt(line: number): Words | undefined {
    if (this.branches || line < this.#read) return undefined;
    while (this.#read < line) this.#advance();
    const { motion = 80, distance = 90, feedMode = 94, compensation = 40 } = this.#modes;
    if (motion > 1 || distance !== 90 || feedMode !== 94 || compensation !== 40) return undefined;
    if (!this.#wasStated || !this.#isPlain(line)) return undefined;
    const found = bare(this.#at(line)).matchAll(/([A-Z])([^A-Z]+)/g);
    return Object.fromEntries([...found].map(([, letter, value]) => [letter, value]));
  }

  /** Whether a line states its own motion, or can be made to. */
  canRestate(line: number): boolean {
    return this.#isPlain(line) || this.#codesAt(line).motion !== undefined;
  }

  /** Gives a line other words, or with none removes it. */
  rewrite(line: number, words: Words | undefined): { before: string; after: string } {
    const before = this.#at(line);
    const after = LETTERS.flatMap((letter) => (words?.[letter] ? letter + words[letter] : [])).join(
      " ",
    );
    this.#pieces[2 * line - 2] = after;
    if (!words) this.#pieces[2 * line - 1] = "";
    return { before, after };
  }
}

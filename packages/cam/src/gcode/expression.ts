import { degrees, radians } from "@datumkit/cad/engine";
import { malformed, overLimit } from "./issue.js";

/** A parameter's number, or its name in capitals. */
export type Key = number | string;

/** Gives a parameter's value, or nothing for a name that has none. */
export type ReadParameter = (key: Key) => number | undefined;

type Operator = [sign: string, rank: number, apply: (left: number, right: number) => number];

// LinuxCNC takes values this close as equal.
const isEqual = (left: number, right: number) => Math.abs(left - right) < 1e-4;
const MAX_NESTING = 64;

const OPERATORS: Operator[] = [
  ["**", 5, (left, right) => left ** right],
  ["*", 4, (left, right) => left * right],
  ["/", 4, (left, right) => left / right],
  ["MOD", 4, (left, right) => (left % right) + (left % right < 0 ? Math.abs(right) : 0)],
  ["+", 3, (left, right) => left + right],
  ["-", 3, (left, right) => left - right],
  ["EQ", 2, (left, right) => Number(isEqual(left, right))],
  ["NE", 2, (left, right) => Number(!isEqual(left, right))],
  ["GT", 2, (left, right) => Number(left > right)],
  ["GE", 2, (left, right) => Number(left >= right)],
  ["LT", 2, (left, right) => Number(left < right)],
  ["LE", 2, (left, right) => Number(left <= right)],
  ["AND", 1, (left, right) => Number(left !== 0 && right !== 0)],
  ["OR", 1, (left, right) => Number(left !== 0 || right !== 0)],
  ["XOR", 1, (left, right) => Number((left !== 0) !== (right !== 0))],
];

const FUNCTIONS: [name: string, apply: (value: number) => number][] = Object.entries({
  ABS: Math.abs,
  ACOS: (value: number) => degrees(Math.acos(value)),
  ASIN: (value: number) => degrees(Math.asin(value)),
  COS: (value: number) => Math.cos(radians(value)),
  EXP: Math.exp,
  FIX: Math.floor,
  FUP: Math.ceil,
  LN: Math.log,
  ROUND: (value: number) => Math.sign(value) * Math.round(Math.abs(value)),
  SIN: (value: number) => Math.sin(radians(value)),
  SQRT: Math.sqrt,
  TAN: (value: number) => Math.tan(radians(value)),
});

function finite(value: number): number {
  if (Math.abs(value) < 1e15) return value;
  throw malformed(
    "A value is not a usable number.",
    "Look for a division by zero, or a function outside its range.",
  );
}

/** Reads the values in a line that is in capitals, and has no spaces or comments. */
export class Cursor {
  at = 0;
  #depth = 0;

  constructor(
    readonly text: string,
    readonly parameter: ReadParameter,
  ) {}

  /** Steps over some text, if it comes next. */
  takes(text: string): boolean {
    const isNext = this.text.startsWith(text, this.at);
    if (isNext) this.at += text.length;
    return isNext;
  }

  expect(text: string): void {
    if (!this.takes(text)) throw this.#expected(`"${text}"`);
  }

  #expected(what: string) {
    const found = this.text.slice(this.at, this.at + 12);
    return malformed(`Expected ${what} at ${found ? JSON.stringify(found) : "the line's end"}.`);
  }

  /** What follows a `#`. */
  key(): Key {
    if (this.takes("<")) {
      const start = this.at;
      this.at = Math.max(start, this.text.indexOf(">", start));
      this.expect(">");
      return this.text.slice(start, this.at - 1);
    }
    const number = this.value();
    if (isEqual(number, Math.round(number)) && number >= 1 && number <= 5601)
      return Math.round(number);
    throw malformed(`There is no parameter #${number}.`, "Use a whole number from 1 to 5601.");
  }

  /** A number, a parameter, a function or an expression in brackets, with any sign. */
  value(): number {
    const number = this.#number();
    if (number !== undefined) return finite(number);
    if (++this.#depth > MAX_NESTING)
      throw overLimit(`An expression nests over ${MAX_NESTING} deep.`, "Split it.");
    const value = finite(this.#computed());
    this.#depth--;
    return value;
  }

  #number(): number | undefined {
    const { text } = this;
    const sign = text[this.at];
    let end = sign === "-" || sign === "+" ? this.at + 1 : this.at;
    let [whole, digits, divisor] = [0, 0, 0];
    for (; end < text.length; end++) {
      const digit = text.charCodeAt(end) - 48;
      if (digit >= 0 && digit <= 9) {
        whole = whole * 10 + digit;
        divisor *= 10;
        digits++;
      } else if (text[end] === "." && divisor === 0) divisor = 1;
      else break;
    }
    if (digits === 0) return undefined;
    this.at = end;
    return (sign === "-" ? -whole : whole) / (divisor || 1);
  }

  #computed(): number {
    if (this.takes("-")) return -this.value();
    if (this.takes("+")) return this.value();
    if (this.text[this.at] === "[") return this.bracketed();
    if (this.takes("#")) {
      const key = this.key();
      const value = this.parameter(key);
      if (value !== undefined) return value;
      throw malformed(`#<${key}> has no value.`, "Set it before it is read.");
    }
    if (this.takes("EXISTS[#")) {
      const exists = this.parameter(this.key()) !== undefined;
      this.expect("]");
      return Number(exists);
    }
    if (this.takes("ATAN")) {
      const rise = this.bracketed();
      this.expect("/");
      return degrees(Math.atan2(rise, this.bracketed()));
    }
    for (const [name, apply] of FUNCTIONS) if (this.takes(name)) return apply(this.bracketed());
    throw this.#expected("a number");
  }

  /** An expression with its brackets. */
  bracketed(): number {
    this.expect("[");
    const value = this.#above(0);
    this.expect("]");
    return value;
  }

  #above(least: number): number {
    let value = this.value();
    while (this.text[this.at] !== "]") {
      const operator = OPERATORS.find(([sign]) => this.text.startsWith(sign, this.at));
      if (!operator || operator[1] <= least) break;
      this.at += operator[0].length;
      value = finite(operator[2](value, this.#above(operator[1])));
    }
    return value;
  }
}

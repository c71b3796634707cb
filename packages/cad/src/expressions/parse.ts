import { invalid } from "../diagnostic.js";
import { type Dimension, type Unit, unitNamed } from "./units.js";

/** The syntax tree of an expression. */
export type Expression =
  | { type: "number"; value: number }
  | { type: "name"; name: string }
  | { type: "unit"; of: Expression; unit: Unit }
  | { type: "negate"; of: Expression }
  | { type: "call"; name: string; inputs: Expression[] }
  | { type: "+" | "-" | "*" | "/" | "%" | "^"; left: Expression; right: Expression };

const MAX_LENGTH = 4000;
const MAX_NESTING = 64;
const NAME = /[\p{L}_][\p{L}\p{Nd}_]*/u;
const TOKEN = new RegExp(
  `(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?|${NAME.source}|\\*\\*|\\S`,
  "gu",
);
const SPELLINGS: Record<string, string> = { "**": "^", "×": "*", "−": "-", "÷": "/" };
const SUPERSCRIPTS: Record<string, number> = { "²": 2, "³": 3 };

const isNumber = (token = "") => /^\.?\d/.test(token);
const isWhole = (token = "") => /^\d+$/.test(token);

/** Whether the text can name a parameter. */
export function isName(text: string): boolean {
  return NAME.exec(text)?.[0] === text;
}

class Parser {
  readonly #tokens: string[];
  #position = 0;
  #nesting = 0;

  constructor(readonly text: string) {
    this.#tokens = (text.match(TOKEN) ?? []).map((token) =>
      Object.hasOwn(SPELLINGS, token) ? (SPELLINGS[token] as string) : token,
    );
  }

  whole(): Expression {
    const expression = this.#sum();
    if (this.#peek() !== undefined) throw this.#unexpected();
    return expression;
  }

  #peek(ahead = 0): string | undefined {
    return this.#tokens[this.#position + ahead];
  }

  #take<Token extends string>(...wanted: Token[]): Token | undefined {
    const token = wanted.find((candidate) => candidate === this.#peek());
    if (token) this.#position++;
    return token;
  }

  #unexpected() {
    const token = this.#peek();
    const found = token === undefined ? "ends too soon" : `has an unexpected "${token}"`;
    let hint = 'Write it like "wall * 2 + 0.2 mm".';
    if (token === ",") hint = "Write decimals with a point, and no separator for thousands.";
    else if (token && isName(token)) {
      hint = "Put * between factors. Units follow a number: mm, cm, m, um, in, ft, deg, rad.";
    }
    return invalid(`The expression "${this.text}" ${found}.`, hint);
  }

  #sum(): Expression {
    let left = this.#product();
    for (let type = this.#take("+", "-"); type; type = this.#take("+", "-")) {
      left = { type, left, right: this.#product() };
    }
    return left;
  }

  #product(): Expression {
    let left = this.#signed();
    for (let type = this.#take("*", "/", "%"); type; type = this.#take("*", "/", "%")) {
      left = { type, left, right: this.#signed() };
    }
    return left;
  }

  #signed(): Expression {
    if (++this.#nesting > MAX_NESTING) {
      throw invalid(`An expression nests over ${MAX_NESTING} deep.`, "Split it into parameters.");
    }
    const sign = this.#take("+", "-");
    let expression = sign ? this.#signed() : this.#atom();
    if (sign === "-") expression = { type: "negate", of: expression };
    if (!sign && this.#take("^"))
      expression = { type: "^", left: expression, right: this.#signed() };
    this.#nesting--;
    return expression;
  }

  #atom(): Expression {
    const token = this.#peek();
    if (isNumber(token)) return this.#withUnit({ type: "number", value: this.#literal() });
    if (this.#take("(")) return this.#withUnit(this.#closed(this.#sum()));
    if (token === undefined || !isName(token)) throw this.#unexpected();
    this.#position++;
    if (!this.#take("(")) return { type: "name", name: token };
    const inputs = [this.#sum()];
    while (this.#take(",")) inputs.push(this.#sum());
    return this.#closed({ type: "call", name: token, inputs });
  }

  #closed(expression: Expression): Expression {
    if (!this.#take(")")) throw this.#unexpected();
    return expression;
  }

  // Before a unit, "1/4 in" and "1 1/4 in" are single numbers, as on a drawing.
  #literal(): number {
    const value = (ahead: number) => Number(this.#peek(ahead));
    const isFraction = (ahead: number) =>
      isNumber(this.#peek(ahead)) &&
      this.#peek(ahead + 1) === "/" &&
      isNumber(this.#peek(ahead + 2)) &&
      unitNamed(this.#peek(ahead + 3) ?? "") !== undefined;
    const isProper = (ahead: number) => isFraction(ahead) && value(ahead) < value(ahead + 2);
    if (isWhole(this.#peek()) && this.#peek(1) === "-" && isProper(2)) {
      throw invalid(
        `In "${this.text}" the hyphen may join a mixed number or subtract.`,
        'Write "1 1/4 in" for the number, or give both sides of a subtraction a unit.',
      );
    }
    let [result, length] = [value(0), 1];
    if (isWhole(this.#peek()) && isProper(1)) [result, length] = [result + value(1) / value(3), 4];
    else if (isFraction(0) && !["/", "^"].includes(this.#peek(-1) ?? "")) {
      [result, length] = [result / value(2), 3];
    }
    this.#position += length;
    return result;
  }

  #withUnit(of: Expression): Expression {
    const unit = unitNamed(this.#peek() ?? "");
    if (!unit) return of;
    this.#position++;
    let power = SUPERSCRIPTS[this.#take("²", "³") ?? ""] ?? 1;
    if (this.#peek() === "^" && isWhole(this.#peek(1))) {
      power = Number(this.#peek(1));
      this.#position += 2;
    }
    const [length, angle, mass] = unit.dimension;
    const dimension: Dimension = [length * power, angle * power, mass * power];
    return { type: "unit", of, unit: { factor: unit.factor ** power, dimension } };
  }
}

/** Parses an expression such as `"wall * 2 + 1/4 in"`. */
export function parseExpression(text: string): Expression {
  if (text.length > MAX_LENGTH) {
    throw invalid(`An expression is over ${MAX_LENGTH} characters.`, "Split it into parameters.");
  }
  return new Parser(text).whole();
}

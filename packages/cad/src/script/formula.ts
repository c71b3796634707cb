import { isName } from "../expressions/parse.js";
import { misuse } from "./misuse.js";

/** A number, an expression such as `"1/4 in"`, or a formula. */
export type Operand = number | string | Formula;

/** How tightly each operator binds. A name, a number or a call is tighter than all. */
const RANKS = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 3 } as const;
const ATOM = 4;

/** An operator of expressions. */
export type Operator = keyof typeof RANKS;

/** The error for code that needs a parameter's number, which would no longer follow it. */
export function frozen(formula: Formula) {
  return misuse(
    `"${formula.toJSON()}" follows the design's parameters, so it cannot be used as a plain number or a condition.`,
    "Calculate with .plus(), .minus(), .times(), .over() or a template string, and repeat with a pattern. What steers a loop or an if must be a plain const, and a default needs ??.",
  );
}

/** A parameter, or arithmetic on parameters. It goes into the design as an expression. */
export class Formula {
  readonly #text: string;
  readonly #rank: number;

  private constructor(text: string, rank: number) {
    this.#text = text;
    this.#rank = rank;
  }

  /** The formula of a number or an expression. */
  static of(operand: Operand): Formula {
    if (operand instanceof Formula) return operand;
    if (typeof operand === "string") return new Formula(operand, isName(operand) ? ATOM : 0);
    if (Number.isFinite(operand)) return new Formula(String(operand), operand < 0 ? 0 : ATOM);
    throw misuse(
      `A parameter cannot be combined with ${String(operand)}.`,
      "Use a finite number, an expression or another parameter.",
    );
  }

  /** A function of expressions, such as `max` or `sin`. Angles are in degrees. */
  static call(name: string, ...inputs: Operand[]): Formula {
    return new Formula(`${name}(${inputs.map((one) => Formula.of(one).#text).join(", ")})`, ATOM);
  }

  /** Two operands joined by an operator. */
  static join(left: Operand, operator: Operator, right: Operand): Formula {
    const rank = RANKS[operator];
    const first = Formula.of(left).#within(operator === "^" ? ATOM : rank);
    return new Formula(`${first} ${operator} ${Formula.of(right).#within(rank + 1)}`, rank);
  }

  #within(rank: number): string {
    return this.#rank >= rank ? this.#text : `(${this.#text})`;
  }

  plus(other: Operand): Formula {
    return Formula.join(this, "+", other);
  }

  minus(other: Operand): Formula {
    return Formula.join(this, "-", other);
  }

  times(other: Operand): Formula {
    return Formula.join(this, "*", other);
  }

  over(other: Operand): Formula {
    return Formula.join(this, "/", other);
  }

  negated(): Formula {
    return new Formula(`-${this.#within(ATOM)}`, RANKS["+"]);
  }

  /** Always throws: reading it would else give `undefined`, which drops an optional field. */
  get value(): never {
    throw frozen(this);
  }

  /** The expression. */
  toJSON(): string {
    return this.#text;
  }

  /** The expression, bracketed so that it is safe inside a longer one. */
  toString(): string {
    return this.#within(ATOM);
  }

  /** Always throws, so that JavaScript's own operators cannot give a dead number or NaN. */
  valueOf(): never {
    throw frozen(this);
  }
}

import { radians } from "@datumkit/cad/engine";

/** Less than this is rounding noise. */
const NOISE = 1e-12;

const numeral = (value: number) => String(Number(value.toPrecision(15)));

/**
 * A number, and how it follows the sheet: a constant plus multiples of atoms, which are FreeCAD
 * expressions with no unit. Sums are kept in that form so that equal terms cancel.
 */
export class Term {
  private constructor(
    readonly value: number,
    private readonly parts: ReadonlyMap<string, number>,
    private readonly constant: number,
    /** The places in the design that it was read from. */
    readonly leaves: ReadonlySet<string>,
  ) {}

  static of(value: number | Term): Term {
    return typeof value === "number" ? new Term(value, new Map(), value, new Set()) : value;
  }

  /** An expression that needs no brackets as a factor. It is a constant if all its inputs are. */
  static atom(value: number, text: string, inputs: readonly Term[] = []): Term {
    const isFixed = inputs.length > 0 && inputs.every((input) => input.isFixed);
    return (
      isFixed ? Term.of(value) : new Term(value, new Map([[text, 1]]), 0, new Set())
    ).readFrom(...inputs);
  }

  /** A call of a function that FreeCAD has. */
  static call(value: number, name: string, ...inputs: Term[]): Term {
    return Term.atom(value, `${name}(${inputs.map(({ text }) => text).join("; ")})`, inputs);
  }

  get isFixed(): boolean {
    return this.parts.size === 0;
  }

  /** Whether it is zero whatever the sheet says. */
  get isZero(): boolean {
    return this.isFixed && Math.abs(this.value) < 1e-9;
  }

  /** The same, which also stands for those places, or for the places of those terms. */
  readFrom(...others: (Term | string)[]): Term {
    const more = others.flatMap((other) => (typeof other === "string" ? other : [...other.leaves]));
    return more.length === 0
      ? this
      : new Term(this.value, this.parts, this.constant, new Set([...this.leaves, ...more]));
  }

  /** Itself if it has that value now, and otherwise just the value. */
  like(value: number): Term {
    return Math.abs(this.value - value) < 1e-7 ? this : Term.of(value);
  }

  plus(given: Term | number, factor = 1): Term {
    const other = Term.of(given);
    const parts = new Map(this.parts);
    for (const [atom, share] of other.parts) {
      const sum = (parts.get(atom) ?? 0) + factor * share;
      if (Math.abs(sum) < NOISE) parts.delete(atom);
      else parts.set(atom, sum);
    }
    return new Term(
      this.value + factor * other.value,
      parts,
      this.constant + factor * other.constant,
      this.leaves,
    ).readFrom(other);
  }

  minus(other: Term | number): Term {
    return this.plus(other, -1);
  }

  times(given: Term | number): Term {
    const other = Term.of(given);
    if (other.isFixed) return ZERO.plus(this, other.value).readFrom(other);
    if (this.isFixed) return other.times(this);
    return Term.atom(this.value * other.value, `${this.#factor} * ${other.#factor}`, [this, other]);
  }

  over(given: Term | number): Term {
    const other = Term.of(given);
    if (other.isFixed || this.isZero) return this.times(1 / other.value).readFrom(other);
    return Term.atom(this.value / other.value, `${this.#factor} / (${other.text})`, [this, other]);
  }

  /** Its size, for as long as it keeps the sign that it has now. */
  get size(): Term {
    return this.value < 0 ? this.times(-1) : this;
  }

  get #factor(): string {
    return this.parts.has(this.text) ? this.text : `(${this.text})`;
  }

  /** As a FreeCAD expression. */
  get text(): string {
    const all: [string, number][] = [...this.parts, ["", this.constant]];
    const pieces = all
      .filter(([, share]) => Math.abs(share) >= NOISE)
      .sort(([, a], [, b]) => Math.sign(b) - Math.sign(a))
      .map(([atom, share]) => {
        const amount = numeral(Math.abs(share));
        return `${share < 0 ? "-" : "+"} ${!atom ? amount : amount === "1" ? atom : `${amount} * ${atom}`}`;
      });
    return pieces.join(" ").replace(/^\+ /, "").replace(/^- /, "-") || "0";
  }
}

/** Nothing. */
export const ZERO = Term.of(0);

const ofAngle = (name: "sin" | "cos") => (angle: Term) => {
  const value = Math[name](radians(angle.value));
  return Term.call(Math.abs(value) < NOISE ? 0 : value, name, angle);
};

/** Of an angle in degrees. */
export const [sin, cos] = [ofAngle("sin"), ofAngle("cos")];

/** The square root. */
export const sqrt = (term: Term) => Term.call(Math.sqrt(Math.max(0, term.value)), "sqrt", term);

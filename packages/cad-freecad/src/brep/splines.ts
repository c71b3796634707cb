/** One direction of a B-spline. A periodic one is held unrolled, so its pole indices wrap. */
export class Basis {
  /** With repeats. */
  readonly #knots: number[];
  readonly #period: number;

  constructor(
    readonly degree: number,
    private readonly poles: number,
    /** Without repeats. */
    readonly knots: number[],
    repeats: number[],
    isPeriodic: boolean,
  ) {
    const flat = knots.flatMap((knot, index) => Array<number>(repeats[index] as number).fill(knot));
    this.#period = isPeriodic ? (knots.at(-1) as number) - (knots[0] as number) : 0;
    const lead = isPeriodic ? degree + 1 - (repeats[0] as number) : 0;
    const unrolled = (index: number) =>
      (flat[((index % poles) + poles) % poles] as number) +
      Math.floor(index / poles) * this.#period;
    this.#knots = isPeriodic
      ? Array.from({ length: flat.length + 2 * lead }, (_, index) => unrolled(index - lead))
      : flat;
  }

  /** That of a Bézier curve. */
  static bezier(degree: number): Basis {
    return new Basis(degree, degree + 1, [0, 1], [degree + 1, degree + 1], false);
  }

  /** The ends of its spans between two parameters, with those two. */
  breaks(from: number, to: number): number[] {
    const period = this.#period;
    const first = period && Math.floor((from - (this.knots[0] as number)) / period);
    const all = period
      ? [first, first + 1].flatMap((turn) =>
          this.knots.slice(1).map((knot) => knot + turn * period),
        )
      : this.knots;
    return [from, ...all.filter((knot) => knot > from + 1e-9 && knot < to - 1e-9), to];
  }

  /** The poles that count at a parameter, each with its share and how fast that changes. */
  at(parameter: number): { poles: number[]; shares: number[]; rates: number[] } {
    const { degree } = this;
    const knot = (index: number) => this.#knots[index] as number;
    const start = this.knots[0] as number;
    const isOutside = this.#period > 0 && (parameter < start || parameter > start + this.#period);
    const at = isOutside
      ? parameter - this.#period * Math.floor((parameter - start) / this.#period)
      : parameter;
    let span = degree;
    let last = this.#knots.length - degree - 2;
    while (span < last) {
      const middle = (span + last + 1) >> 1;
      if (knot(middle) <= at) span = middle;
      else last = middle - 1;
    }
    while (span > degree && knot(span) === knot(span + 1)) span--;

    // The recurrence of Cox and de Boor. Its last level also gives the derivatives.
    const shares = [1];
    const rates = [0];
    for (let level = 1; level <= degree; level++) {
      let [carried, rising] = [0, 0];
      for (let index = 0; index < level; index++) {
        const [low, high] = [knot(span + index + 1 - level), knot(span + index + 1)];
        const part = (shares[index] as number) / (high - low);
        shares[index] = carried + (high - at) * part;
        rates[index] = level * (rising - part);
        carried = (at - low) * part;
        rising = part;
      }
      shares[level] = carried;
      rates[level] = level * rising;
    }
    return { poles: shares.map((_, index) => (span - degree + index) % this.poles), shares, rates };
  }
}

/** Poles as x, y and z times the weight, and then the weight. */
export type Poles = Float64Array;

const BLANK = { poles: [0], shares: [1], rates: [0] };

/** The point of a net of poles and its derivatives both ways. A curve is a net with one column. */
export function onNet(
  poles: Poles,
  rows: ReturnType<Basis["at"]>,
  columns = BLANK,
  width = 1,
): number[] {
  const sums = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let row = 0; row < rows.poles.length; row++) {
    const share = rows.shares[row] as number;
    const rate = rows.rates[row] as number;
    for (let column = 0; column < columns.poles.length; column++) {
      const start = 4 * ((rows.poles[row] as number) * width + (columns.poles[column] as number));
      const other = columns.shares[column] as number;
      const otherRate = columns.rates[column] as number;
      for (let axis = 0; axis < 4; axis++) {
        const value = poles[start + axis] as number;
        (sums[axis] as number) += share * other * value;
        (sums[4 + axis] as number) += rate * other * value;
        (sums[8 + axis] as number) += share * otherRate * value;
      }
    }
  }
  const sum = (index: number) => sums[index] as number;
  const point = (axis: number) => sum(axis) / sum(3);
  const rate = (way: number, axis: number) =>
    (sum(way + axis) - point(axis) * sum(way + 3)) / sum(3);
  return [
    point(0),
    point(1),
    point(2),
    rate(4, 0),
    rate(4, 1),
    rate(4, 2),
    rate(8, 0),
    rate(8, 1),
    rate(8, 2),
  ];
}

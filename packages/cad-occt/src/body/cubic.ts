/** Some coordinates at a parameter, and then how fast each changes. */
type Motion = number[];

/** The shares of a span at which it is read. At a knot, the rate may be that of the next span. */
const [FIRST, SECOND] = [0.125, 0.875];

/** The cubic with these values and rates at two parameters, as its coefficients about the first. */
function fitted(first: Motion, second: Motion, run: number): number[][] {
  const count = first.length / 2;
  return first.slice(0, count).map((value, axis) => {
    const [rate, laterRate] = [first[count + axis] as number, second[count + axis] as number];
    const slope = ((second[axis] as number) - value) / run;
    return [
      value,
      rate,
      (3 * slope - 2 * rate - laterRate) / run,
      (rate + laterRate - 2 * slope) / run ** 2,
    ];
  });
}

/**
 * Follows a curve that is a cubic between each two knots. Two readings from the kernel fix a span
 * exactly, where integrating it takes eight or more.
 */
export function piecewiseCubic(knots: number[], read: (parameter: number) => Motion) {
  const spans = new Map<number, { start: number; powers: number[][] }>();
  const [first, last] = [knots[0] as number, knots.at(-1) as number];
  let span = 0;
  return (parameter: number): Motion => {
    if (parameter < first || parameter > last) return read(parameter);

    while (span > 0 && parameter < (knots[span] as number)) span--;
    while (span < knots.length - 2 && parameter > (knots[span + 1] as number)) span++;
    let known = spans.get(span);
    if (!known) {
      const [low, high] = [knots[span] as number, knots[span + 1] as number];
      // Rounding would swamp the differences across a very short span.
      if (high - low < 1e-4 * (last - first)) return read(parameter);

      const [start, end] = [low + FIRST * (high - low), low + SECOND * (high - low)];
      known = { start, powers: fitted(read(start), read(end), end - start) };
      spans.set(span, known);
    }
    const [at, count] = [parameter - known.start, known.powers.length];
    const motion = new Array<number>(2 * count);
    for (let axis = 0; axis < count; axis++) {
      const [a, b, c, d] = known.powers[axis] as [number, number, number, number];
      motion[axis] = a + at * (b + at * (c + at * d));
      motion[count + axis] = b + at * (2 * c + 3 * at * d);
    }
    return motion;
  };
}

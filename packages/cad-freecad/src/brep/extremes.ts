import type { Interval } from "@datumkit/cad/engine";

/** The ends of some spans, with each parted evenly into at least `each` and all into at least `least`. */
export function samplesOf(breaks: readonly number[], each: number, least: number): number[] {
  const parts = Math.max(each, Math.ceil(least / (breaks.length - 1)));
  return breaks.flatMap((from, span) => {
    const to = breaks[span + 1];
    return to === undefined
      ? from
      : Array.from({ length: parts }, (_, part) => from + ((to - from) * part) / parts);
  });
}

/** The range of each of a curve's coordinates. It turns at most once between two samples. */
export function rangesOf(
  at: (parameter: number) => [values: readonly number[], rates: readonly number[]],
  samples: readonly number[],
): Interval[] {
  const known = samples.map(at);
  return (known[0]?.[0] ?? []).map((_, axis) => {
    let [least, most] = [Infinity, -Infinity];
    const visit = ([values, rates]: ReturnType<typeof at>) => {
      least = Math.min(least, values[axis] as number);
      most = Math.max(most, values[axis] as number);
      return rates[axis] as number;
    };
    const rates = known.map(visit);
    for (let index = 1; index < samples.length; index++) {
      let [low, high] = [samples[index - 1], samples[index]] as Interval;
      let [before, after] = [rates[index - 1], rates[index]] as Interval;
      for (let round = 0; round < 6 && before * after < -1e-24; round++) {
        const middle = low + ((high - low) * before) / (before - after);
        const rate = visit(at(middle));
        if (rate * before > 0) [low, before] = [middle, rate];
        else [high, after] = [middle, rate];
      }
    }
    return [least, most];
  });
}

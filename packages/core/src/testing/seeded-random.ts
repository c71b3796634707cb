/** Repeatable random numbers, for property tests and benchmarks. */
export interface Random {
  /** A number from `min` up to `max`. */
  between(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number;
  /** One of the items. */
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same numbers on every machine. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2545f491);
  const between = (min: number, max: number) => {
    // A Weyl sequence, stirred by the finaliser of MurmurHash3.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (max - min);
  };
  const integer = (min: number, max: number) => Math.floor(between(min, max + 1));
  const pick = <Item>(items: readonly Item[]) => items[integer(0, items.length - 1)] as Item;
  return { between, integer, pick };
}

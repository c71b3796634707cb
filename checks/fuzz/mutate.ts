import type { Random } from "@datumkit/core/testing";

// Inputs are held as Latin-1 text, in which each character is a byte.

const NUMBERS =
  "0 -0 1 -1 2 3 0.5 1e-9 1e-300 360 1000 65536 1e6 1e9 4294967295 9007199254740993 1e308 -1e308 1e999 NaN Infinity 0x10 1. .".split(
    " ",
  );
const VALUES = 'null true 0 -1 1e999 "" "x" [] {} [null] [[]] [{}] {"":null} [0,0,0]'.split(" ");
const WORDS = "__proto__ constructor toString length undefined null".split(" ");
const MARKS = [..."()[]{}<>\"'\\/,;:#%&*=-+^!|$ \t\r\n\0\xff", "\xef\xbb\xbf", "\xc2\xa0", "&a *a"];
const BINARY = ["\0\0\0\0", "\xff\xff\xff\xff", "\x7f\xff\xff\xff", "\0\0\x80\x7f", "\0\0\xc0\x7f"];

const NUMBER = /-?\d+\.?\d*(e[-+]?\d+)?/gi;
const WORD = /[a-z_]\w*/gi;
const LINE = /[^\n]+\n?/g;
/** Text in quotes, a number, or brackets with at most one more level in them. */
const VALUE = [/"[^"\n]{0,200}"/g, NUMBER, /[[{]([^[\]{}]|[[{][^[\]{}]{0,200}[\]}]){0,400}[\]}]/g];
/** Inputs stay under this size, so that a slow case is a fault and no mere bulk. */
const MOST_BYTES = 300_000;

interface Material {
  random: Random;
  /** Another sample, or the same. */
  donor: string;
}
type Mutation = (text: string, material: Material) => string;

function matchIn(text: string, pattern: RegExp, random: Random): { at: number; found: string } {
  const matches = [...text.matchAll(pattern)];
  const match = matches.length > 0 ? random.pick(matches) : undefined;
  return { at: match?.index ?? 0, found: match?.[0] ?? "" };
}

const replacing =
  (
    patterns: RegExp[],
    by: (found: string, material: Material, pattern: RegExp) => string,
  ): Mutation =>
  (text, material) => {
    const pattern = material.random.pick(patterns);
    const { at, found } = matchIn(text, pattern, material.random);
    return text.slice(0, at) + by(found, material, pattern) + text.slice(at + found.length);
  };

const atAnyPlace =
  (by: (rest: string, material: Material) => string): Mutation =>
  (text, material) => {
    const at = material.random.integer(0, text.length);
    return text.slice(0, at) + by(text.slice(at), material);
  };

const repeated = (piece: string, random: Random) =>
  piece.repeat(Math.min(random.pick([2, 3, 100, 20_000]), Math.ceil(1e5 / (piece.length + 1))));

const MUTATIONS: Mutation[] = [
  replacing([NUMBER], (_, { random }) => random.pick(NUMBERS)),
  replacing([NUMBER], (found, { random }) => String(Number(found) * random.pick([-1, 1e-4, 1e4]))),
  replacing([WORD], (_, { random }) => random.pick(WORDS)),
  replacing(VALUE, (_, { random }) => random.pick(VALUES)),
  replacing([WORD, LINE, ...VALUE], (_, { random, donor }, pattern) => {
    return matchIn(donor, pattern, random).found;
  }),
  replacing([LINE], (found, { random, donor }) => found + matchIn(donor, LINE, random).found),
  replacing([WORD, LINE, ...VALUE], () => ""),
  replacing([WORD, LINE, /[^\w]/g], (found, { random }) => repeated(found, random)),
  atAnyPlace((rest, { random }) => repeated(rest.slice(0, random.integer(1, 12)), random) + rest),
  atAnyPlace((rest, { random }) => random.pick(MARKS) + rest.slice(random.integer(0, 1))),
  atAnyPlace((rest, { random }) => String.fromCharCode(random.integer(0, 255)) + rest.slice(1)),
  atAnyPlace((rest, { random }) => random.pick(BINARY) + rest.slice(4)),
  atAnyPlace((rest, { random }) => rest.slice(random.pick([1, 8, 60, Infinity]))),
];

/** One of the samples, with up to four mutations. */
export function mutated(samples: readonly Buffer[], random: Random): Buffer {
  let text = random.pick(samples).toString("latin1");
  for (let left = random.pick([1, 1, 1, 2, 2, 4]); left > 0; left--) {
    const donor = random.pick(samples).toString("latin1");
    text = random.pick(MUTATIONS)(text, { random, donor }).slice(0, MOST_BYTES);
  }
  return Buffer.from(text, "latin1");
}

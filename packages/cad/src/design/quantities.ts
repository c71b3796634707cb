import { formatPath } from "@datumkit/core";
import * as z from "zod";
import { invalid, placed } from "../diagnostic.js";
import { evaluate, expectAngle, expectDimension, type Lookup } from "../expressions/evaluate.js";
import { expressionOf, type Written } from "../expressions/parameters.js";
import { DIMENSIONS } from "../expressions/units.js";
import { norm, unit, type Vec3 } from "../geometry/vector.js";
import { show } from "../wording.js";
import { parseWith } from "./problems.js";

/** A field that has been parsed, but whose value waits for the parameters. */
export class Deferred<Value> {
  constructor(
    readonly resolve: (lookup: Lookup) => Value,
    /** Of a single number: how it is written, and what the field takes. */
    readonly field?: { source: Written; kind: keyof typeof DIMENSIONS; whole?: boolean },
  ) {}
}

/** A parsed value with plain numbers in place of its deferred fields. */
export type Resolved<Parsed> =
  Parsed extends Deferred<infer Value>
    ? Value
    : Parsed extends object
      ? { [Key in keyof Parsed]: Resolved<Parsed[Key]> }
      : Parsed;

/** What a schema gives once its expressions are worked out. */
export type Values<Schema extends z.ZodType> = Resolved<z.output<Schema>>;

/** Works out every deferred field of a parsed value. `path` is where it stands in the document. */
export function resolve<Parsed>(
  parsed: Parsed,
  lookup: Lookup,
  path: PropertyKey[] = [],
): Resolved<Parsed> {
  let result: unknown = parsed;
  if (parsed instanceof Deferred) {
    try {
      result = parsed.resolve(lookup);
    } catch (error) {
      throw placed(error, { path: formatPath(path) });
    }
  } else if (Array.isArray(parsed)) {
    result = parsed.map((item, index) => resolve(item, lookup, [...path, index]));
  } else if (typeof parsed === "object" && parsed !== null) {
    result = Object.fromEntries(
      Object.entries(parsed).map(([key, item]) => [key, resolve(item, lookup, [...path, key])]),
    );
  }
  return result as Resolved<Parsed>;
}

/** Parses input and works out its expressions, or throws a fault that gives the place of each problem. */
export function parseValues<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  lookup: Lookup,
  path: PropertyKey[] = [],
): Values<Schema> {
  return resolve(parseWith(schema, input, path), lookup, path);
}

/** A number, or an expression that is kept as it is written. */
export const written = z
  .union([z.number(), z.string()], {
    error: ({ input }) =>
      input === undefined
        ? undefined
        : `This must be a finite number or an expression.\nWrite it like 12, "1/4 in" or "wall * 2".`,
  })
  .meta({ id: "number", description: 'A number, or an expression such as "wall * 2 + 1/4 in".' });

interface Range {
  min: number;
  max: number;
  whole?: boolean;
}

function numberOf(source: Written, lookup: Lookup, kind: keyof typeof DIMENSIONS, range: Range) {
  const expression = expressionOf(source);
  const result = evaluate(expression, lookup);
  if (kind === "angle") expectAngle(expression, result);
  else expectDimension(result, DIMENSIONS[kind]);
  const { min, max, whole } = range;
  const isWhole = Math.abs(result.value - Math.round(result.value)) < 1e-9;
  const value = whole && isWhole ? Math.round(result.value) : result.value;
  if (value >= min && value <= max && (isWhole || !whole)) return value;
  const found = typeof source === "string" ? `"${source}" comes to ${value}, which` : value;
  const problem =
    value < 0 && min >= 0 ? "negative" : value > max ? "over the limit" : "not allowed";
  throw invalid(
    `${found} is ${problem} here.`,
    `Use ${whole ? "a whole number" : "a value"} from ${show(min)} to ${show(max)}.`,
  );
}

/** A numeric field of that dimension and range. */
export function quantity(kind: keyof typeof DIMENSIONS, range: Range) {
  return written.transform(
    (source) =>
      new Deferred((lookup) => numberOf(source, lookup, kind, range), {
        source,
        kind,
        whole: range.whole,
      }),
  );
}

/** No length exceeds a kilometre, beyond which the kernel's tolerance is lost in rounding. */
export const MAX_LENGTH = 1e6;
/** The most shapes in a design, copies included. */
export const MAX_SHAPES = 20_000;

/** A position or offset, in millimetres. */
export const coordinate = quantity("length", { min: -MAX_LENGTH, max: MAX_LENGTH });
/** A size above zero, in millimetres. */
export const size = quantity("length", { min: 1e-4, max: MAX_LENGTH });
/** A size that may be zero, in millimetres. */
export const sizeOrZero = quantity("length", { min: 0, max: MAX_LENGTH });
/** An angle in degrees, of up to a turn either way. */
export const angle = quantity("angle", { min: -360, max: 360 });
/** A whole number of things, from `min` up. */
export const count = (min: number) => quantity("number", { min, max: MAX_SHAPES, whole: true });

/** A tuple's message for the wrong number of items. */
function needs(form: string) {
  return {
    error: ({ input }: { input?: unknown }) =>
      input === undefined ? undefined : `This must be a list of the form ${form}.\nWrite ${form}.`,
  };
}

/** Three numbers of one kind. */
export function triple<Item extends z.ZodType>(item: Item) {
  return z.tuple([item, item, item], needs("[x, y, z]"));
}

/** Two numbers of one kind. */
export function pair<Item extends z.ZodType>(item: Item) {
  return z.tuple([item, item], needs("[x, y]"));
}

/** A point in space. */
export const point = triple(coordinate);
/** A point in a plane. */
export const point2 = pair(coordinate);

const NAMED_DIRECTIONS = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] } as const;

/** A direction: a vector of any length, or an axis such as `"z"` or `"-x"`. It resolves to length 1. */
export const direction = z
  .union([
    triple(written),
    z.string().regex(/^[+-]?[xyzXYZ]$/, 'This is not an axis.\nWrite [x, y, z], "z" or "-x".'),
  ])
  .meta({ id: "direction", description: 'A vector, or an axis such as "z" or "-x".' })
  .transform((source) => {
    return new Deferred((lookup): Vec3 => {
      if (typeof source === "string") {
        const axis = NAMED_DIRECTIONS[source.slice(-1).toLowerCase() as "x" | "y" | "z"];
        return axis.map((part) => (source.startsWith("-") ? 0 - part : part)) as Vec3;
      }
      const vector = source.map((part) => evaluate(expressionOf(part), lookup).value) as Vec3;
      const length = norm(vector);
      if (length > 1e-12 && Number.isFinite(length)) return unit(vector);
      throw invalid("This direction has no usable length.", "Use a vector such as [0, 0, 1].");
    });
  });

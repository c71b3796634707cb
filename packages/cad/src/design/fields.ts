import * as z from "zod";
import { suggest } from "../wording.js";

// A schema's own message holds the hint after a line break; `problems.ts` parts the two.

/** An object that refuses an unknown key, naming the nearest known one. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      const names = issue.keys.map((name) => `"${name}"`).join(", ");
      return `Unknown key ${names}.\n${suggest(key, Object.keys(shape))}`;
    },
  });
}

/** One of some words, naming the nearest for any other. */
export function choice<const Words extends readonly [string, ...string[]]>(...words: Words) {
  return z.enum(words, {
    error: ({ input }) =>
      `${JSON.stringify(input)} is not known.\n${suggest(String(input), words)}`,
  });
}

/** One of several objects told apart by `key`, naming the nearest kind for an unknown one. */
export function oneOf<const Kinds extends readonly [z.ZodObject, ...z.ZodObject[]]>(
  key: string,
  kinds: Kinds,
) {
  return z.discriminatedUnion(key, kinds, {
    error: (issue) => {
      if (issue.code !== "invalid_union") return undefined;
      const given = (issue.input as Record<string, unknown>)[key];
      const known = kinds.map(({ shape }) => String((shape[key] as z.ZodLiteral).value));
      const problem = given === undefined ? "is missing" : `cannot be ${JSON.stringify(given)}`;
      return `"${key}" ${problem}.\n${suggest(String(given ?? ""), known)}`;
    },
  });
}

/** One item or a list of them, parsed as a list. */
export function oneOrMore<Item extends z.ZodType>(item: Item) {
  return z
    .union([z.array(item).min(1), item.transform((one) => [one])])
    .transform((items) => items as z.output<Item>[]);
}

/** The name of a feature, a body or a part of a sketch. */
export const identifier = z
  .string()
  .regex(
    /^[^\p{C}]{1,100}$/u,
    "This cannot be a name.\nUse 1 to 100 characters, none of them a control character.",
  );

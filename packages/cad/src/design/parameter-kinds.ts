import { expressionOf, type Written } from "../expressions/parameters.js";
import type { Expression } from "../expressions/parse.js";
import { DIMENSIONS, sameDimension } from "../expressions/units.js";
import type { Plan } from "./plan.js";
import { parseWith } from "./problems.js";
import { Deferred } from "./quantities.js";
import { additionSchema } from "./schema.js";

/** A design's parameter, worked out. */
export interface Parameter {
  name: string;
  written: Written;
  /** In millimetres, degrees and grams. */
  value: number;
  /** From its unit, or else from a field that reads it. Left out, neither tells. */
  kind?: keyof typeof DIMENSIONS | "count";
}

function* fieldsOf(parsed: unknown): Generator<NonNullable<Deferred<unknown>["field"]>> {
  if (parsed instanceof Deferred) {
    if (parsed.field) yield parsed.field;
  } else if (typeof parsed === "object" && parsed !== null) {
    for (const item of Object.values(parsed)) yield* fieldsOf(item);
  }
}

/** The names that are of the same kind as the whole: those that are only added up and scaled. */
function termsOf(expression: Expression): string[] {
  if (expression.type === "name") return [expression.name];
  if (expression.type === "negate") return termsOf(expression.of);
  if (!("left" in expression)) return [];
  const { type, left, right } = expression;
  if (type === "+" || type === "-") return [...termsOf(left), ...termsOf(right)];
  if ((type === "*" || type === "/") && right.type === "number") return termsOf(left);
  return type === "*" && left.type === "number" ? termsOf(right) : [];
}

/** A plan's parameters in the order written, each with its value and the kind of number it is. */
export function describeParameters({ design, lookup }: Plan): Parameter[] {
  const parsed = parseWith(additionSchema, design);
  const readAs = new Map<string, Parameter["kind"]>();
  const waiting = [...fieldsOf(parsed)].map(({ source, kind, whole }) => {
    return { source, kind: whole ? ("count" as const) : kind };
  });
  // A count may be scaled to a length, as in "rows * 10", so fields that count have the first word.
  waiting.sort((one, other) => Number(other.kind === "count") - Number(one.kind === "count"));
  for (const { source, kind } of waiting) {
    for (const name of termsOf(expressionOf(source))) {
      if (readAs.has(name) || !Object.hasOwn(parsed.parameters, name)) continue;
      readAs.set(name, kind);
      waiting.push({ source: parsed.parameters[name] as Written, kind });
    }
  }
  const kinds = Object.keys(DIMENSIONS) as (keyof typeof DIMENSIONS)[];
  return Object.entries(parsed.parameters).map(([name, written]) => {
    const { value, dimension } = lookup(name);
    const kind =
      typeof dimension === "string"
        ? readAs.get(name)
        : kinds.find((one) => sameDimension(DIMENSIONS[one], dimension));
    return { name, written, value, kind };
  });
}

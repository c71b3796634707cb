import type { Written } from "../expressions/parameters.js";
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
  /** From its unit, or else from a field that reads it as it is. Left out, neither tells. */
  kind?: keyof typeof DIMENSIONS | "count";
}

function* fieldsOf(parsed: unknown): Generator<NonNullable<Deferred<unknown>["field"]>> {
  if (parsed instanceof Deferred) {
    if (parsed.field) yield parsed.field;
  } else if (typeof parsed === "object" && parsed !== null) {
    for (const item of Object.values(parsed)) yield* fieldsOf(item);
  }
}

/** A plan's parameters in the order written, each with its value and the kind of number it is. */
export function describeParameters({ design, lookup }: Plan): Parameter[] {
  const parsed = parseWith(additionSchema, design);
  const readAs = new Map<Written, Parameter["kind"]>();
  for (const { source, kind, whole } of fieldsOf(parsed)) {
    if (readAs.get(source) !== "count") readAs.set(source, whole ? "count" : kind);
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

import { evaluate, expressionOf } from "@datumkit/cad/engine";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { termOf } from "./expressions.js";
import { Term } from "./term.js";

const valueAt = (text: string, values: Record<string, number>) =>
  evaluate(expressionOf(text), (name) => ({ value: values[name] as number, dimension: "unknown" }))
    .value;
const termAt = (text: string, values: Record<string, number>) =>
  termOf(expressionOf(text), (name) => Term.atom(values[name] as number, name));

test("a term's text means what its expression does, at other values too", () => {
  const random = seededRandom(11);
  const pick = (...choices: string[]) => random.pick(choices);
  const written = (depth: number): string => {
    if (depth === 0) return pick("a", "b", "2", "0.37", "-a");
    const [left, right] = [written(depth - 1), written(depth - 1)];
    return pick(
      `${left} - (${right})`,
      `${left} + ${right}`,
      `(${left}) * (${right})`,
      `(${left}) / (1 + abs(${right}))`,
      `max(${left}, ${right})`,
      `-(${left})`,
      `sin(${left})`,
    );
  };
  for (let round = 0; round < 500; round++) {
    const [text, now, later] = [
      written(3),
      { a: 3, b: 7 },
      { a: 1 + 9 * random.between(0, 1), b: -9 * random.between(0, 1) },
    ];
    const term = termAt(text, now);
    expect(term.value).toBeCloseTo(valueAt(text, now), 9);
    expect(valueAt(term.text.replaceAll(";", ","), later), text).toBeCloseTo(
      valueAt(text, later),
      6,
    );
  }
});

test("equal parts cancel, and units become millimetres", () => {
  expect(termAt("(a - 2 * b) / 2 + b + 1 in", { a: 1, b: 2 }).text).toBe("0.5 * a + 25.4");
});

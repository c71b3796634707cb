import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { literalOf, rangeAround, typedValue } from "./slider.js";

test("a slider keeps a value's unit, and a formula has no slider", () => {
  expect(["0.25in", " -3 ", 7, "1/4 in", "wall", "2 * wall"].map(literalOf)).toEqual([
    { amount: 0.25, unit: "in" },
    { amount: -3, unit: "" },
    { amount: 7, unit: "" },
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ["2,5", true, 2.5],
  ["0,125 in", true, "0.125 in"],
  ["2,5", false, "2,5"],
  ["1.000", false, 1],
  ["max(2,5)", true, "max(2,5)"],
])("%j, with a decimal comma %j, is %j", (typed, hasComma, written) => {
  expect(typedValue(typed, hasComma)).toBe(written);
});

test("a range has the value on a step, keeps its sign, and has steps enough to drag", () => {
  const random = seededRandom(12);
  for (let round = 0; round < 2000; round++) {
    const amount = Number((10 ** random.between(-3, 5)).toPrecision(3)) * (round % 2 ? 1 : -1);
    const { min, max, step } = rangeAround(amount, "length");
    const place = (amount - min) / step;
    expect(place).toBeCloseTo(Math.round(place), 6);
    expect([Math.sign(min), Math.sign(max)].includes(-Math.sign(amount))).toBe(false);
    expect((max - min) / step).toBeGreaterThan(25);
  }
  expect(rangeAround(1, "count")).toEqual({ min: 1, max: 2, step: 1 });
});

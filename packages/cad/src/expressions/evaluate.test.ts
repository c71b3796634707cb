import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { coordinate, resolve } from "../design/quantities.js";
import { Fault } from "../diagnostic.js";
import { resolveParameters } from "./parameters.js";

const { lookup } = resolveParameters({ twice: "wall * 2", wall: 2, thick: "1 cm", tilt: "30°" });
const length = (text: string) => resolve(coordinate.parse(text), lookup);

test.each([
  ["1/4 in", 6.35],
  ['1 1/2"', 38.1],
  ["-1 1/2 in", -38.1],
  ["wall * 2 + 0.2 mm", 4.2],
  ["10MM", 10],
  ["(1 + 1) in", 50.8],
  ["twice / 2 / 4 mm * 1 mm", 0.5],
  ["1 in - 1/4 in", 19.05],
  ["thick * sin(tilt)", 5],
  ["cos((pi / 3) rad)", 0.5],
  ["-2^2", -4],
  ["2^3^2", 512],
  ["1e-1 m", 100],
  ["sqrt(4 cm^2)", 20],
  ["thick * thick / wall", 50],
  ["max(wall, 1 in)", 25.4],
])("%s is %d mm", (text, expected) => {
  expect(length(text)).toBeCloseTo(expected, 9);
});

test.each([
  ["1,5", /unexpected ","/],
  ["1-1/2 in", /mixed number/],
  ["30 deg", /an angle where a length/],
  ["thick + tilt", /an angle where a length/],
  ["1 mm * 1 mm", /an area/],
  ["(thick) in", /a length where a plain number/],
  ["cos(2 * pi / 6)", /degrees/],
  ["min(1, 1 / 0)", /Infinity/],
  ["sqrt(-1)", /NaN/],
  ["constructor", /neither a number nor a parameter/],
  ["2 wall", /unexpected "wall"/],
  ["", /ends too soon/],
  [`${"(".repeat(100)}1${")".repeat(100)}`, /nests/],
])("%s is refused", (text, message) => {
  expect(() => length(text)).toThrow(message);
});

test("a cycle is named, and a long chain is no cycle", () => {
  expect(() => resolveParameters({ a: "b", b: "c + 1", c: "b" })).toThrow("b → c → b");
  const chain = Array.from({ length: 2000 }, (_, index) => [`p${index}`, `p${index + 1} + 1`]);
  expect(resolveParameters({ ...Object.fromEntries(chain), p2000: 0 }).lookup("p0").value).toBe(
    2000,
  );
});

test("arithmetic agrees with JavaScript's", () => {
  const random = seededRandom(1);
  const term = (depth: number): string =>
    depth === 0
      ? String(random.integer(1, 9))
      : random
          .pick(["A + B", "A - B", "A * B", "A / 7", "(A)", "(-A)"])
          .replace(/[AB]/g, () => term(depth - 1));
  for (let run = 0; run < 300; run++) {
    const text = term(3);
    const expected: number = new Function(`return ${text}`)();
    if (Math.abs(expected) < 1e6) expect(length(text), text).toBeCloseTo(expected, 6);
  }
});

test("noise gives a finite number or a fault, never another error", () => {
  const random = seededRandom(2);
  const pieces = ["1", "0", ".", "e", "in", "wall", "(", ")", "-", "/", "^", ",", " ", "sin", "°"];
  for (let run = 0; run < 3000; run++) {
    const text = Array.from({ length: random.integer(1, 8) }, () => random.pick(pieces)).join("");
    let result: unknown;
    try {
      result = length(text);
    } catch (error) {
      result = error;
    }
    expect(result instanceof Fault || Number.isFinite(result), text).toBe(true);
  }
});

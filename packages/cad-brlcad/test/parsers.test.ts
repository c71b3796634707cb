import { Fault } from "@datumkit/cad";
import { type Loop, lengthOfIntervals } from "@datumkit/cad/engine";
import { seededRandom } from "@datumkit/core/testing";
import { expect, it } from "vitest";
import { cellsOf } from "../src/csg/cells.js";
import { commandsOf, listOf, wordsOf } from "../src/database/tcl.js";
import { readText } from "../src/database/text.js";
import { readDatabase } from "../src/index.js";
import { probeOf } from "../src/rays/probe.js";
import { FrameReader, frameOf } from "../src/transport/frames.js";

const random = seededRandom(9);
const below = (count: number) => random.integer(0, count - 1);
const MARKS = [...'ab {}[]$;"\\#\n\té零'];
const awkward = () => Array.from({ length: below(7) }, () => MARKS[below(MARKS.length)]).join("");

it("writes any words so that they read back as the same words, with nothing to evaluate", () => {
  for (let round = 0; round < 3000; round++) {
    const words = ["put", awkward(), awkward()];
    expect(wordsOf(listOf(words))).toEqual(words);
    expect(commandsOf(listOf(words))).toEqual([{ words, line: 1 }]);
  }
});

it("gives each frame whole, however the bytes are split", () => {
  for (let round = 0; round < 300; round++) {
    const payloads = [awkward(), awkward(), awkward()];
    const bytes = Buffer.concat(payloads.map(frameOf));
    const reader = new FrameReader();
    const found = [];
    for (let at = 0, end = 0; at < bytes.length; at = end) {
      end = at + 1 + below(9);
      found.push(...reader.push(bytes.subarray(at, end)));
    }
    expect(found).toEqual(payloads);
  }
});

it("reads a damaged database, or refuses it with a fault", () => {
  const header = Buffer.of(0x76, 1, 0, 0, 0, 0, 1, 0x35);
  const { bytes } = probeOf(
    header,
    [],
    [
      ["a", { name: "a.s" }],
      ["b", { name: "b.s" }],
    ],
  );
  expect(readDatabase(bytes).objects.get("datumkit_probe")?.tree).toMatchObject({ name: "a.s" });
  const text = Buffer.from(
    "title t\nput a ell V {0 0 0} A {1 0 0}\nput c comb tree {u {l a} {l b}}\n",
  );
  let refused = 0;
  for (let round = 0; round < 4000; round++) {
    const damaged = Buffer.from(round % 2 ? bytes : text);
    for (let count = 0; count < 3; count++) damaged[below(damaged.length)] = below(256);
    try {
      (round % 2 ? readDatabase : readText)(damaged, "file");
    } catch (error) {
      expect(error).toBeInstanceOf(Fault);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(500);
});

it.each(["exec touch x", "put a ell V [exec touch x]", "put $a ell", "source other.asc"])(
  "refuses a text database that would run %s",
  (line) => expect(() => readText(Buffer.from(`title t\n${line}\n`), "a.asc")).toThrow(/Line 2/),
);

it("reads a text database the same with a BOM, other line ends or no-break spaces", () => {
  const text = "title t\nput a ell V {0 0 0} A {1 0 0}\nput c comb tree {u {l a} {l a}}\n";
  const read = (variant: string) => readText(Buffer.from(variant), "a.asc");
  const variants = [
    `\ufeff${text}`,
    text.replaceAll("\n", "\r\n"),
    text.replaceAll("\n", "\r"),
    text.replaceAll(" ", "\u00a0"),
  ];
  for (const variant of variants) expect(read(variant)).toEqual(read(text));
  expect(read(text).objects.size).toBe(2);
});

it("cuts any outline into cells that have its area", () => {
  for (let round = 0; round < 200; round++) {
    const count = 4 + below(12);
    const corners = Array.from({ length: count }, (_, at): [number, number] => {
      const [radius, angle] = [
        random.between(2, 10),
        (2 * Math.PI * (at + random.between(0, 0.8))) / count,
      ];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
    const loop = corners.map((from, at) => ({
      type: "line" as const,
      from,
      to: corners[(at + 1) % count] as [number, number],
    }));
    const area = loop.reduce(
      (sum, { from, to }) => sum + (from[0] * to[1] - to[0] * from[1]) / 2,
      0,
    );
    const cells = cellsOf([loop as Loop]).map(({ left, right, heights }) => {
      const middle = (heights[0] + heights[1]) / 2;
      return (right.xAt(middle) - left.xAt(middle)) * lengthOfIntervals([heights]);
    });
    expect(cells.reduce((sum, cell) => sum + cell)).toBeCloseTo(area, 1);
  }
});

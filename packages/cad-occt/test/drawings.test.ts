import { exportPart } from "@datumkit/cad";
import { frameOf } from "@datumkit/cad/engine";
import { expect, test } from "vitest";
import { built, FLANGE, MARKED_BLOCK, perforated, stacked } from "./parts.js";

const textOf = async (...inputs: Parameters<typeof exportPart>) =>
  new TextDecoder().decode(await exportPart(...inputs));
const wordsOf = (svg: string) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, words]) => words);
const lettered = async (features: object[]) =>
  wordsOf(await textOf(await built(features), "drawing"));

/** The box on the paper around the ends of a view's visible or hidden strokes. */
function strokes(svg: string, view: string, kind: "visible" | "hidden") {
  const data = new RegExp(`class="${kind}" d="([^"]*)`).exec(
    svg.slice(svg.indexOf(`id="${view}"`)),
  )?.[1];
  const ends = [...(data ?? "").matchAll(/([-\d.]+) ([-\d.]+)(?=[A-Z]|$)/g)];
  const [xs = [], ys = []] = [1, 2].map((part) => ends.map((end) => Number(end[part])));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

const gear = {
  id: "teeth",
  op: "gear",
  module: 0.5,
  teeth: 20,
  width: 2,
  at: [45, 15, 18],
  body: "gear",
};
test.each([
  ["exact", MARKED_BLOCK],
  ["traced", [...MARKED_BLOCK, gear]],
])(
  "%s views are to scale, in third angle, with the hole hidden where it is",
  async (_, features) => {
    const svg = await textOf(await built(features), "drawing");
    const [paper = 0, real = 0] = (/>(\d+):(\d+)<\/text>[^:]*$/.exec(svg) ?? [])
      .slice(1)
      .map(Number);
    const near = (length: number) => expect.closeTo((length * paper) / real, 1);
    const [top, front, right] = ["top", "front", "right"].map((view) =>
      strokes(svg, view, "visible"),
    );
    expect(top).toMatchObject({
      width: near(60),
      height: near(40),
      left: expect.closeTo(Number(front?.left), 1),
    });
    expect(front).toMatchObject({
      width: near(60),
      height: near(20),
      top: expect.closeTo(Number(right?.top), 1),
    });
    expect(top?.top).toBeLessThan(Number(front?.top));
    expect(right?.left).toBeGreaterThan(Number(front?.left));
    expect(strokes(svg, "front", "hidden").left - Number(front?.left)).toEqual(near(6));
    const side = strokes(svg, "right", "hidden");
    expect(side.left + side.width - Number(right?.left)).toEqual(near(34));
    expect(wordsOf(svg)).toEqual(expect.arrayContaining(["60", "40", "20", "10", "30", "Ø8 THRU"]));
  },
);

test("a flange has its bolt circle called out", async () => {
  const wanted = [
    "100",
    "10",
    "6× Ø9 THRU",
    "EQUALLY SPACED ON Ø75",
    "Ø30 THRU",
    "-37.5",
    "32.476",
  ];
  expect(await lettered(FLANGE)).toEqual(expect.arrayContaining(wanted));
});

const hole = (fields: object) => ({
  id: "hole",
  op: "hole",
  diameter: 6,
  at: [30, 20, 20],
  ...fields,
});
const groove = {
  id: "groove",
  op: "cylinder",
  diameter: 9,
  height: 2,
  at: [30, 20, 13],
  mode: "cut",
};
const counterbore = { diameter: 11, depth: 4 };
test.each([
  [[hole({ depth: 12, tip: 118 })], ["Ø6 × 12 DEEP"]],
  [[hole({ depth: 12, countersink: { diameter: 10 } })], ["Ø6 × 12 DEEP", "CSK Ø10 × 90°"]],
  [[hole({ depth: 12, counterbore })], ["Ø6 × 12 DEEP", "CBORE Ø11 × 4 DEEP"]],
  [
    [hole({ counterbore, at: [30, 20, 0], axis: "z" })],
    ["Ø6 THRU", "CBORE Ø11 × 4 DEEP", "FROM FAR SIDE"],
  ],
  [
    [hole({ depth: 15 }), groove],
    ["Ø6 × 15 DEEP", "GROOVE Ø9 FROM 5 TO 7 DEEP"],
  ],
  [
    [hole({}), groove],
    ["Ø6 THRU", "GROOVE Ø9 FROM 5 TO 7 DEEP"],
  ],
])("a call-out gives depths from the mouth (%#)", async (features, callOut) => {
  const words = await lettered([MARKED_BLOCK[0] as object, ...features]);
  expect(words.filter((line) => /Ø|SIDE/.test(line ?? ""))).toEqual(callOut);
});

test("many holes go into a table, where a grid is given by its corners", async () => {
  const odd = { id: "odd", op: "hole", diameter: 2, at: [10, 20, 5] };
  const words = (await lettered([...perforated(6, 4), odd])).join("|");
  expect(words).toContain(
    "A: Ø2 THRU|A1|10|20|5|B: 24× Ø5 THRU|GRID: 6 IN X AT PITCH 10, 4 IN Y AT PITCH 10|B1|5|5|5|B24|55|35|5",
  );
});

test("a long table takes a larger sheet, and lists every hole", async () => {
  const holes = Array.from({ length: 120 }, (_, index) => ({
    ...hole({
      diameter: 1,
      at: [2 + 3 * (index % 18) + index / 100, 2 + 5 * Math.floor(index / 18), 20],
    }),
    id: `hole${index}`,
  }));
  const svg = await textOf(await built([MARKED_BLOCK[0] as object, ...holes]), "drawing");
  expect(svg).toContain('width="594mm"');
  expect(wordsOf(svg).join("|")).toContain("A120|36.19|32|20");
});

test("a thread is drawn", async () => {
  const words = await lettered([
    { id: "shank", op: "cylinder", diameter: 8, height: 20 },
    { id: "thread", op: "thread", size: "M8", length: 10 },
  ]);
  expect(words).toEqual(expect.arrayContaining(["8", "20", "5:1"]));
});

test("a drawing has only the chosen bodies, and names stay text", async () => {
  const part = await stacked();
  const design = { ...part.plan.design, name: '<script>&"' };
  const svg = await textOf({ ...part, plan: { ...part.plan, design } }, "drawing", {
    bodies: ["lid"],
  });
  expect(svg).not.toContain("<script");
  expect(wordsOf(svg)).toContain("&#60;script&#62;&#38;&#34;");
  const { width, height } = strokes(svg, "front", "visible");
  expect(width / height).toBeCloseTo(30 / 4, 3);
});

test("DXF and SVG sections are at real size, and not mirrored", async () => {
  const part = await built(MARKED_BLOCK);
  const dxf = (await textOf(part, "dxf")).split(/\s+/).join(" ");
  const circle = /AcDbCircle 10 (\S+) 20 (\S+) .*?40 (\S+)/.exec(dxf)?.slice(1).map(Number);
  expect(circle).toEqual([10, 30, 4].map((value) => expect.closeTo(value, 9)));
  const svg = await textOf(part, "svg");
  expect(svg).toContain('width="60.1mm" height="40.1mm" viewBox="-0.05 -40.05 60.1 40.1"');
  expect(svg).toMatch(/M(14|6) -30A4 4/);
  expect(svg.match(/M|Z/g)?.join("")).toBe("MZMZ");
  // From the front, the hole leaves a strip of 6 mm on the left.
  const upright = await textOf(part, "svg", { plane: frameOf([0, 30, 0], [0, -1, 0]) });
  const corners = new Set(upright.match(/(?<=[ML])[-\d. ]+/g));
  expect(corners).toEqual(new Set([0, 6, 14, 60].flatMap((x) => [`${x} 0`, `${x} -20`])));
});

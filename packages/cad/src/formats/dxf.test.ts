import { expect, test } from "vitest";
import { refusal, solved } from "../../test/sketches.js";

const { PI } = Math;
const section = (name: string, body: string) => `0 SECTION 2 ${name} ${body} 0 ENDSEC`;
/** A DXF file from codes and values parted by spaces. */
function dxf(entities: string, { blocks = "", units = 4, tables = "" } = {}): string {
  const parts = [
    section("HEADER", `9 $INSUNITS 70 ${units}`),
    section("TABLES", tables),
    section("BLOCKS", blocks),
    section("ENTITIES", entities),
  ];
  return `${parts.join(" ")} 0 EOF`.split(/\s+/).join("\n");
}
const sketch = (text: string, more = {}) =>
  [{ shapes: [{ type: "file", file: "a.dxf", ...more }] }, { "a.dxf": text }] as const;
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 7));

const disc = "0 CIRCLE 10 5 20 0 40 1";
const blocks = `0 BLOCK 2 BLOCK 10 5 20 0 ${disc} 0 ENDBLK 0 BLOCK 2 self 0 INSERT 2 self 0 ENDBLK`;
const vertex = (x: number, y: number, flags = 8) => `0 VERTEX 10 ${x} 20 ${y} 70 ${flags}`;
const knots = (...values: number[]) => values.map((value) => `40 ${value}`).join(" ");

test.each<[string, string, number, number[]]>([
  ["a bulge", "0 LWPOLYLINE 70 1 10 0 20 0 42 1 10 4 20 0", 2 * PI, [0, -2, 4, 0]],
  ["a mirrored bulge", "0 LWPOLYLINE 70 1 10 0 20 0 42 1 10 4 20 0 230 -1", 2 * PI, [-4, -2, 0, 0]],
  [
    "a mirrored arc",
    "0 ARC 10 3 20 0 40 2 50 270 51 90 230 -1 0 LINE 10 -3 20 2 11 -3 21 -2",
    2 * PI,
    [-5, -2, -3, 2],
  ],
  [
    "a mirrored ellipse",
    `0 ELLIPSE 10 1 20 0 11 4 21 0 40 0.5 41 0 42 ${PI} 230 -1 0 LINE 10 5 20 0 11 -3 21 0`,
    4 * PI,
    [-3, -2, 5, 0],
  ],
  ["a turned array", "0 INSERT 2 Block 10 0 20 0 41 2 50 90 70 3 44 10", 6 * PI, [-1, -2, 1, 22]],
  ["repeats and dots", `${disc} ${disc} 0 LINE 10 9 20 9 11 9 21 9`, PI, [4, -1, 6, 1]],
  ["paper space", `${disc} 0 CIRCLE 67 1 40 50`, PI, [4, -1, 6, 1]],
  [
    "a smoothed polyline",
    `0 POLYLINE 70 5 ${vertex(9, 9, 16)} ${vertex(0, 0)} ${vertex(2, 0)} ${vertex(0, 2)} 0 SEQEND`,
    2,
    [0, 0, 2, 2],
  ],
  // Four parabolas, each adding two thirds of a corner to the diamond between the sides' middles.
  [
    "a periodic spline",
    `0 SPLINE 71 2 ${knots(0, 1, 2, 3, 4, 5, 6, 7, 8)} 10 0 20 0 10 6 20 0 10 6 20 6 10 0 20 6 10 0 20 0 10 6 20 0`,
    30,
    [0, 0, 6, 6],
  ],
  // A natural cubic through three even points holds five eighths of its box.
  [
    "fit points",
    "0 SPLINE 71 3 11 0 21 0 11 4 21 3 11 8 21 0 0 LINE 10 0 20 0 11 8 21 0",
    15,
    [0, 0, 8, 3],
  ],
])("reads %s", async (_, entities, area, box) => {
  expect(await solved(...sketch(dxf(entities, { blocks })))).toMatchObject({
    area: expect.closeTo(area, 7),
    box: near(box),
    diagnostics: [],
  });
});

test("a BOM, CRLF and padding change nothing", async () => {
  const text = `\ufeff${dxf(disc, { units: 1 }).replaceAll("\n", " \r\n")}\r\n\r\n`;
  expect((await solved(...sketch(text))).area).toBeCloseTo(PI * 25.4 ** 2, 7);
});

test("units are asked for with the size under each, and may be overridden", async () => {
  const found = await refusal(...sketch(dxf(disc, { units: 0 })));
  expect(found?.hint).toContain('"in" makes it 50.8 x 50.8 mm');
  expect(await solved(...sketch(dxf(disc), { units: "cm", scale: 2, at: [0, 20] }))).toMatchObject({
    box: near([80, 0, 120, 40]),
    diagnostics: [{ code: "units-overridden", path: "shapes[0]" }],
  });
});

test("what is left out is named, and a layer can be chosen", async () => {
  const tables = "0 TABLE 2 LAYER 0 LAYER 2 Off 62 -7 0 ENDTAB";
  const text = dxf(`${disc} 0 TEXT 1 hi 0 REGION 0 CIRCLE 8 Off 40 20`, { tables });
  const { area, diagnostics } = await solved(...sketch(text));
  expect(area).toBeCloseTo(PI);
  expect(diagnostics[0]?.message).toContain('1 TEXT, 1 REGION, 1 on the hidden layer "Off"');
  expect((await solved(...sketch(text, { layer: "off" }))).area).toBeCloseTo(400 * PI);
  expect((await refusal(...sketch(text, { layer: "offf" })))?.hint).toContain('Did you mean "Off"');
});

test.each([
  [dxf("0 INSERT 2 self", { blocks }), "contains itself"],
  [dxf("0 INSERT 2 block 70 30000 71 30000", { blocks }), "expands to over"],
  [dxf("0 INSERT 2 gone"), 'the block "gone"'],
  [dxf(`${disc} 210 1 230 0`), "not flat"],
  [dxf("0 CIRCLE 40 1,5"), '"1,5" in place of a number'],
  [dxf("0 TEXT 1 hi"), "only 1 TEXT"],
  [dxf(disc).replace(/0\nENDSEC\n0\nEOF/, ""), "cut short"],
  [dxf("0 SPLINE 71 3 10 0 20 0 10 1 20 1"), "do not fit"],
])("refuses bad file %#", async (text, message) => {
  expect((await refusal(...sketch(text)))?.message).toContain(message);
});

import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { boxTriangles, insideOut, stlBinary, stlText, type Triangle } from "../../test/meshes.js";
import { Fault } from "../diagnostic.js";
import type { BodyReport } from "../engine/engine.js";
import { proveMesh } from "../mesh/bodies.js";
import { importStl, measureStl } from "./stl-solids.js";

const block = boxTriangles([0, 0, 0], [10, 20, 30.5]);
const inner = boxTriangles([2, 2, 2], [8, 8, 8]);
const core = boxTriangles([4, 4, 4], [6, 6, 6]);
const text = stlText(block);
const options = { name: "a.stl", units: "mm" } as const;
const measured = (file: string | Buffer) => measureStl(Buffer.from(file), options);

test.each([
  ["ASCII", text],
  ["a byte order mark", `\ufeff${text}`],
  ["CRLF", text.replaceAll("\n", "\r\n")],
  ["bare CR and tabs", text.replaceAll("\n", "\r").replaceAll(" ", "\t")],
  ["capitals", text.toUpperCase()],
  ["exponents", text.replaceAll("30.5", "+3.05E+001")],
  ["a name that holds keywords", stlText(block, "vertex 1 2 3 endloop")],
  ["binary", stlBinary(block)],
  ['binary that starts with "solid"', stlBinary(block, "solid part\nfacet normal")],
  ["binary with padding", Buffer.concat([stlBinary(block), Buffer.from("\r\n")])],
  ["an inside-out shell", stlText(insideOut(block))],
  ["some flipped triangles", stlText([...insideOut(block.slice(0, 3)), ...block.slice(3)])],
  [
    "a collapsed triangle",
    stlText([
      ...block,
      [
        [0, 0, 0],
        [0, 0, 0],
        [10, 0, 0],
      ],
    ]),
  ],
  ["copies of a vertex that differ by rounding", text.replace("vertex 0 0 0", "vertex 1e-15 -0 0")],
])("a file with %s gives the same block", (_, file) => {
  const { measurements, diagnostics } = measured(file);
  expect(diagnostics).toEqual([]);
  expect(measurements).toMatchObject({ solids: 1, valid: true, bbox: { max: [10, 20, 30.5] } });
  expect(measurements.volume).toBeCloseTo(6100, 6);
  expect(measurements.area).toBeCloseTo(2 * (200 + 305 + 610), 6);
});

test.each<[string, Triangle[], number, number]>([
  ["a cavity", [...insideOut(inner), ...block], 6100 - 216, 1],
  ["a cavity, all inside out", [...inner, ...insideOut(block)], 6100 - 216, 1],
  ["a loose core in a cavity", [...block, ...insideOut(inner), ...core], 6100 - 216 + 8, 2],
  [
    "one of two inside out",
    [...block, ...insideOut(boxTriangles([20, 0, 0], [22, 2, 2]))],
    6108,
    2,
  ],
])("shells: %s", (_, triangles, volume, solids) => {
  const { measurements } = measured(stlBinary(triangles));
  expect(measurements.volume).toBeCloseTo(volume, 6);
  expect(measurements.solids).toBe(solids);
});

const sheet = block.slice(0, 1);
test.each<[Triangle[], RegExp]>([
  [block.slice(1), /is open: it has 3 edges/],
  [[...inner, ...boxTriangles([8, 8, 2], [9, 9, 8])], /not manifold.*near \[8, 8, 5\]/],
  [[...block, ...inner], /could be a cavity or material/],
  [[...sheet, ...insideOut(sheet)], /no thickness/],
])("a mesh that encloses no solid is named as such (%#)", (triangles, cause) => {
  const { measurements, diagnostics } = measured(stlBinary(triangles));
  expect(measurements).toMatchObject({ valid: false, solids: 0, volume: 0 });
  expect(diagnostics[0]?.message).toMatch(cause);
  expect(() => importStl(stlBinary(triangles), options)).toThrow(cause);
});

test.each([
  ["", /neither binary STL nor/],
  [Buffer.from(`\ufeff${text}`, "utf16le"), /ASCII or UTF-8/],
  [stlBinary(block, "solid").subarray(0, 400), /cut short: it states 12 triangles and holds 6/],
  [text.slice(0, text.indexOf("endfacet")), /cut short/],
  [text.replace("30.5", "30,5"), /Line 18 of a.stl has a vertex that is not three numbers/],
  [text.replace("endloop", "vertex 1 1 1\nendloop"), /4 vertices/],
  [stlBinary([]), /no triangles/],
  [stlBinary(boxTriangles([0, 0, 0], [1, 1, Number.NaN])), /not a finite number/],
])("an unreadable file is refused with its cause (%#)", (file, cause) => {
  expect(() => measured(file)).toThrow(cause);
});

test("without units, measuring warns and importing refuses", () => {
  const { measurements, diagnostics } = measureStl(stlBinary(block));
  expect(measurements.bbox.max).toEqual([10, 20, 30.5]);
  expect(diagnostics).toMatchObject([
    { severity: "warning", hint: expect.stringContaining('"in" makes it 254 x 508 x 774.7 mm') },
  ]);
  expect(() => importStl(stlBinary(block), {})).toThrow(/does not state its units/);
  expect(measureStl(stlBinary(block), { units: "cm" }).measurements.volume).toBeCloseTo(6.1e6, 3);
});

test("an import has a limit of triangles", () => {
  const many = stlBinary(Array(50_001).fill(block[0]));
  expect(() => importStl(many, options)).toThrow(/50001 triangles, over the limit of 50000/);
});

test("a damaged file is measured or refused, and never crashes the reader", () => {
  const random = seededRandom(3);
  for (let round = 0; round < 400; round++) {
    const bytes = round % 2 ? Buffer.from(text) : stlBinary(block, "solid");
    bytes[random.integer(0, bytes.length - 1)] = random.integer(0, 255);
    let volume = 0;
    try {
      ({ volume } = measured(
        bytes.subarray(0, random.pick([bytes.length, random.integer(0, 700)])),
      ).measurements);
    } catch (error) {
      expect(error).toBeInstanceOf(Fault);
    }
    expect(volume === 0 || Math.abs(volume - 6100) < 0.1).toBe(true);
  }
});

test.each<[Triangle[], RegExp]>([
  [block.slice(1), /is open/],
  [[...insideOut(block.slice(0, 1)), ...block.slice(1)], /opposite ways/],
  [insideOut(block), /holds -6100 mm³/],
  [boxTriangles([0, 0, 0], [10, 20, 30]), /holds 6000 mm³, not 6100/],
])("a wrong mesh from an engine is never written (%#)", (triangles, cause) => {
  const positions = Float32Array.from(triangles.flat(2));
  const mesh = {
    name: "main",
    positions,
    triangles: Uint32Array.from(triangles.flat().keys()),
    normals: positions,
    faces: new Int32Array(triangles.length),
    edges: new Float32Array(),
  };
  const report = { measurements: { volume: 6100, area: 2230 } } as BodyReport;
  expect(() => proveMesh(mesh, report, 0.01)).toThrow(cause);
});

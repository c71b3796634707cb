import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Built,
  buildDesign,
  type Design,
  designJsonSchema,
  exportPart,
  exportWithReceipt,
  memorySources,
  planDesign,
} from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { afterAll, describe, expect, test } from "vitest";
import { EXAMPLES, INSTALLS } from "../../test/installs.js";
import { PARAMETRIC } from "../../test/parametric.js";
import { recomputed } from "../../test/plain.js";
import { freecad } from "./engine.js";
import { SUPPORT } from "./support.js";

const { PI } = Math;
const embedded = occt();
afterAll(() => embedded.close());
const example = async (name: string) =>
  (await buildFile(join(EXAMPLES, name), { engine: embedded })).plan?.design as Design;
const sources = memorySources({ "flange.json": readFileSync(join(EXAMPLES, "flange.json")) });

test("every operation is declared", () => {
  const ops = [
    ...JSON.stringify(designJsonSchema()).matchAll(/"op":\{"type":"string","const":"(\w+)"/g),
  ].map(([, op]) => op);
  expect(Object.keys(SUPPORT).sort()).toEqual([...new Set(ops)].sort());
});

describe.for(INSTALLS)("%s", (path) => {
  const engine = freecad({ path });
  afterAll(() => engine.close());
  const built = async (design: unknown) =>
    (await buildDesign(design, { engine, sources })) as Built;

  test("the flange is a tree of named features, which follows its sheet in plain FreeCAD", async () => {
    const bytes = await exportPart(await built(await example("flange.json")), "fcstd");
    const [first, thicker, wider] = await recomputed(path, bytes, [
      {},
      { thickness: "=1 in", bolts: 8 },
      { outer: "=16 cm" },
    ]);
    const volumeOf = (outer: number, thickness: number, bolts: number) =>
      expect.closeTo((PI / 4) * thickness * (outer ** 2 - 900 - 81 * bolts), 4);
    expect([first, thicker, wider]).toMatchObject(
      [volumeOf(100, 10, 6), volumeOf(100, 25.4, 8), volumeOf(160, 10, 6)].map((volume) => ({
        volume,
        problems: [],
        loose: [],
      })),
    );
    expect(first?.tree.filter((one) => !one.includes("Sketch"))).toEqual([
      "Spreadsheet::Sheet Parameters",
      "PartDesign::Body flange",
      "PartDesign::Pad disc",
      "PartDesign::Hole bore",
      "PartDesign::Hole bolt",
      "PartDesign::PolarPattern ring",
    ]);
  });

  const examples = {
    "screw-enclosure.yaml": [
      { length: 160, width: 55 },
      { wall: 3, height: 45, radius: 6 },
    ],
    "snap-enclosure.json": [
      { length: 40, width: 90 },
      { wall: 2.5, radius: 9, snap: 0.8 },
    ],
    "link-plate.yaml": [{ centres: 95, large: 21, small_pin: 6 }],
    "pipe-elbow.ts": [{ bolts: 5 }, { thickness: 30, leg: 200 }],

    "shaft.yaml": [{ tail: 50, journal: 22, key_length: 30 }],
  };
  const cases = [
    ...Object.entries(examples).map(([name, changes]) => ({ name, changes, design: undefined })),
    ...PARAMETRIC,
  ];

  test.for(cases)(
    "$name follows its sheet in plain FreeCAD",
    async ({ name, design: given, changes }) => {
      const design = { ...(given ?? (await example(name))), requirements: [] };
      const build = await built(design);
      expect(build.diagnostics.filter(({ severity }) => severity !== "info")).toEqual([]);
      const found = await recomputed(
        path,
        await exportPart(build, "fcstd"),
        changes as Record<string, number>[],
      );
      for (const [index, parameters] of changes.entries()) {
        const { measurements, part } = (await buildDesign(design, {
          engine: embedded,
          sources,
          parameters: parameters as Record<string, number>,
        })) as Built;
        const center = [0, 1, 2].map(
          (axis) =>
            part.bodies.reduce(
              (sum, body) => sum + (body.center[axis] as number) * body.measurements.volume,
              0,
            ) / measurements.volume,
        );
        expect(found[index]).toMatchObject({
          volume: expect.closeTo(measurements.volume, 1),
          center: center.map((part) => expect.closeTo(part, 3)),
          problems: [],
          loose: [],
        });
      }
    },
  );

  test("what is baked is said before building, and what will not follow the sheet is said too", async () => {
    const features = [
      { id: "wheel", op: "gear", module: "size", teeth: 12, width: "width", bore: 6.647 },
      { id: "tapped", op: "thread", size: "M8", length: 2, internal: true },
    ];
    const design = { name: "part", parameters: { size: "2 * half", half: 1, width: 5 }, features };
    expect(await engine.survey?.(await planDesign(design))).toMatchObject([
      { code: "baked", feature: "tapped" },
    ]);
    const build = await built({ ...design, features: features.slice(0, 1) });
    expect(build.diagnostics).toMatchObject([
      {
        code: "fixed-in-freecad",
        feature: "wheel",
        message: expect.stringContaining("size, half."),
      },
    ]);
    const { receipt } = await exportWithReceipt(build, { format: "fcstd", path: "part.FCStd" });
    expect(receipt.readBack.message).toContain("wheel cannot be fully edited");
  });

  test("a hole that stops behind a curved wall is said not to follow the sheet", async () => {
    const features = [
      { id: "tube", op: "cylinder", diameter: 40, height: 30 },
      { id: "bore", op: "hole", diameter: "bore", at: [0, 0, 30] },
      { id: "vent", op: "hole", diameter: 4, at: [20, 0, 15], axis: "-x", through: "first" },
      { id: "foot", op: "box", size: ["foot", 9, 2], at: [17, 0, 0] },
    ];
    const build = await built({ name: "part", parameters: { bore: 30, foot: 9 }, features });
    expect(build.diagnostics).toMatchObject([
      { code: "fixed-in-freecad", feature: "vent", message: expect.stringContaining("'s bore.") },
    ]);
  });

  test("a part from the embedded engine is written too, whole or by body", async () => {
    const both = { ...embedded, formats: engine.formats };
    const features = [
      { id: "a", op: "box", size: [2, 3, 4] },
      { id: "b", op: "sphere", diameter: 6, at: [20, 0, 0], body: "ball" },
    ];
    const build = await buildDesign({ name: "part", features }, { engine: both });
    const [found] = await recomputed(path, await exportPart(build, "fcstd", { bodies: ["ball"] }), [
      {},
    ]);
    expect(found).toMatchObject({
      volume: expect.closeTo(36 * PI, 6),
      tree: ["PartDesign::Body ball", "PartDesign::AdditiveSphere b"],
    });
    const { receipt } = await exportWithReceipt(build, { format: "iges", path: "part.igs" });
    expect(receipt.readBack.message).toContain("2 solids of 137.097");
  });

  test("a killed FreeCAD is started again, and a part that it built still answers", async () => {
    const block = { name: "part", features: [{ id: "a", op: "box", size: [2, 3, 4] }] };
    const { part } = await built(block);
    process.kill(engine.pid as number, "SIGKILL");
    await expect
      .poll(async () => (await part.distance({ point: [9, 0, 0] }, { body: "main" })).distance)
      .toBe(7);
    expect((await built(block)).measurements.volume).toBeCloseTo(24, 9);
  });
});

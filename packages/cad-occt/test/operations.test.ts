import { compareParts, exportPart, referenceTopics } from "@datumkit/cad";
import { describe, expect, it } from "vitest";
import { attempt, BLOCK, built, imported, volumeOf } from "./parts.js";

const { PI } = Math;
const hole = (fields: object) => ({
  id: "hole",
  op: "hole",
  diameter: 6,
  at: [20, 15, 10],
  ...fields,
});
const sketch = (shapes: object[], place = {}, id = "sketch") => ({
  id,
  op: "sketch",
  shapes,
  ...place,
});
const circle = (diameter: number, at = [0, 0]) => ({ type: "circle", diameter, at });
const square = { type: "rectangle", center: [0, 0], size: [20, 20] };
const extrude = (fields: object) => ({ id: "pad", op: "extrude", sketch: "sketch", ...fields });
const frustum = (low: number, high: number, height: number) =>
  (height * (low + high + Math.sqrt(low * high))) / 3;
const channel = [BLOCK, { id: "gap", op: "box", at: [5, 0, 3], size: [35, 30, 4], mode: "cut" }];

describe("each operation gives the volume of its formula", () => {
  it.each<[string, object[], number]>([
    [
      "cone",
      [{ id: "c", op: "cone", diameter: 20, topDiameter: 0, height: 9, axis: [1, 2, 3] }],
      300 * PI,
    ],
    ["sphere", [{ id: "s", op: "sphere", diameter: 12 }], 288 * PI],
    ["torus", [{ id: "t", op: "torus", diameter: 30, tubeDiameter: 4, axis: "x" }], 120 * PI ** 2],
    ["wedge", [{ id: "w", op: "wedge", size: [10, 10, 9], top: [0, 0] }], 300],
    ["blind hole", [BLOCK, hole({ depth: 4 })], 12_000 - 36 * PI],
    ["drill tip", [BLOCK, hole({ depth: 4, tip: 90 })], 12_000 - 45 * PI],
    [
      "counterbore",
      [BLOCK, hole({ counterbore: { diameter: 10, depth: 3 } })],
      12_000 - (75 + 63) * PI,
    ],
    [
      "countersink",
      [BLOCK, hole({ countersink: { diameter: 12 } })],
      12_000 - frustum(36 * PI, 9 * PI, 3) - 63 * PI,
    ],
    ["ISO 273 clearance", [BLOCK, hole({ diameter: undefined, size: "M8" })], 12_000 - 202.5 * PI],
    [
      "tap drill",
      [BLOCK, hole({ diameter: undefined, size: "M6", fit: "tap" })],
      12_000 - 62.5 * PI,
    ],
    ["slanted hole", [BLOCK, hole({ axis: [0.6, 0, -0.8] })], 12_000 - 112.5 * PI],
    ["hole through the first wall", [...channel, hole({ through: "first" })], 7800 - 27 * PI],
    ["hole through all walls", [...channel, hole({ through: "all" })], 7800 - 54 * PI],
    [
      "nested loops",
      [sketch([square, circle(10)]), extrude({ length: 2, symmetric: true })],
      800 - 50 * PI,
    ],
    ["draft", [sketch([square]), extrude({ length: 5, draft: 45 })], frustum(400, 100, 5)],
    ["ellipse", [sketch([{ type: "ellipse", size: [20, 10] }]), extrude({ length: 2 })], 100 * PI],
    [
      "pocket",
      [
        BLOCK,
        sketch([circle(8, [20, 5])], { face: { facing: "-y" } }),
        { id: "p", op: "pocket", sketch: "sketch", through: true },
      ],
      12_000 - 480 * PI,
    ],
    [
      "part revolve",
      [sketch([circle(4, [-10, 3])]), { id: "r", op: "revolve", sketch: "sketch", angle: 90 }],
      20 * PI ** 2,
    ],
    [
      "loft",
      [
        sketch([circle(30)]),
        sketch([circle(10)], { offset: 20 }, "top"),
        { id: "l", op: "loft", sketches: ["sketch", "top"] },
      ],
      frustum(225 * PI, 25 * PI, 20),
    ],
    [
      "helix",
      [{ id: "h", op: "helix", wire: 2, diameter: 16, pitch: 5, turns: 2 }],
      2 * PI * Math.hypot(16 * PI, 5),
    ],
    [
      "shell",
      [BLOCK, { id: "s", op: "shell", thickness: 2, open: { facing: "z" } }],
      12_000 - 36 * 26 * 8,
    ],
    ["closed shell", [BLOCK, { id: "s", op: "shell", thickness: 2 }], 12_000 - 36 * 26 * 6],
    [
      "chamfer",
      [BLOCK, { id: "c", op: "chamfer", size: 2, edges: { parallelTo: "z" } }],
      12_000 - 80,
    ],
    [
      "nested patterns",
      [
        BLOCK,
        hole({ diameter: 2, at: [5, 5, 10] }),
        { id: "row", op: "pattern", of: "hole", grid: { counts: [3], steps: [[4, 0, 0]] } },
        { id: "rows", op: "pattern", of: "row", polar: { count: 2, at: [20, 15, 0] } },
      ],
      12_000 - 60 * PI,
    ],
    ["mirror", [BLOCK, hole({}), { id: "m", op: "mirror", plane: "xz" }], 24_000 - 180 * PI],
    [
      "split",
      [BLOCK, { id: "s", op: "split", plane: { at: [20, 15, 5], normal: [1, 1, 1] } }],
      6000,
    ],
    ["intersection", [BLOCK, { id: "i", op: "sphere", diameter: 12, mode: "intersect" }], 36 * PI],
    [
      "uneven scale",
      [BLOCK, hole({}), { id: "s", op: "scale", factor: [2, 1, 0.25] }],
      6000 - 45 * PI,
    ],
  ])("%s", async (_, features, volume) => {
    const { measurements, crossCheck } = await built(features);
    expect(Math.abs(measurements.volume / volume - 1)).toBeLessThan(1e-5);
    expect(crossCheck.verdict).not.toBe("fail");
  });
});

it.each(
  referenceTopics().filter(
    ({ kind, name }) => kind === "operation" && !["import", "insert"].includes(name),
  ),
)("builds the reference's example of $name", async ({ text }) => {
  const features = JSON.parse(/```json(.*)```/s.exec(text())?.[1] ?? "");
  expect((await built(features)).verdicts.sound).toBe("pass");
});

describe("what other tools report as success", () => {
  const fillet = (radius: number, edges: unknown = "all") => ({
    id: "culprit",
    op: "fillet",
    radius,
    edges,
  });

  it.each<[string, object[], string]>([
    ["a fillet of 5.1", [BLOCK, fillet(5.1)], "kernel-failed"],
    ["a fillet of 100", [BLOCK, fillet(100)], "kernel-failed"],
    ["a fillet of a missing edge", [BLOCK, fillet(1, { curve: "circle" })], "selector-mismatch"],
    ["a fillet of an edge by number", [BLOCK, fillet(1, ["Edge1"])], "invalid-input"],
    [
      "a shell of 20",
      [BLOCK, { id: "culprit", op: "shell", thickness: 20, open: { facing: "z" } }],
      "not-hollow",
    ],
    [
      "a shell thicker than a fillet",
      [
        BLOCK,
        { ...fillet(1), id: "f" },
        { id: "culprit", op: "shell", thickness: 2, open: { facing: "z" } },
      ],
      "",
    ],
    [
      "a pad of an open profile",
      [sketch([{ type: "line", from: [0, 0], to: [9, 9] }]), extrude({ id: "culprit", length: 2 })],
      "invalid-input",
    ],
    [
      "a pocket outside the part",
      [
        BLOCK,
        sketch([circle(4, [60, 0])], { offset: 10 }),
        { id: "culprit", op: "pocket", sketch: "sketch", depth: 4 },
      ],
      "no-effect",
    ],
    [
      "a pocket that points away",
      [
        BLOCK,
        sketch([circle(4, [9, 9])]),
        { id: "culprit", op: "pocket", sketch: "sketch", depth: 4 },
      ],
      "no-effect",
    ],
    ["an unknown kind of curve", [sketch([{ type: "squircle" }], {}, "culprit")], "invalid-input"],
    [
      "a circle with a radius for its diameter",
      [sketch([{ type: "circle", radius: 3 }], {}, "culprit")],
      "invalid-input",
    ],
    [
      "an unknown mode",
      [BLOCK, { id: "culprit", op: "sphere", diameter: 5, mode: "subtractive" }],
      "invalid-input",
    ],
    [
      "a pad that does not touch",
      [BLOCK, { id: "culprit", op: "box", size: [1, 1, 1], at: [50, 0, 0] }],
      "split-body",
    ],
    ["a hole under a skin", [BLOCK, hole({ id: "culprit", at: [20, 15, 9] })], "buried-hole"],
    [
      "a hole that goes on through a second wall",
      [...channel, hole({ id: "culprit" })],
      "second-wall",
    ],
  ])("refuses %s", async (_, features, code) => {
    const { ok, diagnostics } = await attempt(features);
    expect(ok).toBe(false);
    expect(diagnostics[0]).toMatchObject({
      feature: "culprit",
      code: expect.stringContaining(code),
    });
  });

  it("keeps a hole when an edge of the pad is rounded after it", async () => {
    const edges = { of: "block", parallelTo: "z", nearest: [0, 0, 5] };
    expect(await volumeOf(BLOCK, hole({}), fillet(2, edges))).toBeCloseTo(
      12_000 - 90 * PI - 10 * (4 - PI),
      6,
    );
  });

  it.each([
    ["xz", [-1, -7, -1]],
    ["yz", [5, -1, -1]],
  ])("offsets a sketch on %s along its normal", async (plane, min) => {
    const { measurements } = await built([
      sketch([circle(2)], { plane, offset: 5 }),
      extrude({ length: 2 }),
    ]);
    expect(measurements.bbox.min).toEqual(min.map((part) => expect.closeTo(part, 6)));
  });

  it("scales a pad, places a wedge without moving the body, and keeps a move before a turn", async () => {
    expect(await volumeOf(BLOCK, { id: "s", op: "scale", factor: 2 })).toBeCloseTo(96_000, 6);
    const wedge = { id: "w", op: "wedge", size: [10, 10, 5], top: [0, 10], at: [10, 10, 10] };
    expect((await built([BLOCK, wedge])).measurements.bbox).toEqual({
      min: [0, 0, 0],
      max: [40, 30, 15],
    });
    const turned = await built([
      BLOCK,
      { id: "m", op: "move", by: [10, 0, 0] },
      { id: "r", op: "rotate", angle: 90 },
    ]);
    expect(turned.measurements.bbox.min).toEqual(
      [-30, 10, 0].map((part) => expect.closeTo(part, 6)),
    );
  });

  it("exports the final solid alone, and refuses a misspelt body", async () => {
    const drilled = await built([BLOCK, hole({})]);
    const copy = await imported(await exportPart(drilled, "step"));
    expect((await compareParts(drilled.part, copy.part)).same).toBe(true);
    await expect(exportPart(drilled, "step", { bodies: ["mian"] })).rejects.toThrow("mian");
  });
});

describe("a selector", () => {
  it.each([20, 40, 75])(
    "keeps a fillet on its edge when the block is %d long and gains faces",
    async (length) => {
      const notch = { id: "notch", op: "box", size: [4, 4, 4], mode: "cut" };
      const edges = { of: "block", parallelTo: "y", role: "top", furthest: "x", count: 1 };
      const features = [
        { ...BLOCK, size: [length, 30, 10] },
        ...(length > 30 ? [notch] : []),
        { id: "f", op: "fillet", radius: 3, edges },
      ];
      const { faces } = await (await built(features)).part.topology();
      const rounds = faces
        .filter(({ surface }) => surface.type === "cylinder")
        .map(({ bounds }) => bounds.min);
      expect(rounds).toEqual([[length - 3, 0, 7].map((part) => expect.closeTo(part, 6))]);
    },
  );
});

import { analyze, type Built } from "@datumkit/cad";
import { describe, expect, it } from "vitest";
import { attempt, BLOCK, built, cut, FLANGE, temporaryProject } from "./parts.js";

const hole = (fields: object) => ({ id: "hole", op: "hole", at: [20, 15, 10], ...fields });
const pocket = cut([5, 5, 4], [20, 15, 9]);
const rounded = (radius: number) => ({
  id: "round",
  op: "fillet",
  radius,
  edges: { of: "cut", parallelTo: "z" },
});

describe("manufacture", () => {
  it.each<[string, string, object[], object]>([
    ["printing", "a flange", FLANGE, {}],
    ["milling", "a flange", FLANGE, {}],
    ["printing", "a thin floor", [BLOCK, cut([5, 5, 0.4], [9, 9, 20])], { "thin-wall": 2 }],
    ["printing", "a small hole", [BLOCK, hole({ diameter: 1.5 })], { "small-hole": 1 }],
    ["printing", "a shelf", [BLOCK, cut([30, 0, 0], [10, 30, 5])], { overhang: 1 }],
    [
      "printing",
      "a slope of 45°",
      [BLOCK, { id: "c", op: "chamfer", size: 3, edges: { role: "bottom" } }],
      {},
    ],
    ["milling", "a sharp pocket", [BLOCK, pocket], { "inside-corner": 4 }],
    ["milling", "a pocket with tight corners", [BLOCK, pocket, rounded(1)], { "inside-corner": 4 }],
    ["milling", "a pocket with roomy corners", [BLOCK, pocket, rounded(2)], {}],
    [
      "milling",
      "a deep hole",
      [{ ...BLOCK, size: [40, 30, 30] }, hole({ diameter: 2, at: [9, 9, 30] })],
      { "deep-hole": 1 },
    ],
    [
      "milling",
      "a hole in its side",
      [BLOCK, hole({ diameter: 4, at: [0, 15, 5], axis: "x" })],
      { undercut: 1 },
    ],
  ])("for %s, judges %s", async (process, _, features, counts) => {
    const { found } = await analyze(await built(features), "manufacture", { process });
    expect(found.counts).toMatchObject(
      Object.fromEntries(Object.keys(counts).map((kind) => [kind, expect.any(Number)])),
    );
    expect(Object.keys(found.counts as object)).toEqual(Object.keys(counts));
  });

  it("finds no undercut from a side that the cutter can come from", async () => {
    const part = await built([BLOCK, hole({ diameter: 4, at: [0, 15, 5], axis: "x" })]);
    expect(
      (await analyze(part, "manufacture", { process: "milling", from: ["z", "-z", "x"] })).isClear,
    ).toBe(true);
  });
});

describe("sweep", () => {
  it("finds the diameter at which a hole cuts the block in two", async () => {
    const part = await built([BLOCK, hole({ diameter: "bore" })], { parameters: { bore: 6 } });
    const { found } = await analyze(part, "sweep", {
      parameter: "bore",
      from: 2,
      to: "4 cm",
      steps: 4,
    });
    expect(found.ranges).toMatchObject([
      { ok: true, from: 2, to: expect.closeTo(30, 0.5) },
      {
        ok: false,
        from: expect.closeTo(30, 0.5),
        to: 40,
        reason: expect.stringContaining("splits"),
      },
    ]);
  });

  it("tries only whole numbers for a count", async () => {
    const row = {
      id: "row",
      op: "pattern",
      of: "hole",
      grid: { counts: ["count"], steps: [[-6, 0, 0]] },
    };
    const part = await built([BLOCK, hole({ diameter: 2 }), row], { parameters: { count: 2 } });
    const { found } = await analyze(part, "sweep", {
      parameter: "count",
      from: 1,
      to: 12,
      steps: 3,
    });
    expect(found.ranges).toMatchObject([
      { ok: true, from: 1, to: 4 },
      { ok: false, from: 5, to: 12 },
    ]);
  });
});

describe("overlapping bodies", () => {
  const ball = (at: number[]) => ({ id: "ball", op: "sphere", diameter: 10, at, body: "ball" });

  it.each<[string, object[], number]>([
    ["a ball sunk in a block", [BLOCK, ball([20, 15, 13])], 2],
    ["two balls, askew", [{ id: "first", op: "sphere", diameter: 10 }, ball([4, 4, 7])], 1],
    [
      "a block in a turned block",
      [
        BLOCK,
        { ...BLOCK, id: "other", at: [38.5, 5, 2], body: "ball" },
        ...["main", "ball"].map((body) => ({ id: body, op: "rotate", angle: 30, body })),
      ],
      1.5,
    ],
  ])("are reported, and parted by the smallest move: %s", async (_, features, distance) => {
    const part = await built(features);
    expect((await analyze(part, "health")).found.diagnostics).toContainEqual(
      expect.objectContaining({ code: "overlap" }),
    );
    const { found } = await analyze(part, "separate", { body: "ball" });
    expect(found.distance).toBeCloseTo(distance, 1);
    const parted = (await attempt([...features, found.feature as object], {
      requirements: [{ check: "interference" }],
    })) as Built;
    expect(parted.ok).toBe(true);
    expect((await analyze(parted, "separate", { body: "ball" })).isClear).toBe(true);
  });
});

it("reports slivers and unused parameters", async () => {
  const part = await built([BLOCK, cut([5, 5, 9.995], [9, 9, 9])], { parameters: { spare: 1 } });
  const codes = ((await analyze(part, "health")).found.diagnostics as { code: string }[]).map(
    ({ code }) => code,
  );
  expect(codes).toEqual(["sliver", "unused-parameter", "no-requirements"]);
});

it("compares a design with its revision before, with a picture", async () => {
  const { call } = await temporaryProject();
  await call("cad_create", { design: { name: "part", features: [BLOCK] } });
  await call("cad_edit", { name: "part", edits: [{ action: "add", feature: pocket }] });
  expect(
    await call("cad_analyze", { name: "part", analysis: "compare", options: { picture: true } }),
  ).toMatchObject({
    same: false,
    from: { revision: 1 },
    differences: [{ added: 0, removed: expect.closeTo(1800, 3), bounds: { max: [25, 20, 10] } }],
    attachments: [{ mediaType: "image/png" }],
  });
});

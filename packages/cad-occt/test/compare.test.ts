import { compareParts, exportPart, renderComparison } from "@datumkit/cad";
import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import { attempt, BLOCK, built, imported, perforated } from "./parts.js";
import { randomFeatures } from "./random-parts.js";

const { PI } = Math;
const hole = (fields = {}) => ({
  id: "hole",
  op: "hole",
  diameter: 6,
  at: [20, 15, 10],
  ...fields,
});
const compare = async (first: object[], second: object[], options = {}) =>
  compareParts((await built(first)).part, (await built(second)).part, options);
const isNear = (found: number, expected: number) =>
  Math.abs(found - expected) <= 0.04 * expected + 1e-6;

describe("compare", () => {
  it.each<[string, object[], object[], number, number]>([
    ["a new hole", [BLOCK], [BLOCK, hole()], 0, 90 * PI],
    ["a hole moved by 0.05", [BLOCK, hole()], [BLOCK, hole({ at: [20.03, 15.04, 10] })], 3, 3],
    ["a hole made blind", [BLOCK, hole()], [BLOCK, hole({ depth: 9.9 })], 0.9 * PI, 0],
    ["a thicker plate", [BLOCK], [{ ...BLOCK, size: [40, 30, 10.05] }], 60, 0],
    [
      "a shifted block",
      [BLOCK],
      [{ ...BLOCK, at: [5, 5, 5] }],
      12_000 - 35 * 25 * 5,
      12_000 - 35 * 25 * 5,
    ],
    [
      "one rounded corner",
      [BLOCK],
      [BLOCK, { id: "f", op: "fillet", radius: 1, edges: { nearest: [0, 0, 5] } }],
      0,
      10 - 2.5 * PI,
    ],
    [
      "a hidden cavity",
      [BLOCK],
      [BLOCK, { id: "v", op: "sphere", diameter: 1, at: [9, 9, 5], mode: "cut" }],
      0,
      PI / 6,
    ],
  ])("finds %s, and how much it is", async (_, first, second, added, removed) => {
    const found = await compare(first, second);
    expect(found).toMatchObject({ same: false, differences: { length: 1 } });
    expect(
      [isNear(found.added, added), isNear(found.removed, removed)],
      JSON.stringify(found),
    ).toEqual([true, true]);
  });

  it("lists each changed hole of a plate in its own place", async () => {
    const [plate, first, grid] = perforated(10, 10) as [object, object, object];
    const { differences, removed } = await compare(
      [plate, first, grid],
      [plate, { ...first, diameter: 5.2 }, grid],
    );
    expect(differences).toHaveLength(100);
    expect(removed).toBeCloseTo(500 * PI * (2.6 ** 2 - 2.5 ** 2), 4);
    expect(
      new Set(differences.map(({ at }) => at.map((part) => Math.floor(part / 10)).join())).size,
    ).toBe(100);
  });

  it("takes a change within the tolerance for none", async () => {
    const wider = [BLOCK, hole({ diameter: 6.1 })];
    expect((await compare([BLOCK, hole()], wider, { tolerance: 0.06 })).same).toBe(true);
    expect((await compare([BLOCK, hole()], wider, { tolerance: 0.04 })).same).toBe(false);
  });

  it("finds seeded parts the same as their own STEP files, turned there and back", async () => {
    const random = seededRandom(3);
    const turn = (id: string, angle: number) => ({ id, op: "rotate", angle, axis: [3, 1, 2] });
    let compared = 0;
    for (let round = 0; round < 14; round++) {
      const features = randomFeatures(random, 4);
      const original = await attempt(features);
      if (!original.ok || !original.part) continue;
      const copy = await imported(
        await exportPart(await built([...features, turn("there", 40), turn("back", -40)]), "step"),
      );
      expect((await compareParts(original.part, copy.part)).differences).toEqual([]);
      compared++;
    }
    expect(compared).toBeGreaterThan(5);
  });

  it("sees 0.05 mm on freeform faces, and nothing where they are only written otherwise", async () => {
    const oval = (size: number[], angle = 0) => [
      { id: "s", op: "sketch", shapes: [{ type: "ellipse", size, angle }] },
      { id: "e", op: "extrude", sketch: "s", length: 5 },
    ];
    expect((await compare(oval([20, 10]), oval([10, 20], 90))).same).toBe(true);
    expect((await compare(oval([20, 10]), oval([20, 10.1]))).same).toBe(false);
  });

  it("draws the differences", async () => {
    const [before, after] = [await built([BLOCK]), await built([BLOCK, hole()])];
    const picture = async (second: typeof after) =>
      (await renderComparison(before, second, await compareParts(before.part, second.part))).png;
    expect((await picture(after)).length).toBeGreaterThan((await picture(before)).length);
  });
});

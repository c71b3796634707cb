import {
  type Built,
  buildDesign,
  checkAgainstDesign,
  compareParts,
  type Engine,
  planDesign,
} from "@datumkit/cad";
import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import { attempt, BLOCK, built, engine, FLANGE } from "./parts.js";
import { randomFeatures } from "./random-parts.js";

describe("rays predicted from the design", () => {
  it("agree with the kernel on seeded parts of every primitive", async () => {
    const random = seededRandom(11);
    const verdicts = [];
    for (let round = 0; round < 30; round++) {
      const features = [
        ...randomFeatures(random, 4),
        { id: "turn", op: "rotate", angle: 33, axis: [1, 2, 3] },
      ];
      const build = await attempt(features);
      if (build.part) verdicts.push(build.crossCheck.verdict);
    }
    expect(verdicts.length).toBeGreaterThan(15);
    expect(new Set(verdicts)).toEqual(new Set(["pass"]));
  });

  it("catch an engine that drops a step, and name the feature", async () => {
    const forgetful: Engine = {
      ...engine,
      build: (steps, work) => engine.build(steps.slice(0, -1), work),
    };
    const { ok, diagnostics } = await buildDesign(
      { name: "flange", features: FLANGE },
      { engine: forgetful },
    );
    expect({ ok, diagnostics }).toMatchObject({
      ok: false,
      diagnostics: [{ code: "engine-mismatch" }],
    });
    expect(["ring", "disc"]).toContain(diagnostics[0]?.feature);
  });

  it.each([
    ["moved", { at: [20, 15.05, 10] }],
    ["widened", { diameter: 6.05 }],
    ["deepened", { depth: 5.05 }],
  ])("catch a hole that is %s by 0.05 mm", async (_, change) => {
    const hole = { id: "hole", op: "hole", diameter: 6, depth: 5, at: [20, 15, 10] };
    const { steps } = await planDesign({ name: "part", features: [BLOCK, hole] });
    const { part } = await built([BLOCK, { ...hole, ...change }]);
    expect((await checkAgainstDesign(steps, part)).verdict).toBe("fail");
  });

  it("are unverified, never a pass, after an operation that they cannot predict", async () => {
    const { crossCheck } = await built([
      BLOCK,
      { id: "round", op: "fillet", radius: 1, edges: "all" },
    ]);
    expect(crossCheck).toMatchObject({
      verdict: "unverified",
      message: expect.stringContaining("round"),
    });
  });
});

it("drills holes directly to the same solid as the kernel's boolean gives", async () => {
  const random = seededRandom(5);
  let compared = 0;
  for (let round = 0; round < 12; round++) {
    const base = [BLOCK, { id: "step", op: "box", size: [15, 30, 16] }];
    const holes = Array.from({ length: 8 }, (_, index) => {
      const at = [random.between(1, 39), random.between(1, 29), 16];
      return {
        id: `h${index}`,
        diameter: random.between(1, 5),
        at,
        length: random.pick([9, 13, 16, 20]),
      };
    });
    const drilled = await attempt([
      ...base,
      ...holes.map(({ length, ...hole }) => ({ ...hole, op: "hole", depth: length })),
    ]);
    const cut = await attempt([
      ...base,
      ...holes.map(({ length, ...hole }) => ({
        ...hole,
        op: "cylinder",
        axis: "-z",
        height: length,
        mode: "cut",
      })),
    ]);
    expect(drilled.ok).toBe(cut.ok);
    if (!drilled.part) continue;
    expect(drilled.measurements.volume).toBeCloseTo((cut as Built).measurements.volume, 4);
    expect((await compareParts(drilled.part, (cut as Built).part)).same).toBe(true);
    compared++;
  }
  expect(compared).toBeGreaterThan(8);
});

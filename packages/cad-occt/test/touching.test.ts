import { exportPart } from "@datumkit/cad";
import { describe, expect, it } from "vitest";
import { BLOCK, built, imported } from "./parts.js";

const { PI } = Math;

// Half of the solid that two equal cylinders share is 8r³/3.
const tee = (radius: number) => PI * radius ** 2 * 150 - (8 / 3) * radius ** 3;
const pipes = (end: object) => [
  { id: "run", op: "cylinder", diameter: 33.7, height: 100, axis: "x", at: [-50, 0, 0] },
  { id: "branch", op: "cylinder", diameter: 33.7, height: 50 },
  { id: "bore", op: "hole", diameter: 27.3, at: [-50, 0, 0], axis: "x" },
  { id: "port", op: "hole", diameter: 27.3, at: [0, 0, 50], ...end },
];

describe("where seams and poles fall just where faces meet", () => {
  it.each<[string, object[], number]>([
    ["an equal tee", pipes({ depth: 50 }), tee(16.85) - tee(13.65)],
    [
      "an equal tee, drilled through its first wall",
      pipes({ through: "first" }),
      tee(16.85) - tee(13.65),
    ],
    [
      "a ball on an edge",
      [BLOCK, { id: "ball", op: "sphere", diameter: 15, at: [25, 0, 10] }],
      12_000 + (3 / 4) * 562.5 * PI,
    ],
  ])("%s reads back from STEP with its volume", async (_, features, volume) => {
    const { measurements } = await imported(await exportPart(await built(features), "step"));
    expect(Math.abs(measurements.volume / volume - 1)).toBeLessThan(1e-5);
  });

  it("the cross-check passes a face that only touches another", async () => {
    const rod = {
      id: "rod",
      op: "cylinder",
      diameter: 10,
      height: 50,
      at: [20, -10, 10],
      axis: "y",
    };
    const shelf = { id: "shelf", op: "box", size: [40, 10, 5], at: [0, 10, 15] };
    const post = { id: "post", op: "box", size: [5, 10, 5], at: [0, 10, 10] };
    expect((await built([BLOCK, rod, post, shelf])).crossCheck.verdict).toBe("pass");
  });
});

it("finds a round fillet by its radius", async () => {
  const features = [
    { id: "rod", op: "cylinder", diameter: 14, height: 16 },
    { id: "round", op: "fillet", radius: 0.5, edges: { role: "top" } },
  ];
  const requirements = [{ check: "faces", where: { diameter: 1, concave: false }, count: 1 }];
  expect((await built(features, { requirements })).verdicts.requirements).toBe("pass");
});

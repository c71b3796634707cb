import { expect, test } from "vitest";
import { describeParameters } from "./parameter-kinds.js";
import { planDesign } from "./plan.js";

test("a parameter's kind comes from its unit, or from the field that reads it", async () => {
  const plan = await planDesign({
    name: "ring",
    parameters: {
      outer: 100,
      thick: "1/2 in",
      bolts: 6,
      sweep: 180,
      share: 0.4,
      wall: 2,
      top: "thick + 2 * wall",
    },
    features: [
      { id: "disc", op: "cylinder", diameter: "outer", height: "thick" },
      { id: "bolt", op: "hole", diameter: 5, at: ["outer * share", 0, "top"] },
      { id: "ring", op: "pattern", of: "bolt", polar: { count: "bolts", angle: "sweep" } },
    ],
  });
  expect(describeParameters(plan)).toEqual([
    { name: "outer", written: 100, value: 100, kind: "length" },
    { name: "thick", written: "1/2 in", value: 12.7, kind: "length" },
    { name: "bolts", written: 6, value: 6, kind: "count" },
    { name: "sweep", written: 180, value: 180, kind: "angle" },
    { name: "share", written: 0.4, value: 0.4 },
    { name: "wall", written: 2, value: 2, kind: "length" },
    { name: "top", written: "thick + 2 * wall", value: 16.7, kind: "length" },
  ]);
});

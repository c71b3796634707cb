import { expect, it } from "vitest";
import type { Subject } from "./check.js";
import { massCheck } from "./overall.js";

it("weighs once the material that bodies share", async () => {
  const cubeAt = (x: number) => ({
    name: `at ${x}`,
    measurements: { volume: 1000, area: 600, bbox: { min: [x, 0, 0], max: [x + 10, 10, 10] } },
  });
  const bodies = [cubeAt(0), cubeAt(5)];
  const part = { bodies, shared: { volume: 500, doubt: 0 } };
  const grams = (15 * 10 * 10 * 7.85) / 1000;
  const requirement = { check: "mass" as const, value: grams, density: 7.85, tolerance: 0.001 };
  const found = await massCheck.run(requirement, { part, bodies } as unknown as Subject);
  expect(found).toMatchObject({ verdict: "pass", measured: expect.closeTo(grams, 5) });
});

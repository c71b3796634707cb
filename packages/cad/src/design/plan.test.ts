import { expect, it } from "vitest";
import { planDesign } from "./plan.js";

it("sets a parameter of a design that only adds to bodies which exist", async () => {
  const design = { name: "checked", parameters: { width: 10 } };
  const plan = await planDesign(design, { base: [], parameters: { width: "1 in" } });
  expect(plan.lookup("width").value).toBe(25.4);
});

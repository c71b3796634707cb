import { expect, test } from "vitest";
import { planDesign } from "../design/plan.js";
import { operations } from "../operations/index.js";
import { checks } from "../requirements/index.js";
import { createDesign } from "./create.js";

test("writes formulas as expressions and handles as ids", async () => {
  const d = createDesign({ name: "tray", bodies: { main: { material: "steel" } } });
  const { wall, length } = d.parameters({ wall: 2, length: "3 in" });
  const base = d.box({ size: [length, length.minus(wall).over(2), `${wall.plus(1)} * 2`] });
  d.box({ id: "box2", size: [1, 1, 9] });
  d.box({ size: [2, 2, 8], at: undefined });
  d.fillet({ radius: wall, edges: { of: [base], parallelTo: "z" } });
  d.require.size({ size: [length, null, 9] });
  expect(d.toJSON()).toEqual({
    name: "tray",
    bodies: { main: { material: "steel" } },
    parameters: { wall: 2, length: "3 in" },
    features: [
      { id: "box1", op: "box", size: ["length", "(length - wall) / 2", "(wall + 1) * 2"] },
      { id: "box2", op: "box", size: [1, 1, 9] },
      { id: "box3", op: "box", size: [2, 2, 8] },
      { id: "fillet1", op: "fillet", radius: "wall", edges: { of: ["box1"], parallelTo: "z" } },
    ],
    requirements: [{ check: "size", size: ["length", null, 9] }],
  });
  expect((await planDesign(d.toJSON())).steps).toHaveLength(4);
});

test("has a method for every operation and check", () => {
  const d = createDesign("all");
  for (const { op } of operations) Reflect.get(d, op)({});
  for (const { check } of checks) Reflect.get(d.require, check)({});
  const { features, requirements } = d.toJSON();
  expect(features.map(({ op }) => op)).toEqual(operations.map(({ op }) => op));
  expect(requirements).toEqual(checks.map(({ check }) => ({ check })));
});

test("JavaScript's operators never turn a parameter into a dead number", () => {
  const { wall } = createDesign("part").parameters({ wall: 2 });
  const loose = wall as unknown as number;
  const uses = [() => loose * 2, () => loose + 1, () => loose > 1, () => Math.max(loose, 1)];
  for (const use of [...uses, () => wall.value]) {
    expect(use).toThrow(expect.objectContaining({ hint: expect.stringContaining(".times()") }));
  }
});

test("refuses what JSON would lose, and copies what it is given", () => {
  const d = createDesign("part");
  const size: [number, number, number] = [1, 2, 3];
  d.box({ size });
  size[0] = Number.NaN;
  expect(() => d.box({ size })).toThrow('"size" holds NaN');
  expect(d.toJSON().features).toEqual([{ id: "box1", op: "box", size: [1, 2, 3] }]);
  d.parameters({ wall: 1 });
  expect(() => d.parameters({ wall: 2 })).toThrow("declared twice");
});

test("the types refuse what the schema does", async () => {
  const d = createDesign("part");
  const { wall } = d.parameters({ wall: 2 });
  // @ts-expect-error a size has three parts
  const base = d.box({ size: [1, 2] });
  // @ts-expect-error a handle is no number
  d.sphere({ diameter: base });
  // @ts-expect-error a formula is no id
  d.extrude({ sketch: wall, length: 1 });
  // @ts-expect-error the field is "diameter"
  d.require.holes({ radius: 1 });
  await expect(planDesign(d.toJSON())).rejects.toThrow('Unknown key "radius"');
});

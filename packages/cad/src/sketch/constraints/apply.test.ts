import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { refusal, solved } from "../../../test/sketches.js";

const { PI, sqrt } = Math;
const line = (id: string, ...[x, y, u, v]: number[]) => ({
  type: "line",
  id,
  from: [x, y],
  to: [u, v],
});
const circle = (id: string, diameter: number, at: number[]) => ({
  type: "circle",
  id,
  diameter,
  at,
});
/** Constraints from lines such as "distance a b = 5". */
const rules = (...texts: string[]) =>
  texts.map((text) => {
    const [words = "", value] = text.split(" = ");
    const [type, ...of] = words.split(" ");
    return { type, of, ...(value && { value }) };
  });
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

const quad = [
  line("a", 1, 1, 35, 2),
  line("b", 35, 2, 37, 22),
  line("c", 37, 22, -2, 25),
  line("d", -2, 25, 1, 1),
];
const squared = ["horizontal a c", "vertical b d", "distance a = 40", "distance b = 30"];
const plate = { type: "rectangle", id: "r", size: [40, 30] };
const pinned = ["coincident r.corner1 origin", "distance r.bottom = 40", "distance r.left = 30"];

test("four rough lines become a fixed rectangle", async () => {
  const result = await solved({
    shapes: quad,
    constraints: rules(...squared, "coincident a.from origin", "coincident a.to b.from"),
  });
  expect(result).toMatchObject({ box: near([0, 0, 40, 30]), freeDegrees: 0, diagnostics: [] });
});

test("free degrees count the shapes that no constraint names", async () => {
  const shapes = [...quad, circle("hole", 4, [9, 9])];
  const { freeDegrees, diagnostics } = await solved({ shapes, constraints: rules(...squared) });
  expect(freeDegrees).toBe(5);
  expect(diagnostics).toMatchObject([{ code: "free-degrees", severity: "info" }]);
});

test("a repeat is a warning", async () => {
  const result = await solved({ shapes: quad, constraints: rules(...squared, "parallel a c") });
  expect(result.area).toBeCloseTo(1200, 6);
  expect(result.freeDegrees).toBe(2);
  expect(result.diagnostics[0]).toMatchObject({ code: "redundant-constraints" });
});

test("repeats never hide a free degree or move the solution", async () => {
  const random = seededRandom(2);
  const repeats = ["parallel a c", "parallel b d", "perpendicular c d", "equal a c", "equal b d"];
  for (let round = 0; round < 20; round++) {
    const kept = repeats.filter(() => random.integer(0, 1));
    const turn = `angle a = ${random.between(-9, 9)}`;
    const square = ["perpendicular a b", "perpendicular b c", "perpendicular d a"];
    const constraints = rules(turn, ...square, "distance a = 37.3", ...kept, "fixed a.from");
    expect((await solved({ shapes: quad, constraints })).freeDegrees).toBe(1);
  }
});

test("a sketch too large for the solver is refused", async () => {
  const shapes = [{ type: "polygon", id: "p", sides: 300, diameter: 90 }];
  const found = await refusal({ shapes, constraints: rules("fixed p.center") });
  expect(found?.message).toContain("over 250 movable points");
});

test.each([
  [[...squared, "distance c = 41"], /conflict.*distance of a.*distance of c/],
  [["distance b = 9", "horizontal a", "vertical a"], /: constraints\[1\] .*; constraints\[2\]/],
  [["distance a = 99", "distance b = 1", "distance c = 1", "distance d = 1"], /distance of d/],
  [["radius a = 3"], /does not apply to the line "a"/],
  [["fixed a.start"], /"a.start" is not a point/],
])("%j is refused", async (texts, message) => {
  const found = await refusal({ shapes: quad, constraints: rules(...texts) });
  expect(found?.message).toMatch(message);
  expect(found?.path).toMatch(/^constraints\[\d\]$/);
});

test("lines and arcs tangent at their joints make a slot", async () => {
  const result = await solved({
    shapes: [
      line("low", 0, -4, 19, -5),
      { type: "arc", id: "right", from: [19, -5], via: [25, 0], to: [20, 6] },
      line("high", 20, 6, 1, 5),
      { type: "arc", id: "left", from: [0, -4], via: [-5, 1], to: [1, 5] },
    ],
    constraints: rules(
      ...["tangent low right", "tangent right high", "tangent high left", "tangent left low"],
      ...["equal left right", "diameter left = 12", "coincident left.center origin"],
      ...["on right.center xAxis", "distanceX left.center right.center = 30"],
    ),
  });
  expect(result).toMatchObject({ box: near([-6, -6, 36, 6]), freeDegrees: 0, diagnostics: [] });
  expect(result.area).toBeCloseTo(360 + 36 * PI, 6);
});

test.each([
  ["coincident h.center r.center", [20, 15]],
  ["distance h.center r.left = 7; distance r.top h = 4", [7, 24]],
  ["midpoint k.center r.top; concentric h k", [20, 30]],
  ["fixed k; symmetric k.center h.center r.right", [30, 12]],
  ["fixed k; symmetric k.center h.center r.corner2", [30, -12]],
  ["fixed k; tangent h k; distanceY h.center = 12", [38, 12]],
  ["fixed k; distance h k = 5; horizontal h.center k.center", [33, 12]],
  ["fixed k; distance h.center k = 5; on h.center r.bottom", [41, 0]],
])("%s places a circle", async (text, center) => {
  const guides = [plate, circle("k", 20, [50, 12])].map((shape) => ({
    ...shape,
    construction: true,
  }));
  const { regions } = await solved({
    shapes: [...guides, circle("h", 5, [22, 14])],
    constraints: rules(...pinned, "radius h = 2", ...text.split("; ")),
  });
  expect(regions[0]?.outer).toMatchObject([{ center: near(center), radius: expect.closeTo(2) }]);
});

test("a circle tangent to a triangle's sides is its incircle", async () => {
  const corners = [
    [0, 0],
    [28, 3],
    [2, 44],
  ];
  const result = await solved({
    shapes: [
      { type: "polygon", id: "t", points: corners, construction: true },
      circle("c", 9, [8, 9]),
    ],
    constraints: rules(
      ...["fixed t.corner1", "angle t.side1 = 0", "perpendicular t.side1 t.side3"],
      ...["distance t.side1 = 30", "angle t.side1 t.side2 = atan(4 / 3)"],
      ...["tangent c t.side1", "tangent c t.side2", "tangent c t.side3"],
    ),
  });
  expect(result).toMatchObject({ box: near([0, 0, 20, 20]), freeDegrees: 0 });
});

test("a rectangle turns only when it must", async () => {
  const constraints = rules(...pinned, "angle r.bottom = 30");
  const { box } = await solved({ shapes: [plate], constraints });
  expect(box).toEqual(near([-15, 0, 20 * sqrt(3), 20 + 15 * sqrt(3)]));
});

test("a regular polygon stays regular", async () => {
  const shapes = [{ type: "polygon", id: "p", sides: 6, diameter: 10 }];
  const result = await solved({
    shapes,
    constraints: rules("distance p.side2 = 8", "fixed p.center"),
  });
  expect(result).toMatchObject({ area: expect.closeTo(96 * sqrt(3), 6), freeDegrees: 0 });
});

test("the corners of a path move", async () => {
  const segments = [{ to: [9, 1] }, { to: [8, 9], via: [13, 5] }, { to: [1, 8] }];
  const result = await solved({
    shapes: [{ type: "path", id: "p", start: [0, 0], segments }],
    constraints: rules(
      ...[
        "fixed p.from",
        "horizontal p.side1 p.side3",
        "vertical p.side4",
        "equal p.side1 p.side4",
      ],
      ...["tangent p.side1 p.side2", "tangent p.side2 p.side3", "radius p.side2 = 5"],
    ),
  });
  expect(result).toMatchObject({ area: expect.closeTo(100 + 12.5 * PI, 6), freeDegrees: 0 });
});

import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, test } from "vitest";
import { refusal, solved } from "../../test/sketches.js";
import { pointOn } from "../geometry/curve.js";
import type { Vec2 } from "../geometry/vector.js";
import { endOf, reverseCurve, startOf, tangentOn } from "./curves/curves.js";
import { curveLength, loopArea } from "./curves/measure.js";
import { gap, heading, moved, successive } from "./curves/plane.js";
import { interpolateSpline } from "./curves/splines.js";

const { PI, sqrt } = Math;
const points = (text: string) => text.split(" ").map((pair) => pair.split(",").map(Number));
const polygon = (text: string, more = {}) => ({ type: "polygon", points: points(text), ...more });
const line = (text: string) => ({ type: "line", from: points(text)[0], to: points(text)[1] });
const circle = (diameter: number, at = [0, 0]) => ({ type: "circle", diameter, at });
const plate = { type: "rectangle", size: [40, 30] };
const dumbbell = polygon("0,0 10,0 10,4 20,4 20,0 30,0 30,10 20,10 20,6 10,6 10,10 0,10");

describe("shapes", () => {
  test.each<[object, number]>([
    [circle(10), 25 * PI],
    [{ type: "ellipse", size: [20, 8], angle: 30 }, 40 * PI],
    [{ ...plate, radius: 5, angle: 17 }, 1200 - 25 * (4 - PI)],
    [{ type: "rectangle", size: ["1 in", 10], radius: 5 }, 254 - 25 * (4 - PI)],
    [{ type: "slot", from: [1, 1], to: [4, 5], width: 2 }, 10 + PI],
    [{ type: "polygon", sides: 6, acrossFlats: 10 }, 50 * sqrt(3)],
    [polygon("0,0 0,20 10,20 10,10 20,10 20,0 0,0", { radius: 2 }), 300 - 4 * (4 - PI)],
    [
      {
        type: "path",
        start: [0, 0],
        segments: [{ to: [10, 0] }, { to: [10, 10], via: [15, 5] }, { to: [0, 10], chamfer: 2 }],
      },
      98 + 12.5 * PI,
    ],
    // The parabola through three points holds two thirds of its box.
    [{ type: "path", start: [0, 0], segments: [{ to: [6, 0], through: [[3, 4]] }] }, 16],
  ])("%j has the area of its formula", async (shape, area) => {
    expect((await solved({ shapes: [shape] })).area).toBeCloseTo(area, 8);
  });

  test("a rounded corner between a line and an arc is tangent to both", async () => {
    const segments = [
      { to: [10, 0], radius: 2 },
      { to: [-10, 0], via: [0, 10], radius: 3 },
    ];
    const { regions } = await solved({ shapes: [{ type: "path", start: [-10, 0], segments }] });
    expect(regions[0]?.outer).toHaveLength(4);
    for (const [a, b] of successive(regions[0]?.outer ?? [], true)) {
      expect(gap(tangentOn(a, 1), tangentOn(b, 0))).toBeLessThan(1e-9);
    }
  });

  test("a turned ellipse has the bounds of its formula", async () => {
    const { box } = await solved({ shapes: [{ type: "ellipse", size: [20, 8], angle: 30 }] });
    expect(box.slice(2)).toEqual([expect.closeTo(sqrt(79), 9), expect.closeTo(sqrt(37), 9)]);
  });

  test("a closed spline passes through its points and nears their circle", () => {
    const ring = Array.from({ length: 24 }, (_, at) => moved([0, 0], heading((at * PI) / 12), 10));
    const spline = interpolateSpline(ring, true);
    ring.forEach((point, at) => {
      expect(gap(pointOn(spline, at / 24), point)).toBeLessThan(1e-9);
    });
    expect(curveLength(spline)).toBeCloseTo(20 * PI, 2);
    expect(gap(tangentOn(spline, 1), [0, 1])).toBeLessThan(1e-9);
    expect(gap(tangentOn(reverseCurve(spline), 0), [0, -1])).toBeLessThan(1e-9);
  });
});

describe("loops", () => {
  test("loose lines join in any order and direction, across rounding", async () => {
    const random = seededRandom(1);
    for (let round = 0; round < 30; round++) {
      const radii = Array.from({ length: 12 }, () => random.between(5, 20));
      const corners = radii.map((radius, at) => moved([0, 0], heading((at * PI) / 6), radius));
      const shapes = successive(corners, true)
        .map(([a, b]): Vec2[] => [a, moved(b, [1e-5, 0])])
        .map((ends) => ({ ends, order: random.between(0, 1) }))
        .sort((a, b) => a.order - b.order)
        .map(({ ends }) => (random.integer(0, 1) ? ends : ends.reverse()))
        .map(([from, to]) => ({ type: "line", from, to }));
      const { area, regions } = await solved({ shapes });
      const triangles = successive(radii, true).reduce((sum, [a, b]) => sum + (a * b) / 4, 0);
      expect(area).toBeCloseTo(triangles, 2);
      for (const [a, b] of successive(regions[0]?.outer ?? [], true)) {
        expect(gap(endOf(a), startOf(b))).toBeLessThan(1e-7);
      }
    }
  });

  test("loops nest by turns solid and empty", async () => {
    const { regions, area } = await solved({ shapes: [4, 10, 2, 8, 6].map((d) => circle(d)) });
    expect(area).toBeCloseTo((25 - 16 + 9 - 4 + 1) * PI, 9);
    expect(regions.flatMap(({ holes }) => holes.map(loopArea))).toEqual([
      expect.closeTo(-16 * PI),
      expect.closeTo(-4 * PI),
    ]);
  });

  test("an open chain keeps the direction of its first piece", async () => {
    const { paths } = await solved({ shapes: ["5,0 5,5", "9,5 5,5", "5,0 0,0"].map(line) });
    expect(paths.map((path) => path.map(startOf))).toEqual([points("0,0 5,0 5,5")]);
  });

  test("a gap in the outline around a hole is reported", async () => {
    const shapes = [...["0,0 9,0", "9,0 0,9", "0,9 0,0.5"].map(line), circle(1, [2, 2])];
    expect((await solved({ shapes })).diagnostics[0]?.message).toContain("[0, 0] to [0, 0.5]");
  });

  test("4,000 holes land in one region", async () => {
    const holes = Array.from({ length: 4000 }, (_, at) =>
      circle(5, [5 + (at % 80) * 10, 5 + Math.floor(at / 80) * 10]),
    );
    const { area } = await solved({ shapes: [...holes, { ...plate, size: [800, 500] }] });
    expect(area).toBeCloseTo(400_000 - 25_000 * PI, 5);
  });

  test.each<[object[], string]>([
    [[plate, circle(10, [5, 15])], "shapes[0] and shapes[1] cross or touch at [0, 15]"],
    [[circle(10), circle(4, [3, 0])], "cross or touch at [5, 0]"],
    [[plate, { type: "ellipse", size: [14, 8], at: [20, 4] }], "cross or touch"],
    [[polygon("0,0 10,10 10,0 0,10")], "itself at [5, 5]"],
    [[polygon("0,0 10,0 5,0")], "itself"],
    [[{ type: "spline", closed: true, points: points("0,0 10,10 10,0 0,10") }], "itself"],
    [[circle(3), circle(3)], "drawn twice"],
    [["0,0 5,0", "5,0 0,0"].map(line), "drawn twice"],
    [["0,0 5,0", "5,0 9,9", "5,0 9,-9"].map(line), "branches at [5, 0]"],
    [[line("1,2 1,2")], "starts and ends at [1, 2]"],
    [[{ ...plate, radius: 16 }], "is 30 long, but its corners need 32"],
    [[{ type: "arc", from: [0, 0], to: [10, 0], radius: 4 }], "cannot reach"],
    [[{ type: "circle", diamter: 3 }], 'Unknown key "diamter"'],
  ])("refuses %j", async (shapes, message) => {
    const found = await refusal({ shapes });
    expect(found?.message).toContain(message);
    expect(found?.path).toMatch(/^shapes\[\d\]/);
  });
});

describe("offsets", () => {
  test.each<[object[], number, string, number, number]>([
    [[plate], 2, "round", 1200 + 280 + 4 * PI, 8],
    [[plate], 2, "sharp", 44 * 34, 4],
    [[{ ...plate, radius: 2 }], -3, "round", 34 * 24, 4],
    [[{ ...plate, radius: 3 }], -3, "round", 34 * 24, 4],
    [[plate, circle(4, [9, 9])], 3, "sharp", 46 * 36, 4],
    [[circle(10), circle(4)], -1, "round", 7 * PI, 1],
    [[dumbbell], -2, "sharp", 72, 4],
    [[dumbbell], -1, "sharp", 128, 4],
    [[plate, { ...plate, at: [42, 0] }], 1, "sharp", 84 * 32, 4],
  ])("%j by %d, %s", async (shapes, offset, join, area, curves) => {
    const result = await solved({ shapes, offset, join });
    expect(result.area).toBeCloseTo(area, 7);
    expect(result.regions[0]?.outer).toHaveLength(curves);
  });

  test("an ellipse grows by Steiner's formula", async () => {
    const perimeter = 48.44224110273838;
    const { area, regions } = await solved({
      shapes: [{ type: "ellipse", size: [20, 10], offset: 2 }],
    });
    expect(regions[0]?.outer).toMatchObject([{ type: "spline" }]);
    expect(Math.abs(area - (54 * PI + 2 * perimeter))).toBeLessThan(0.001 * perimeter);
  });

  test("an offset that leaves nothing is refused", async () => {
    expect(await refusal({ shapes: [plate], offset: -15 })).toMatchObject({
      path: "offset",
      message: "An offset of -15 leaves nothing.",
    });
  });
});

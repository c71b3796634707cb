import { buildDesign } from "@datumkit/cad";
import type { Face } from "@datumkit/cad/engine";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { build, engine, meshGap, overlap, SPAN_TOLERANCE, spanError, volumeOf } from "./gauges.ts";

const { PI, max, sqrt } = Math;
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const partOf = (...features: object[]) => ({
  name: "part",
  features: features.map((feature, index) => ({ id: `f${index}`, ...feature })),
});
const isOf = ({ origins }: Face, feature: string, role: string) =>
  origins.some((origin) => origin.feature === feature && origin.role === role);
const roundedArea = (length: number, width: number, radius: number, inset: number) =>
  (length - 2 * inset) * (width - 2 * inset) - (4 - PI) * max(radius - inset, 0) ** 2;

test.each(seeds(4))("gear %d has the span, tip and root of its standard", async (seed) => {
  const random = seededRandom(seed);
  const teeth = random.integer(9, seed % 3 ? 24 : 50);
  const module = random.pick([0.5, 1, 2.5, 8]);
  const gear = {
    module,
    teeth,
    pressureAngle: random.pick([14.5, 20, 25]),
    shift: random.between(teeth < 20 ? 0 : -0.4, 0.35),
    backlash: random.between(0, 0.05) * module,
    angle: random.between(-180, 180),
  };
  const built = await build(partOf({ op: "gear", width: 5, ...gear }));
  expect(await spanError(built, gear), JSON.stringify(gear)).toBeLessThan(SPAN_TOLERANCE);
  const { faces } = await built.part.topology();
  const radii = faces.flatMap(({ surface }) =>
    surface.type === "cylinder" ? [surface.radius ?? 0] : [],
  );
  expect(max(...radii)).toBeCloseTo(module * (teeth / 2 + gear.shift + 1), 5);
  expect(Math.min(...radii)).toBeCloseTo(module * (teeth / 2 + gear.shift - 1.25), 5);
});

test.each([11, 23])("the undercut of a small pinion clears its wheel at %d°", async (turn) => {
  const gear = { op: "gear", module: 2, width: 5, backlash: 0.02 };
  const wheel = { teeth: 21, at: [29, 0, 0], angle: 180 + (180 - 8 * turn) / 21, body: "wheel" };
  const built = await build(partOf({ ...gear, teeth: 8, angle: turn }, { ...gear, ...wheel }));
  expect(await meshGap(built, 8, 9)).toBeGreaterThan(0.018);
});

test.each(seeds(12))("enclosure %d keeps its walls, and its lid fits", async (seed) => {
  const random = seededRandom(seed);
  const [length, width, height] = [
    random.between(60, 160),
    random.between(60, 120),
    random.between(22, 50),
  ];
  const wall = random.between(1.2, 4);
  const radius = random.pick([0, wall, random.between(0.5, 8), random.between(15, 25)]);
  const lid = ["screw", "snap", "none"][seed % 3];
  const screws = { screw: random.pick(["M2", "M3", "M4"]), inserts: random.pick([true, false]) };
  const built = await build(
    partOf({ op: "enclosure", size: [length, width, height], wall, radius, lid, ...screws }),
  );
  const area = (inset: number) => roundedArea(length, width, radius, inset);
  const open = area(0) * height - area(wall) * (height - wall);
  if (lid === "none") return expect(volumeOf(built)).toBeCloseTo(open, 4);
  expect(await overlap(built, ["main", "lid"])).toBe(0);
  if (lid === "snap") {
    const ridge = 0.6 * (area(wall) - area(wall + 0.6));
    expect(volumeOf(built)).toBeCloseTo(open + ridge, 4);
    return expect(await overlap(built, ["main", "lid"], [0, 0, 0.9])).toBeGreaterThan(0);
  }
  const holes = await built.part.holes();
  const centres = (body: string) =>
    holes
      .filter((hole) => hole.body === body)
      .map(({ at }) => `${at[0].toFixed(4)} ${at[1].toFixed(4)}`)
      .sort();
  expect(centres("main")).toHaveLength(4);
  expect(centres("lid")).toEqual(centres("main"));
  const { faces } = await built.part.topology();
  const sidesOf = (feature: string) =>
    faces.flatMap((face, index) => (isOf(face, feature, "side") ? [index] : []));
  for (const inner of ["f0.cavity", "f0.post_hole"]) {
    const gap = await built.part.distance(
      { faces: sidesOf("f0.outside") },
      { faces: sidesOf(inner) },
    );
    expect(gap.distance).toBeGreaterThan(wall - 1e-6);
  }
});

test.each(seeds(6))(
  "lattice %d cuts whole cells, a wall apart, inside its rectangle",
  async (seed) => {
    const random = seededRandom(seed);
    const cells = ["grid", "honeycomb", "diagonal"][seed % 3];
    const [cell, wall] = [random.between(5, 9), random.between(0.6, 3)];
    const size = [random.between(26, 45), random.between(26, 45)] as const;
    const built = await build(
      partOf(
        { op: "box", size: [60, 60, 5] },
        { op: "lattice", cells, face: { facing: "z" }, at: [4, 7], size, cell, wall, depth: 2 },
      ),
    );
    const { faces } = await built.part.topology();
    const floors = faces.flatMap((face, index) =>
      isOf(face, "f1.cut", "bottom") ? [{ ...face, index }] : [],
    );
    const opening = cell ** 2 * (cells === "honeycomb" ? sqrt(3) / 2 : 1);
    expect(volumeOf(built)).toBeCloseTo(60 * 60 * 5 - floors.length * opening * 2, 5);
    for (const [axis, start] of [
      [0, 4],
      [1, 7],
    ] as const) {
      const before = Math.min(...floors.map(({ bounds }) => bounds.min[axis])) - start;
      const after = start + size[axis] - max(...floors.map(({ bounds }) => bounds.max[axis]));
      expect(before).toBeGreaterThan(-1e-6);
      expect(after).toBeCloseTo(before, 5);
      expect(before + after).toBeLessThan((cell + wall) * (cells === "diagonal" ? Math.SQRT2 : 1));
    }
    const [first, ...others] = floors.map(({ index }) => index) as [number, ...number[]];
    expect((await built.part.distance({ faces: [first] }, { faces: others })).distance).toBeCloseTo(
      wall,
      6,
    );
  },
);

test.each(seeds(6))(
  "bolt circle and boss %d stand where they are told, on any face",
  async (seed) => {
    const random = seededRandom(seed);
    const outward = [0, 0, 0].with(seed % 3, seed % 2 ? 1 : -1);
    const at = outward.map((part) => part * 30);
    const [count, diameter] = [(seed % 6) + 1, random.between(30, 50)];
    const circle = { diameter, count, at, angle: random.between(-180, 180) };
    const [size, bore, depth] = random.pick([
      ["M2", 3.2, 5],
      ["M3", 4, 6.7],
      ["M5", 6.4, 10.5],
    ] as const);
    const height = random.between(depth, 20);
    const built = await build(
      partOf(
        { op: "box", size: [60, 60, 60], center: [0, 0, 0] },
        {
          op: "fastener_holes",
          size: "M4",
          fit: "tap",
          depth: 8,
          axis: outward.map((part) => -part),
          circle,
        },
        { op: "insert_boss", size, height, at, axis: outward },
      ),
    );
    const boss = PI * bore ** 2 * (height - depth / 4);
    expect(volumeOf(built)).toBeCloseTo(60 ** 3 - count * PI * 1.65 ** 2 * 8 + boss, 4);
    const away = (await built.part.holes()).map((hole) =>
      Math.hypot(...hole.at.map((part, axis) => part - (at[axis] as number))),
    );
    const expected = [height, ...Array(count).fill(diameter / 2)];
    expect(away.sort((a, b) => a - b)).toEqual(
      expected.sort((a, b) => a - b).map((one) => expect.closeTo(one, 6)),
    );
  },
);

test.each([
  [{ op: "enclosure", size: [120, 90, 50], screw: "M10" }, '"inserts": false'],
  [{ op: "enclosure", size: [80, 50, 25], lidBody: "main" }, "another name"],
  [{ op: "enclosure", size: [20, 20, 25] }, "too small"],
  [{ op: "gear", module: 1, teeth: 8, width: 5, shift: 0.9 }, "come to a point"],
  [{ op: "gear", module: 1, teeth: 6, width: 5, shift: -1 }, "shift"],
  [{ op: "gear", module: 1, teeth: 20, width: 5, bore: 18 }, "below 17.5"],
])("%j is refused with its cause", async (feature, words) => {
  const { diagnostics } = await buildDesign(partOf(feature), { engine });
  expect(`${diagnostics[0]?.message} ${diagnostics[0]?.hint}`).toContain(words);
});

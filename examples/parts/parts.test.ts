import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { billOfMaterials, runScript } from "@datumkit/cad";
import { fileSources, readDesignFile } from "@datumkit/cad/node";
import { expect, test } from "vitest";
import {
  build,
  integral,
  meshGap,
  overlap,
  SPAN_TOLERANCE,
  spanError,
  volumeOf,
} from "./gauges.ts";

const { PI, sqrt } = Math;
const folder = import.meta.dirname;
const sources = fileSources(folder);

async function designOf(file: string): Promise<unknown> {
  const path = join(folder, file);
  if (!/\.[jt]s$/.test(file)) return (await readDesignFile(path)).design;
  const { design, diagnostics } = await runScript(await readFile(path, "utf8"));
  expect(diagnostics).toEqual([]);
  return design;
}

const example = async (file: string, parameters: Record<string, number> = {}) =>
  build(await designOf(file), { sources, parameters });

// Each states its volume as a formula, which must hold at a second size too.
test.each([
  ["l-bracket.json", { length: 85, thickness: 6, bend: 7, rib: 3 }],
  ["screw-enclosure.yaml", { length: 140, wall: 3, radius: 6, margin: 26 }],
  ["snap-enclosure.json", { width: 60, wall: 2.4, radius: 8, snap: 0.8 }],
  ["pulley.yaml", { outer: 140, holes: 8, groove_angle: 34 }],
  ["pipe-elbow.ts", { outer: 48.3, bend: 57, bolts: 8 }],
  ["duct-adapter.yaml", { wide: 150, shift: 60, wall: 1 }],
  ["spring.json", { wire: 1.6, pitch: 4.3, length: 30 }],
  ["pillow-block.json", { bore: 25, housing: 46, centre: 48 }],
  ["link-plate.yaml", { centres: 55, large: 24, small: 8 }],
  ["moulded-tray.js", { depth: 45, draft: 2, wall: 3 }],
  ["o-ring-mould.ts", { inner: 25, cord: 5.3 }],
])("%s has the volume of its formula", async (file, other) => {
  const volumes = [];
  for (const parameters of [{}, other]) {
    const { requirements, measurements } = await example(file, parameters);
    expect(requirements).toContainEqual(
      expect.objectContaining({ check: "volume", verdict: "pass" }),
    );
    volumes.push(measurements.volume);
  }
  expect(volumes[0]).not.toBeCloseTo(volumes[1] as number);
});

test("a TypeScript example gives the same design imported as it does in the sandbox", async () => {
  const files = (await readdir(folder)).filter((file) => /^(?!gauges)[\w-]+\.ts$/.test(file));
  expect(files).toHaveLength(3);
  for (const file of files) {
    expect(await designOf(file)).toEqual((await import(join(folder, file))).default);
  }
});

test("the shaft is three cylinders less its chamfers, groove and keyway", async () => {
  const turned = PI * (10 ** 2 * (65 + 32) + 13 ** 2 * 70 - (10 ** 2 - 9.5 ** 2) * 1.3);
  const chamfers = 2 * (2 * PI * (10 - 1 / 3)) * 0.5;
  const keyway = integral(-3, 3, (y) => (14 + 2 * sqrt(9 - y * y)) * (sqrt(100 - y * y) - 6.5));
  expect(volumeOf(await example("shaft.yaml"))).toBeCloseTo(turned - chamfers - keyway, 2);
});

test("the vent panel loses whole hexagons and four countersunk holes", async () => {
  // In 93 mm, 9 cells fit at a pitch of 9.6 and 11 rows at 8.31; every other row has one fewer.
  const cells = (6 * 9 + 5 * 8) * (sqrt(3) / 2) * 8 ** 2 * 3;
  const screw = PI * 2.25 ** 2 * 3 + (2 * PI * (2.25 + 2.23 / 3) * 2.23 ** 2) / 2;
  const plate = (120 ** 2 - (4 - PI) * 6 ** 2) * 3;
  expect(volumeOf(await example("vent-panel.js"))).toBeCloseTo(plate - cells - 4 * screw, 3);
});

test("bolt and nut have the volumes of the ISO 68-1 basic profile", async () => {
  const built = await example("bolt-and-nut.js");
  const [major, pitch] = [5, 1.5];
  const depth = (5 / 8) * (sqrt(3) / 2) * pitch;
  // The ridge is 3/4 of a pitch wide at the minor diameter, and 1/8 at the major.
  const ridge = integral(
    0,
    1,
    (up) => 2 * PI * (major - depth + up * depth) * (3 / 4 - (5 / 8) * up) * depth,
  );
  const section = PI * (major - depth) ** 2 + ridge;
  const hexagon = (sqrt(3) / 2) * 16 ** 2;
  expect(volumeOf(built, "bolt")).toBeCloseTo(
    hexagon * 6.4 + PI * major ** 2 * 10 + section * 15,
    1,
  );
  expect(volumeOf(built, "nut")).toBeCloseTo((hexagon - section) * 8.4, 1);
});

test("the gears are involute, and mesh with their backlash when turned", async () => {
  const turn = 7;
  const built = await example("gear-pair.ts", { turn });
  const shared = { module: 2, backlash: 0.08 };
  const wheel = { ...shared, teeth: 30, angle: 180 + (180 - 18 * turn) / 30 };
  expect(await spanError(built, { ...shared, teeth: 18, angle: turn }, "pinion")).toBeLessThan(
    SPAN_TOLERANCE,
  );
  expect(await spanError(built, wheel, "wheel", 48)).toBeLessThan(SPAN_TOLERANCE);
  // Both are thinned, and the play is shared by two flanks, along the line of action.
  expect(await meshGap(built, 18, 11)).toBeCloseTo(0.08 * Math.cos(PI / 9), 3);
});

test("the snap lid fits, and its four tabs catch when it is lifted", async () => {
  const built = await example("snap-enclosure.json");
  expect(await overlap(built, ["main", "lid"])).toBe(0);
  // Lifted by 0.9, each 7.5 mm tab of radius 0.6 is level with the ridge, whose face is 0.2 from its axis.
  const caught = integral(-0.3, 0.3, (z) => sqrt(0.36 - z * z) - 0.2);
  expect(await overlap(built, ["main", "lid"], [0, 0, 0.9])).toBeCloseTo(4 * 7.5 * caught, 4);
});

test("the countershaft has its bill of materials, and its running clearance", async () => {
  const built = await example("countershaft.yaml");
  expect(billOfMaterials(built)).toMatchObject([
    { design: "shaft", quantity: 1, material: "steel", parameters: { span: 90 } },
    { design: "pillow-block", quantity: 2, material: "brass" },
    { design: "pulley", quantity: 1, material: "aluminium" },
  ]);
  for (const body of ["bearing", "bearings.2"]) {
    const { distance } = await built.part.distance({ body: "shaft" }, { body });
    expect(distance).toBeCloseTo((20.1 - 20) / 2, 6);
  }
  expect(await overlap(built, ["shaft", "pulley"], [0, 0, 0], { sources })).toBe(0);
});

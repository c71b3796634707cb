import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Curve, IDENTITY, type Vec2 } from "@datumkit/cad/engine";
import { type Random, seededRandom } from "@datumkit/core/testing";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { expect, it } from "vitest";
import { loadKernel } from "../kernel/load.js";
import { Scope } from "../kernel/scope.js";
import { prism } from "../shapes/extrusion.js";
import { faceOf } from "../shapes/wires.js";
import { descend } from "./lineage.js";
import { isValidSolid, kernelAccepts } from "./validity.js";

const wasm = readFileSync(createRequire(import.meta.url).resolve("replicad-opencascadejs/wasm"));
const kernel = await loadKernel(new WebAssembly.Module(wasm));

const circle = (center: Vec2, radius: number, way = -1): Curve[] => [
  { type: "arc", center, radius, start: 0, sweep: way * 2 * Math.PI },
];
const polygon = (...corners: Vec2[]): Curve[] =>
  corners.map((from, index) => ({
    type: "line",
    from,
    to: corners[(index + 1) % corners.length] as Vec2,
  }));
const square = ([x, y]: Vec2, half: number) =>
  polygon([x - half, y - half], [x - half, y + half], [x + half, y + half], [x + half, y - half]);

type Opening = (center: Vec2, random: Random) => Curve[];

// Each is put among 30 sound openings, which is enough for the face to count as crowded.
const openings: Record<string, Opening> = {
  "a sound circle": ([x, y]) => circle([x + 5, y + 5], 1),
  "a circle that crosses another": ([x, y], random) => circle([x + random.between(1, 3), y], 2),
  "a circle inside another": (center, random) => circle(center, random.between(0.2, 1)),
  "a circle across the rim": ([, y], random) => circle([random.between(-0.9, 0.9), y + 5], 1),
  "a circle outside the rim": ([x]) => circle([x, -5], 1),
  "a circle that runs the wrong way": ([x, y]) => circle([x + 5, y + 5], 1, 1),
  "a square that crosses a circle": ([x, y]) => square([x + 2, y], 1),
  "a square round a circle": (center) => square(center, 3),
  "a bow tie": ([x, y]) => polygon([x + 4, y + 4], [x + 6, y + 6], [x + 6, y + 4], [x + 4, y + 6]),
};

const spoilings: Record<
  string,
  (scope: Scope, faces: TopoDS_Shape[], index: number) => TopoDS_Shape[]
> = {
  whole: (_scope, faces) => faces,
  "a face missing": (_scope, faces, index) => faces.toSpliced(index, 1),
  "a face turned round": (scope, faces, index) =>
    faces.with(index, scope.keep((faces[index] as TopoDS_Shape).Reversed())),
  "a face twice": (_scope, faces, index) => [...faces, faces[index] as TopoDS_Shape],
  "a face adrift": (scope, faces, index) =>
    faces.with(
      index,
      scope.transformed(faces[index] as TopoDS_Shape, { ...IDENTITY, origin: [0, 0, 0.1] }),
    ),
};

it("says of seeded broken plates what the kernel's check of the whole says", () => {
  const random = seededRandom(2);
  const verdicts = { true: 0, false: 0 };
  for (let round = 0; round < 150; round++) {
    using scope = new Scope(kernel);
    const centers = Array.from(
      { length: 30 },
      (_, index): Vec2 => [5 + 10 * (index % 6), 5 + 10 * Math.floor(index / 6)],
    );
    const isSoundOutline = round % 3 === 0;
    const opening = isSoundOutline ? "a sound circle" : random.pick(Object.keys(openings));
    const spoiling =
      isSoundOutline && round % 2 === 0 ? random.pick(Object.keys(spoilings)) : "whole";
    const holes = [
      ...centers.map((center) => circle(center, random.between(1.5, 2.5))),
      (openings[opening] as Opening)(random.pick(centers), random),
    ];
    const plate = prism(
      scope,
      faceOf(scope, { outer: polygon([0, 0], [70, 0], [70, 60], [0, 60]), holes }, IDENTITY),
      [0, 0, 4],
    );
    const faces = scope.explore(plate, "FACE");
    const shell = scope.assemble(
      "Shell",
      spoilings[spoiling]?.(scope, faces, random.integer(0, faces.length - 1)) ?? [],
    );
    shell.Closed(true);
    const shape = scope.assemble("Solid", [shell]);
    const [solid] = descend(scope, shape, { origin: { feature: "plate" } }).solids;
    const expected = kernelAccepts(scope, shape);
    expect(solid && isValidSolid(scope, solid), `${opening}, ${spoiling}`).toBe(expected);
    verdicts[`${expected}`]++;
  }
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(30);
});

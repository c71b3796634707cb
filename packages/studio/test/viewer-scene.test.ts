import { join } from "node:path";
import type { Built } from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import {
  countsOf,
  decodeScene,
  edgeOf,
  faceOf,
  sceneOf,
  selectorOfPick,
} from "@datumkit/cad/scene";
import { partListings } from "@datumkit/cad/toolkit";
import { occt } from "@datumkit/cad-occt";
import { seededRandom } from "@datumkit/core/testing";
import { build } from "esbuild";
import { Triangle, Vector3 } from "three";
import { afterAll, describe, expect, test } from "vitest";
import { cornersOf, pointsOf, runsOf } from "../src/viewer/runs.js";
import { BLOCK, blockWith, built } from "./viewer-parts.js";

const engine = occt();
afterAll(() => engine.close());

const decoded = async (design: object, options?: Parameters<typeof sceneOf>[1]) =>
  decodeScene(await sceneOf(await built(design, engine), options));

function areaOf(corners: Float32Array = new Float32Array()): number {
  let area = 0;
  for (let at = 0; at < corners.length; at += 9)
    area += new Triangle(
      ...[0, 3, 6].map((corner) => new Vector3().fromArray(corners, at + corner)),
    ).getArea();
  return area;
}

describe("a scene", () => {
  test("gives each face its own triangles, and each edge its own points, in every body", async () => {
    const pin = {
      id: "pin",
      op: "cylinder",
      body: "pin",
      diameter: 5,
      height: 20,
      at: [15, 20, 0],
    };
    const scene = await decoded(blockWith(pin), { revision: 7 });
    expect(scene).toMatchObject({ name: "block", revision: 7, groups: [{ feature: "pair" }] });
    expect(countsOf(scene)).toEqual({ face: 8 + 3, edge: 16 + 2 });
    for (const run of runsOf(scene, "face")) {
      const { area, body } = faceOf(scene, run.index);
      expect(body).toBe(run.body.name);
      expect(areaOf(cornersOf([run])) / area).toBeCloseTo(1, 1);
    }
    expect(runsOf(scene, "edge")).toHaveLength(18);
    for (const run of runsOf(scene, "edge")) {
      const { point, radius, length } = edgeOf(scene, run.index);
      const points = pointsOf(run);
      for (let at = 0; at < points.length; at += 3) {
        const arm = new Vector3().fromArray(points, at).distanceTo(new Vector3(...point));
        expect(arm).toBeCloseTo(radius ?? length / 2, 4);
      }
      if (radius) expect(length).toBeCloseTo(2 * Math.PI * radius, 9);
    }
  });

  test("has a sphere's centre, from inside or outside", async () => {
    const scene = await decoded(
      blockWith(
        { id: "dome", op: "sphere", diameter: 8, at: [30, 10, 10] },
        { id: "dent", op: "sphere", diameter: 6, at: [30, 30, 10], mode: "cut" },
      ),
    );
    const spheres = runsOf(scene, "face")
      .map(({ index }) => faceOf(scene, index))
      .filter(({ type }) => type === "sphere")
      .map(({ point, radius = 0 }) =>
        [...point, radius].map((value) => value.toFixed(6)).map(Number),
      );
    expect(spheres.sort()).toEqual([
      [30, 10, 10, 4],
      [30, 30, 10, 3],
    ]);
  });

  test("marks what fails where it fails, and the rest on the part", async () => {
    const requirements = [
      { check: "solids", count: 1 },
      { check: "size", size: [60, 40, 12] },
      { check: "holes", diameter: 6, count: 3 },
    ];
    const { marks } = await decoded({ ...BLOCK, requirements });
    expect(marks).toMatchObject([
      { check: "size", requirement: 1, points: [[expect.any(Number), expect.any(Number), 10]] },
      { check: "holes", requirement: 2 },
    ]);
    expect(marks[1]?.points.map(([x, y]) => [x, y]).sort()).toEqual([
      [15, 20],
      [45, 20],
    ]);
  });

  test("marks the feature that leaves a body in pieces", async () => {
    const { marks } = await decoded(
      blockWith({ id: "loose", op: "box", size: [5, 5, 5], at: [80, 0, 0] }),
    );
    expect(marks).toMatchObject([{ check: "split-body" }]);
    expect(marks[0]?.points[0]?.[0]).toBeGreaterThanOrEqual(80);
  });

  test("wraps what was added and removed, and nothing else", async () => {
    const after = blockWith(
      { id: "boss", op: "box", size: [8, 6, 5], at: [26, 30, 10] },
      { id: "notch", op: "box", size: [10, 7, 4], at: [0, 0, 6], mode: "cut" },
    );
    const { changes } = await decoded(after, { before: await built(BLOCK, engine) });
    expect(areaOf(changes?.added.corners)).toBeCloseTo(2 * (8 * 6 + 8 * 5 + 6 * 5), 2);
    expect(areaOf(changes?.removed.corners)).toBeCloseTo(2 * (10 * 7 + 10 * 4 + 7 * 4), 2);
    expect((changes?.added.volume ?? 0) / 240).toBeCloseTo(1, 1);
    expect((changes?.removed.volume ?? 0) / 280).toBeCloseTo(1, 1);
    const same = await decoded(BLOCK, { before: await built(BLOCK, engine) });
    expect(same.changes?.added.corners).toHaveLength(0);
  });

  test("reads the same from any offset, and refuses other bytes with the cause", async () => {
    const bytes = await sceneOf(await built(BLOCK, engine));
    const shifted = Buffer.concat([Buffer.alloc(3), bytes]).subarray(3);
    expect(decodeScene(shifted)).toEqual(decodeScene(bytes.buffer));
    expect(() => decodeScene(Buffer.from("<!doctype html>"))).toThrow("not a datumkit scene");
    expect(() => decodeScene(bytes.with(4, 2))).toThrow("has format 2");

    const random = seededRandom(12);
    const anywhere = (end: number) => random.integer(0, end - 1);
    for (let round = 0; round < 300; round++) {
      const refusal = expect.objectContaining({ code: "invalid-input" });
      expect(() => decodeScene(bytes.subarray(0, anywhere(bytes.length - 8)))).toThrow(refusal);
      try {
        decodeScene(bytes.with(anywhere(bytes.length), anywhere(256)));
      } catch (error) {
        expect(error).toEqual(refusal);
      }
    }
  });

  test("is read by a few kilobytes of code in a browser", async () => {
    const contents = 'export { decodeScene, edgeOf, faceOf } from "@datumkit/cad/scene";';
    const stdin = { contents, resolveDir: import.meta.dirname };
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      logLevel: "error",
    });
    expect(outputFiles[0]?.text.length).toBeLessThan(5000);
  });
});

describe("the selector of a pick", () => {
  // The listing reads a selector as a design or a tool would: parsed, worked out and bound.
  async function expectEachAlone(subject: Built) {
    const topology = await subject.part.topology();
    for (const kind of ["face", "edge"] as const) {
      for (const index of topology[`${kind}s`].keys()) {
        const { selector, description, body } = await selectorOfPick(subject, { kind, index });
        expect(selector.count).toBe(1);
        const where = JSON.parse(JSON.stringify(selector));
        const found = await partListings[`${kind}s`]({ built: subject }, { where, work: {} });
        expect(found.map(({ text }) => text)).toEqual([`${body} ${description}`]);
      }
    }
  }

  test.each([
    "flange.json",
    "snap-enclosure.json",
    "screw-enclosure.yaml",
    "pillow-block.json",
    "pulley.yaml",
    "l-bracket.json",
    "countershaft.yaml",
    "duct-adapter.yaml",
    "moulded-tray.js",
  ])("matches it alone, for every face and edge of %s", async (file) => {
    const path = join(import.meta.dirname, "../../../examples/parts", file);
    await expectEachAlone((await buildFile(path, { engine })) as Built);
  });

  test("tells a pattern's one copy from the original, which the pattern also stands for", async () => {
    await expectEachAlone(await built(BLOCK, engine));
  });

  test("names a feature and a role where that is enough", async () => {
    const subject = await built(BLOCK, engine);
    const { faces } = await subject.part.topology();
    const index = faces.findIndex(({ surface }) => surface.normal[2] === 1);
    expect(await selectorOfPick(subject, { kind: "face", index })).toMatchObject({
      selector: { of: ["base"], role: "top", count: 1 },
      feature: "base",
    });
    for (const wrong of [8, -1, 0.5, Number.NaN])
      await expect(selectorOfPick(subject, { kind: "face", index: wrong })).rejects.toThrow(
        "has 8 faces",
      );
  });
});

test("the viewer can be imported where there is no page", async () => {
  const { DatumkitViewer } = await import(new URL("../dist/viewer.js", import.meta.url).href);
  expect(DatumkitViewer.observedAttributes).toContain("src");
});

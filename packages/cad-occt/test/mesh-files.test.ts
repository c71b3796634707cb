import { buildDesign, exportPart, measureStl, memorySources } from "@datumkit/cad";
import { seededRandom } from "@datumkit/core/testing";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { operations } from "../../cad/src/operations/index.js";
import {
  boxTriangles,
  insideOut,
  stlBinary,
  stlText,
  survey,
  trianglesOfStl,
} from "../../cad/test/meshes.js";
import { built, engine, FLANGE, MARKED_BLOCK, perforated, stacked } from "./parts.js";

const surveyed = async (part: Parameters<typeof exportPart>[0], tolerance?: number) =>
  survey(trianglesOfStl(await exportPart(part, "stl", { tolerance })));

async function expectMesh(features: object[], volume?: number, share = 0.005) {
  const part = await built(features);
  const mesh = await surveyed(part);
  expect(mesh.isWatertight).toBe(true);
  expect(Math.abs(mesh.volume / (volume ?? part.measurements.volume) - 1)).toBeLessThan(share);
  return mesh;
}

test("a flange's STL has its size and volume", async () => {
  const mesh = await expectMesh(FLANGE, 10 * Math.PI * (50 ** 2 - 15 ** 2 - 6 * 4.5 ** 2), 5e-4);
  expect([mesh.min, mesh.max]).toEqual([
    [-50, -50, 0],
    [50, 50, 10],
  ]);
});

const examples = operations.filter(({ op }) => !["import", "insert", "sketch"].includes(op));
test.each(examples)("the example of $op is watertight", async ({ example }) => {
  await expectMesh(example, undefined, 0.01);
});

test.each([0.5, 50, 5000])("the fineness suits a sphere of %d mm", async (diameter) => {
  await expectMesh([{ id: "ball", op: "sphere", diameter }], (Math.PI * diameter ** 3) / 6, 0.003);
});

test("a plate of 400 holes is watertight", async () => {
  await expectMesh(perforated(20, 20), 5 * (200 ** 2 - 400 * Math.PI * 2.5 ** 2), 0.002);
});

test("a wall thinner than the tolerance is watertight", async () => {
  const at = [47.998 * Math.cos(0.3), 47.998 * Math.sin(0.3), 10];
  const hole = { id: "near", op: "hole", diameter: 4, at };
  await expectMesh([FLANGE[0] as object, hole], 10 * Math.PI * (50 ** 2 - 2 ** 2));
});

test("tilted blocks with random holes are watertight, and each triangle knows its face", async () => {
  const random = seededRandom(11);
  for (let round = 0; round < 12; round++) {
    const holes = [0, 1, 2, 3].map((index) => ({
      id: `hole${index}`,
      op: "hole",
      diameter: random.between(1, 12),
      at: [10 + 14 * index, random.between(2, 38), 20],
      ...random.pick([{}, { depth: 7, tip: 118 }, { countersink: { diameter: 13 } }]),
    }));
    const turn = {
      id: "turn",
      op: "rotate",
      angle: random.between(0, 360),
      axis: [1, random.between(-2, 2), 1],
    };
    const features = [MARKED_BLOCK[0] as object, ...holes, turn];
    await expectMesh(features);
    const { part } = await built(features);
    const { faces } = await part.topology();
    for (const { positions, triangles, faces: owners } of await part.mesh({
      tolerance: 0.05,
      angle: 30,
    })) {
      const strays = triangles.filter((vertex, corner) => {
        const { min = [], max = [] } =
          faces[owners[Math.floor(corner / 3)] as number]?.bounds ?? {};
        const point = [...positions.subarray(3 * vertex, 3 * vertex + 3)];
        return !point.every(
          (at, axis) => at > Number(min[axis]) - 1e-3 && at < Number(max[axis]) + 1e-3,
        );
      });
      expect(strays).toHaveLength(0);
    }
  }
});

test("the tolerance bounds the error, and one out of range is refused", async () => {
  const part = await built([FLANGE[0] as object]);
  const loss = Math.PI * 50 ** 2 * 10 - (await surveyed(part, 0.001)).volume;
  expect(loss).toBeGreaterThan(0);
  expect(loss).toBeLessThan(0.001 * Math.PI * 100 * 10);
  for (const tolerance of [0, -1, 1e-9, Number.NaN])
    await expect(surveyed(part, tolerance)).rejects.toThrow(/out of range/);
});

test("bodies that touch stay watertight in one STL, and come back as two solids", async () => {
  const file = await exportPart(await stacked(), "stl");
  expect(survey(trianglesOfStl(file)).isWatertight).toBe(true);
  const { measurements } = await built(
    [{ id: "in", op: "import", file: "a.stl", units: "mm" }],
    {},
    { "a.stl": file },
  );
  expect(measurements.solids).toBe(2);
  expect(measurements.volume).toBeCloseTo(30 * 20 * 14, 1);
  const lid = await exportPart(await stacked(), "stl", { bodies: ["lid"] });
  expect(measureStl(lid).measurements.volume).toBeCloseTo(30 * 20 * 4, 6);
});

test("3MF holds each body, closed, named and coloured, in millimetres", async () => {
  const files = unzipSync(await exportPart(await stacked(), "3mf"));
  expect(Object.keys(files)).toEqual(["[Content_Types].xml", "_rels/.rels", "3D/3dmodel.model"]);
  const model = strFromU8(files["3D/3dmodel.model"] as Uint8Array);
  expect(model).toContain('unit="millimeter"');
  expect(model).toContain('<base name="lid" displaycolor="#00FF00"/>');
  const objects = model
    .split("<object ")
    .slice(1)
    .map((object) => {
      const rows = (tag: string) =>
        [...object.matchAll(new RegExp(`<${tag} \\w+="(.*?)" \\w+="(.*?)" \\w+="(.*?)"`, "g"))].map(
          (row) => row.slice(1).map(Number),
        );
      const vertices = rows("vertex");
      expect(vertices).toHaveLength(8);
      return survey(rows("triangle").map((row) => row.map((index) => vertices[index] as number[])));
    });
  expect(objects).toMatchObject([
    { isWatertight: true, volume: expect.closeTo(6000) },
    { isWatertight: true, volume: expect.closeTo(2400) },
  ]);
});

test("GLB is in metres with Y up", async () => {
  const file = Buffer.from(await exportPart(await stacked(), "glb"));
  const { nodes, meshes, accessors, materials } = JSON.parse(
    file.toString("utf8", 20, 20 + file.readUInt32LE(12)),
  );
  expect(nodes).toMatchObject([{ name: "main" }, { name: "lid" }]);
  const [{ attributes, material }] = meshes[1].primitives;
  const near = (values: number[]) => values.map((value) => expect.closeTo(value, 7));
  expect(accessors[attributes.POSITION]).toMatchObject({
    min: near([0, 0.01, -0.02]),
    max: near([0.03, 0.014, 0]),
  });
  expect(materials[material].pbrMetallicRoughness.baseColorFactor).toEqual(near([0, 1, 0, 1]));
});

const imported = (file: Uint8Array, units: string, ...more: object[]) =>
  built([{ id: "in", op: "import", file: "PART.STL", units }, ...more], {}, { "PART.STL": file });

test("an imported STL has whole flat faces, and can be drilled and filleted", async () => {
  const file = Buffer.from(stlText(boxTriangles([0, 0, 0], [2, 1, 0.3])));
  expect((await (await imported(file, "in")).part.topology()).faces).toHaveLength(6);
  const { measurements } = await imported(
    file,
    "in",
    { id: "hole", op: "hole", diameter: 6, at: [10, 10, "0.3 in"] },
    { id: "round", op: "fillet", radius: 2, edges: { of: "in", parallelTo: "z", count: 4 } },
  );
  expect(measurements.volume).toBeCloseTo(
    7.62 * (50.8 * 25.4 - 9 * Math.PI - 4 * (4 - Math.PI)),
    6,
  );
  expect((await imported(file, "mm")).measurements.volume).toBeCloseTo(0.6, 9);
});

test("an import keeps cavities, and joins shells that overlap", async () => {
  const block = boxTriangles([0, 0, 0], [10, 10, 10]);
  const hollow = await imported(
    stlBinary([...block, ...insideOut(boxTriangles([2, 2, 2], [8, 8, 8]))]),
    "mm",
  );
  expect(hollow.measurements).toMatchObject({ solids: 1, volume: expect.closeTo(1000 - 216) });
  const crossed = await imported(
    stlBinary([...block, ...boxTriangles([5, 5, 5], [15, 15, 15])]),
    "mm",
  );
  expect(crossed.measurements).toMatchObject({ solids: 1, volume: expect.closeTo(2000 - 125) });
});

test("a tilted STL survives its rounding", async () => {
  const turn = { id: "turn", op: "rotate", angle: 37, axis: [1, 2, 3] };
  const file = await exportPart(await built([...FLANGE, turn]), "stl");
  const { measurements } = await imported(file, "mm");
  expect(measurements.volume).toBeCloseTo(survey(trianglesOfStl(file)).volume, 0);
});

test("an import without units shows the size under each", async () => {
  const sources = memorySources({ "a.stl": stlBinary(boxTriangles([0, 0, 0], [1, 2, 3])) });
  const features = [{ id: "in", op: "import", file: "a.stl" }];
  const { diagnostics } = await buildDesign({ name: "part", features }, { engine, sources });
  expect(diagnostics[0]?.hint).toContain('"in" makes it 25.4 x 50.8 x 76.2 mm');
});

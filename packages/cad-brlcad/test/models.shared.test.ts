import {
  boundaryOf,
  checkAgainstDesign,
  fromBuildSpec,
  type Part,
  planDesign,
  totalOf,
} from "@datumkit/cad";
import { dot, mergeIntervals, subtract, unit, type Vec3 } from "@datumkit/cad/engine";
import { describe, expect, it } from "vitest";
import { documentOf } from "../src/database/binary.js";
import { describeTree } from "../src/database/describe.js";
import { partsOfFile } from "../src/database/graph.js";
import { leavesOf } from "../src/database/objects.js";
import { wordsOf } from "../src/database/tcl.js";
import { objectOf, readText } from "../src/database/text.js";
import { facesOf } from "../src/engine/faces.js";
import type { DbObject, Tree } from "../src/index.js";
import { stretchesIn } from "../src/rays/nirt.js";
import { built, reference, rowsOf, shared, wrongModels } from "./kit.js";

// A file stores a union of many as a list, which MGED then pairs up as it likes.
const flattened = (tree: Tree): Tree =>
  "op" in tree && !describeTree(tree).match(/ [-n] /) ? { op: "u", parts: leavesOf(tree) } : tree;
const geometryOf = ({ type, values, tree }: DbObject) =>
  JSON.parse(
    JSON.stringify({ type, values, tree: tree && flattened(tree) }, (_, value) =>
      typeof value === "number" ? Number(value.toFixed(9)) : value,
    ),
  );

describe.each(rowsOf("nirt-batches"))("the recorded model $model", ({ model, stdout }) => {
  const truth = JSON.parse(String(shared(`models/${model}.truth.json`)));
  const document = documentOf(shared(`models/${model}.g`));
  const rays = truth.rays.map(
    ({
      origin,
      dir,
      partitions,
    }: {
      origin: Vec3;
      dir: Vec3;
      partitions: { in: Vec3; out: Vec3 }[];
    }) => {
      const direction = unit(dir);
      const along = (point: Vec3) => dot(subtract(point, origin), direction);
      return { origin, direction, spans: partitions.map((one) => [along(one.in), along(one.out)]) };
    },
  );
  const near = (spans: number[][], digits: number) =>
    spans.map((span) => span.map((end) => expect.closeTo(end, digits)));

  it("has the objects that MGED listed, as .g and as .asc", () => {
    const listed = Object.entries<string>(truth.objects).map(([name, text]) => [
      name,
      geometryOf(objectOf(name, wordsOf(text))),
    ]);
    for (const { objects } of [document, readText(shared(`models/${model}.asc`), model)])
      expect(
        Object.fromEntries([...objects].map(([name, object]) => [name, geometryOf(object)])),
      ).toEqual(Object.fromEntries(listed));
  });

  it("has its rays read from what nirt printed", () => {
    const found = stretchesIn(stdout, rays)?.map((stretches) => stretches.map(({ span }) => span));
    expect(found).toEqual(rays.map(({ spans }: { spans: number[][] }) => near(spans, 6)));
  });

  it("has the volume of its formula, and faces that agree with those rays", async () => {
    const found = await facesOf(
      reference,
      document,
      new Map(partsOfFile(document).map((one) => [one.path, one])),
      {},
    );
    const part = found.part as Part;
    const twice = model === "overlap" ? 300 : 0;
    expect((totalOf(part.bodies).volume - twice) / truth.closedFormVolume).toBeCloseTo(1, 6);
    const faces = await boundaryOf(part);
    // Faces of stretched shapes are triangles here.
    const digits = model === "mixed_primitives" ? 0 : 3;
    // The lens's edge lies in the plane x = 0, where a ray is on neither face.
    const isOnEdge = ({ origin, direction }: { origin: Vec3; direction: Vec3 }) =>
      model === "intersection" && origin[0] === 0 && direction[0] === 0;
    for (const { origin, direction, spans } of rays.filter((ray: never) => !isOnEdge(ray)))
      expect(faces.material(origin, direction)).toEqual(near(mergeIntervals(spans, 1e-6), digits));
  });
});

it.each(wrongModels())(
  "judges $id rightly from its primitives alone",
  async ({ spec, built: parts, isWrong }) => {
    const { plan } = await built(fromBuildSpec({ name: "part", parts: spec }));
    const { steps } = await planDesign(fromBuildSpec({ name: "part", parts }));
    const { verdict } = await checkAgainstDesign(plan.steps, await reference.build(steps));
    expect(verdict).toBe(isWrong ? "fail" : "pass");
  },
);

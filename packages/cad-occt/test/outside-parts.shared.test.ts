import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Boundary,
  boundaryOf,
  checkAgainstDesign,
  compareParts,
  describeHoles,
  fromBuildSpec,
  type Hole,
  planDesign,
} from "@datumkit/cad";
import {
  across,
  along,
  boundsOf,
  centerOf,
  distance,
  flatten,
  frameOf,
  norm,
  subtract,
  toWorld,
  type Vec3,
} from "@datumkit/cad/engine";
import { beforeAll, describe, expect, it } from "vitest";
import { attempt, imported } from "./parts.js";

const shared = (...path: string[]) =>
  join(fileURLToPath(new URL("../../../../shared/data", import.meta.url)), ...path);
const read = (...path: string[]) => readFileSync(shared(...path));

const builds: { id: string; isWrong: boolean; spec: object[]; built: object[] }[] = JSON.parse(
  String(read("brlcad/wrong-models.json")),
);

it.each(builds)(
  "judges the BRL-CAD build $id by rays and by comparison",
  async ({ isWrong, spec, built }) => {
    const [intended, actual] = [spec, built].map(
      (parts) => fromBuildSpec({ name: "part", parts }).features,
    );
    const [wanted, { part }] = [await attempt(intended ?? []), await attempt(actual ?? [])];
    if (!part || !wanted.part) throw new Error("Both must build.");
    const { steps } = await planDesign(wanted.plan.design);
    expect((await checkAgainstDesign(steps, part)).verdict).toBe(isWrong ? "fail" : "pass");
    expect((await compareParts(wanted.part, part)).same).toBe(!isWrong);
  },
);

describe.each(["test_1", "test_2"])("the near misses of %s", (folder) => {
  const zones = readdirSync(shared("near-misses", folder)).filter((name) => /__K[IO]R/.test(name));

  it.each(readdirSync(shared("near-misses", folder, "candidates")))("%s", async (name) => {
    const files = Object.fromEntries(
      ["gt.step", ...zones].map((file) => [file, read("near-misses", folder, file)]),
    );
    const requirements = [
      { check: "matches", file: "gt.step" },
      ...zones.map((file) => ({
        check: file.includes("KOR") ? "keep_out" : "keep_in",
        zone: { op: "import", file },
      })),
    ];
    const candidate = read("near-misses", folder, "candidates", name);
    const result = await attempt(
      [{ id: "file", op: "import", file: "in.step" }],
      { requirements },
      { ...files, "in.step": candidate },
    );
    const [matches, ...kept] = result.requirements.map(({ verdict }) => verdict);
    expect(matches).toBe(name === "correct.step" ? "pass" : "fail");
    expect(kept.includes("fail")).toBe(name !== "correct.step");
  });
});

// Model-labelled from pictures of each part. The second test below checks them by other means.
const vendorHoles: Record<string, string[]> = {
  "nist/NIST_MBE_PMI_11.stp": ["1 × Ø32 through"],
  "nist/NIST_MBE_PMI_6.stp": [
    "2 × Ø6.35 blind, 12.7 deep",
    "2 × Ø20.6375 blind, 14.224 deep",
    "2 × Ø14.2875 through, counterbored Ø20.6375 14.224 deep",
    "4 × Ø10.16 blind, 7.874 deep",
    "4 × Ø7.1374 through, counterbored Ø10.16 7.874 deep",
    "4 × Ø15.875 blind, 12.7 deep",
    "4 × Ø10.541 through, counterbored Ø15.875 12.7 deep",
  ],
  "nist/nist_ctc_01_asme1_ap203.stp": [
    "4 × Ø35 through",
    "4 × Ø25 through",
    "2 × Ø20 blind, 45 deep and 6.0086 more to its point",
  ],
  "nist/nist_ctc_01_asme1_ap242.stp": [
    "4 × Ø35 through",
    "4 × Ø25 through",
    "2 × Ø20 blind, 45 deep and 6.0086 more to its point",
  ],
  "occt-import-js/cube-mm.step": ["none"],
  "trimesh/box_sides.STEP": [
    "1 × Ø15.9 through",
    "1 × Ø12.3444 through (partial: 297° of wall)",
    "1 × Ø10 through",
    "4 × Ø2.2606 through",
    "4 × Ø3.175 through",
  ],
  "trimesh/featuretype.STEP": [
    "1 × Ø9.8917 through",
    "8 × Ø11.1125 blind, 6.35 deep",
    "8 × Ø6.7564 through, counterbored Ø11.1125 6.35 deep",
  ],
};

describe.each(Object.entries(vendorHoles))("the holes of %s", (file, labels) => {
  let holes: Hole[];
  let boundary: Boundary;
  beforeAll(async () => {
    const { part } = await imported(read("step", file));
    [holes, boundary] = [await part.holes(), await boundaryOf(part)];
  });

  it("are as labelled", () => {
    expect(describeHoles(holes).split("; ").sort()).toEqual(labels.toSorted());
  });

  it("are empty, with a wall at their radius, and take in every round opening of a flat face", () => {
    for (const { at, axis, depth, diameter } of holes) {
      const middle = along(at, axis, depth / 2);
      expect(boundary.contains(middle)).toBe(false);
      if (depth > diameter / 4)
        expect(boundary.nearest(middle)?.distance).toBeLessThan(diameter / 2 + 0.02);
      const wall = boundary
        .hits(middle, frameOf(at, axis, [3, 5, 7]).x)
        .map(({ distance }) => Math.abs(distance));
      expect(wall).toContainEqual(expect.closeTo(diameter / 2, 1));
    }
    const missed = boundary.faces.flatMap(({ patch: { shape } }) => {
      if (shape.type !== "flat") return [];
      return shape.loops.flatMap((loop) => {
        const points = loop
          .flatMap((piece) => flatten(piece, 1e-4))
          .map((point) => toWorld(shape.frame, point));
        const middle = centerOf(boundsOf(points));
        const radius = distance(middle, points[0] as Vec3);
        const isRound =
          points.length > 12 &&
          points.every((point) => Math.abs(distance(middle, point) - radius) < 0.02);
        const isOpening =
          isRound &&
          [-0.05, 0.05].every((step) => !boundary.contains(along(middle, shape.frame.z, step)));
        // A countersink or a ball seat is round too, but does not keep its radius.
        const deeper = boundary.hits(
          along(middle, shape.frame.z, -1),
          frameOf(middle, shape.frame.z, [3, 5, 7]).x,
        );
        const isStraight = deeper.some((hit) => Math.abs(hit.distance - radius) < 0.02);
        const isKnown = holes.some(
          ({ at, axis }) => norm(across(subtract(middle, at), axis)) < 0.02,
        );
        return isOpening && isStraight && !isKnown ? [{ middle, radius }] : [];
      });
    });
    expect(missed).toEqual([]);
  });
});

import { add, along, distance, facetedSolidsOf, type Vec3 } from "@datumkit/cad/engine";
import { DatumkitError } from "@datumkit/core";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { formOf } from "../body/body.js";
import { descend } from "../body/lineage.js";
import { readCurve } from "./curves.js";
import { readBrep } from "./read.js";
import { Tokens } from "./tokens.js";
import { writeSolid } from "./write.js";

/** The corner of a box, cut off at these lengths along its edges. */
function corner(at: Vec3, [x, y, z]: Vec3): string {
  const positions = Float64Array.from(
    [at, add(at, [x, 0, 0]), add(at, [0, y, 0]), add(at, [0, 0, z])].flat(),
  );
  const triangles = Uint32Array.of(0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3);
  return writeSolid(
    positions,
    facetedSolidsOf({ kind: "mesh", mesh: { positions, triangles }, hash: "" })[0] ?? [],
  );
}

test("a solid that is written reads back with its volume, centre and box", () => {
  const random = seededRandom(8);
  for (let round = 0; round < 50; round++) {
    const [at, size] = [0, 1].map(
      () => [0, 1, 2].map(() => 1 + 50 * random.between(0, 1)) as Vec3,
    ) as [Vec3, Vec3];
    const { measurements, center } = descend(formOf(corner(at, size)), {
      origin: { feature: "a" },
    }).report("a");
    expect(measurements.volume).toBeCloseTo((size[0] * size[1] * size[2]) / 6, 6);
    expect(
      distance(center, along(at, size, 0.25)) + distance(measurements.bbox.max, add(at, size)),
    ).toBeLessThan(1e-6);
  }
});

test("a rational spline is its circle, with the right derivative", () => {
  const { at } = readCurve(new Tokens(`7 1 0 2 3 2 5 0 0 1 5 5 0 ${Math.SQRT1_2} 0 5 0 1 0 3 1 3`));
  const random = seededRandom(9);
  for (let round = 0; round < 50; round++) {
    const parameter = 0.01 + 0.98 * random.between(0, 1);
    const [point, rate] = at(parameter);
    expect(Math.hypot(...point)).toBeCloseTo(5, 12);
    expect(distance(at(parameter + 1e-6)[0], along(point, rate, 1e-6))).toBeLessThan(1e-10);
  }
});

test("damaged text is read, or gives a coded error", () => {
  const [random, words] = [seededRandom(10), corner([0, 0, 0], [1, 2, 3]).split(/\s+/)];
  let refused = 0;
  for (let round = 0; round < 2000; round++) {
    const junk = [[], ["x"], ["1e9"], ["-1"], ["0"], ["7", "7"]][round % 6] ?? [];
    try {
      readBrep(
        words
          .toSpliced(Math.floor(random.between(0, 1) * words.length), 1 + (round % 3), ...junk)
          .join(" "),
      );
    } catch (error) {
      expect(error).toBeInstanceOf(DatumkitError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(500);
});

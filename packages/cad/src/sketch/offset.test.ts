import { type Random, seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { refusal, solved } from "../../test/sketches.js";
import { flatten, type Profile } from "../geometry/curve.js";
import { distanceToSegment, TURN, type Vec2 } from "../geometry/vector.js";
import { between, heading, leftOf, minus, moved, successive } from "./curves/plane.js";

const ROUNDS = 15;

function star(random: Random): Vec2[] {
  const count = random.integer(5, 12);
  return Array.from({ length: count }, (_, at) =>
    moved([0, 0], heading((at * TURN) / count), random.between(6, 20)),
  );
}

const outlines: Record<string, (random: Random) => object> = {
  polygons: (random) => ({ type: "polygon", points: star(random) }),
  splines: (random) => ({ type: "spline", points: star(random), closed: true }),
  arcs: (random) => {
    const points = star(random);
    const segments = successive(points, true).map(([from, to]) => {
      const via = moved(between(from, to), leftOf(minus(to, from)), random.between(-0.3, 0.2));
      return { to, via };
    });
    return { type: "path", start: points[0], segments };
  },
};

/** The distance to a profile's edge, negative inside, worked out on fine chords. */
function distanceField({ regions }: Profile) {
  const chords = regions
    .flatMap(({ outer, holes }) => [outer, ...holes])
    .flatMap((loop) =>
      successive(
        loop.flatMap((curve) => flatten(curve, 1e-4)),
        true,
      ),
    );
  return ([x, y]: Vec2) => {
    let [nearest, sign] = [Infinity, 1];
    for (const [a, b] of chords) {
      nearest = Math.min(nearest, distanceToSegment([x, y, 0], [...a, 0], [...b, 0]));
      if (a[1] > y !== b[1] > y && between(a, b, (y - a[1]) / (b[1] - a[1]))[0] > x) sign = -sign;
    }
    return sign * nearest;
  };
}

test.each(Object.entries(outlines))("offsets of %s keep their distance", async (_, outline) => {
  const random = seededRandom(7);
  let checked = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const shapes = [outline(random), { type: "circle", diameter: 2 }];
    const offset = random.pick([-1, 1, 3]) * random.pick([0.02, 1, 1.5]) * random.between(0.2, 1.5);
    if (await refusal({ shapes })) continue;
    const before = distanceField((await solved({ shapes })).profile);
    const { profile } = await solved({ shapes, offset });
    const after = distanceField(profile);
    const sharp = distanceField((await solved({ shapes, offset, join: "sharp" })).profile);
    for (const curve of profile.regions.flatMap(({ outer, holes }) => [outer, ...holes].flat())) {
      const [point = [0, 0] as Vec2] = flatten(curve, 1);
      expect(Math.abs(before(point) - offset)).toBeLessThan(1e-3);
    }
    for (let probe = 0; probe < 30; probe++) {
      const point: Vec2 = [random.between(-25, 25), random.between(-25, 25)];
      const beyond = before(point) - offset;
      if (Math.abs(beyond) < 0.01) continue;
      expect(Math.sign(after(point))).toBe(Math.sign(beyond));
      // Sharp corners only ever reach further than round ones.
      if (beyond * offset < 0) expect(Math.sign(sharp(point))).toBe(Math.sign(beyond));
    }
    checked++;
  }
  expect(checked).toBeGreaterThan(ROUNDS / 2);
});

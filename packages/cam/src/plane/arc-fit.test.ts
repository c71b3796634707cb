import type { Vec2 } from "@datumkit/cad/engine";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { FIT_TOLERANCE } from "./arc-fit.js";
import { cornersOfLoop, disc, grow, type Loop, loopThrough, perimeterOf } from "./region.js";
import { offSegment, span } from "./segments.js";
import { runOf, Track } from "./track.js";

test("a circle's polygon becomes a few arcs of its length", () => {
  const track = Track.along(disc([3, 4], 20)[0] as Loop, false);
  expect(track.segments.length).toBeLessThan(5);
  expect(track.length).toBeCloseTo(40 * Math.PI, 2);
});

test.each(Array.from({ length: 20 }, (_, seed) => seed))(
  "track %i stays on its loop, and slices add up",
  (seed) => {
    const { between, integer } = seededRandom(seed);
    const count = integer(3, 60);
    const star = Array.from({ length: count }, (_, index): Vec2 => {
      const [angle, radius] = [(2 * Math.PI * index) / count, between(20, 22)];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
    const [loop] = grow([loopThrough(star)], between(-3, 6)) as [Loop];
    const [track, corners] = [Track.along(loop, seed % 2 === 0), cornersOfLoop(loop)];
    expect(track.length / perimeterOf([loop])).toBeCloseTo(1, 2);
    for (let place = 0; place < track.length; place += 0.37) {
      const point = track.pointAt(place);
      const off = Math.min(
        ...corners.map((corner, index) => offSegment(point, corners.at(index - 1) as Vec2, corner)),
      );
      expect(off).toBeLessThan(1.2 * FIT_TOLERANCE);
      expect(span(track.pointAt(track.nearest(point)), point)).toBeLessThan(1e-6);
    }
    const [from, run] = [between(0, 300), between(0, 300)];
    expect(
      track.slice(from, from + run).reduce((sum, segment) => sum + runOf(segment), 0),
    ).toBeCloseTo(run, 5);
  },
);

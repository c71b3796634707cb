import { leastFreeMove, round } from "@datumkit/cad";
import {
  type Bounds,
  overlaps as boxesMeet,
  fault,
  type Interval,
  norm,
  scale,
  sizeOf,
  unionOf,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Overlap, OverlapFinder } from "../checks/overlaps.js";
import type { Placement } from "../database/graph.js";
import { AXES, type Axis, type Line, linesThrough } from "../rays/scene.js";

/** The directions in which a part may slide. */
export const WAYS = ["x", "-x", "y", "-y", "z", "-z"] as const;
/** One of those directions. */
export type Way = (typeof WAYS)[number];

/** An overlap this shallow is gone, in millimetres. */
const PRECISION = 1e-3;
const MOST_TRIALS = 24;
const ACROSS = 16;

interface Crossing {
  moving: Interval[];
  blocks: Interval[];
}

const reversed = (intervals: Interval[]) => intervals.map(([from, to]): Interval => [-to, -from]);
const isOn = ({ origin }: Line, axis: Axis, { min, max }: Bounds) =>
  AXES.every((at) => at === axis || (min[at] <= origin[at] && origin[at] <= max[at]));

/**
 * The shortest slide along an axis that frees some parts from all the others, plus `clearance`.
 * Rays can only fall short, so each guess is tried, and more are aimed at whatever still overlaps.
 */
export async function wayOut(
  finder: OverlapFinder,
  { movers, others, overlaps }: { movers: Placement[]; others: Placement[]; overlaps: Overlap[] },
  { ways, clearance }: { ways: readonly Way[]; clearance: number },
): Promise<Vec3> {
  const { scene } = finder;
  const own = await scene.boxed(movers);
  const rest = await scene.boxed(others);
  const crossings: Record<Axis, Crossing[]> = { 0: [], 1: [], 2: [] };
  const home = unionOf(own.map(({ bounds }) => bounds));
  // What lies far off is looked at only when a slide would go that far.
  const look = async (axes: Axis[], boxes: Bounds[], slide = 0) => {
    const reach = 2 * slide + clearance + norm(sizeOf(home));
    const near = rest.filter(({ bounds }) => boxesMeet(bounds, home, reach));
    const shots = axes.flatMap((axis) =>
      boxes.flatMap((box) =>
        linesThrough(box, axis, ACROSS).flatMap((line) => {
          const crossing: Crossing = { moving: [], blocks: [] };
          crossings[axis].push(crossing);
          const through = (parts: typeof own, into: Interval[]) =>
            parts.flatMap(({ part, bounds }) =>
              isOn(line, axis, bounds) ? { ...line, part, into } : [],
            );
          const blocking = through(near, crossing.blocks);
          return blocking.length > 0 ? [...through(own, crossing.moving), ...blocking] : [];
        }),
      ),
    );
    const found = await scene.material(shots);
    for (const [index, { into }] of shots.entries()) into.push(...(found[index] ?? []));
  };
  const guesses = ways.map((way) => ({
    axis: "xyz".indexOf(way.slice(-1)) as Axis,
    sign: way.length > 1 ? -1 : 1,
    least: 0,
  }));
  const boxesOf = (items: { bounds: Bounds }[]) => items.slice(0, 8).map(({ bounds }) => bounds);
  await look(
    [...new Set(guesses.map(({ axis }) => axis))],
    [...boxesOf(own), ...boxesOf(overlaps)],
  );

  const leastOf = ({ axis, sign }: (typeof guesses)[number]) =>
    leastFreeMove(
      crossings[axis].map(({ moving, blocks }) =>
        sign > 0 ? { moving, blocks } : { moving: reversed(moving), blocks: reversed(blocks) },
      ),
      clearance,
    );
  for (const guess of guesses) guess.least = leastOf(guess);

  for (let trial = 0; trial < MOST_TRIALS; trial++) {
    const best = guesses.reduce((one, other) => (other.least < one.least - 1e-6 ? other : one));
    const way = AXES.map((axis) => (axis === best.axis ? best.sign : 0)) as Vec3;
    const by = scale(way, best.least).map((part) => round(part)) as Vec3;
    const moved = new Set(movers.map((part) => scene.shifted(part, by)));
    const left = await finder.among([...moved, ...others], {
      least: PRECISION,
      isWanted: (pair) => pair.filter((part) => moved.has(part)).length === 1,
    });
    if (!left[0]) return by;
    await look([best.axis], [home, ...boxesOf(left)], best.least);
    const further = leastOf(best) - best.least;
    best.least += further > PRECISION / 10 ? further : left[0].depth;
  }
  throw fault(
    "kernel-failed",
    "No slide was found that frees it.",
    "Give another direction, or move it yourself.",
  );
}

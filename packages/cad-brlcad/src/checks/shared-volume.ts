import { leftOf, totalOf } from "@datumkit/cad";
import {
  combineIntervals,
  groupBy,
  lengthOfIntervals,
  mergeIntervals,
  neighboursOf,
  sizeOf,
  unionOf,
} from "@datumkit/cad/engine";
import type { Placement } from "../database/graph.js";
import type { Bench } from "../engine/documents.js";
import { AXES, linesThrough, type Scene } from "../rays/scene.js";
import { LEAST_DEPTH, type Overlap, type OverlapFinder } from "./overlaps.js";

/** The overlaps of one part with those before it. */
type Group = [part: Placement, overlaps: Overlap[]];

/** Rays for all groups together, and how many may be across one grid. */
const RAYS = { all: 60_000, most: 24, least: 4 };

/** Each group's shared volume, estimated once along each axis. */
async function sampled(scene: Scene, groups: readonly Group[]) {
  const each = groups.reduce((sum, [, own]) => sum + AXES.length * (own.length + 1), 0);
  const across = Math.max(RAYS.least, Math.min(RAYS.most, Math.floor(Math.sqrt(RAYS.all / each))));
  const planned = groups.map(([part, own]) => {
    const box = unionOf(own.map((overlap) => overlap.box));
    const parts = [part, ...own.map((overlap) => overlap.parts[0])];
    return { parts, size: sizeOf(box), grids: AXES.map((axis) => linesThrough(box, axis, across)) };
  });
  const found = await scene.material(
    planned.flatMap(({ parts, grids }) =>
      grids.flat().flatMap((line) => parts.map((part) => ({ ...line, part }))),
    ),
  );
  let at = 0;
  return planned.map(({ parts, size, grids }) => {
    const estimates = grids.map((lines, axis) => {
      let length = 0;
      for (const _ of lines) {
        const [own = [], ...others] = found.slice(at, at + parts.length);
        at += parts.length;
        const earlier = mergeIntervals(others.flat(), 0);
        length += lengthOfIntervals(combineIntervals(own, earlier, (one, other) => one && other));
      }
      return (length * size[0] * size[1] * size[2]) / (size[axis] as number) / lines.length;
    });
    const volume = estimates.reduce((sum, one) => sum + one) / AXES.length;
    // The estimates' spread, and the cells along the rim.
    return {
      volume,
      doubt: Math.max(...estimates) - Math.min(...estimates) + (2 * volume) / across,
    };
  });
}

async function exact(
  { reference }: Bench,
  finder: OverlapFinder,
  [part, own]: Group,
): Promise<number> {
  // Only where three may meet would the pairs count something twice.
  if ([...neighboursOf(own, -LEAST_DEPTH).values()].every(({ length }) => length === 0))
    return own.reduce((sum, { volume }) => sum + volume, 0);
  const { work } = finder.scene;
  const whole = await finder.placed(part);
  const others = await Promise.all(own.map(({ parts }) => finder.placed(parts[0])));
  const left = await leftOf(reference, whole, "cut", others, work);
  const { bodies } = await reference.build(whole.steps, work);
  return totalOf(bodies).volume - (left ? totalOf(left.bodies).volume : 0);
}

/** How much volume overlapping parts count more than once between them, and how far that may be off. */
export async function sharedVolumeOf(
  bench: Bench,
  finder: OverlapFinder,
  overlaps: readonly Overlap[],
  volumeOf: (part: Placement) => number,
): Promise<{ volume: number; doubt: number }> {
  const groups = [...groupBy(overlaps, ({ parts }) => parts[1])];
  const isRough = ([, own]: Group) => own.some(({ spacing }) => spacing);
  const rough = groups.filter(isRough);
  const sum = { volume: 0, doubt: 0 };
  for (const [index, { volume, doubt }] of (await sampled(finder.scene, rough)).entries()) {
    const most = volumeOf((rough[index] as Group)[0]);
    sum.volume += Math.min(most, volume);
    sum.doubt += Math.min(most, doubt);
  }
  for (const group of groups.filter((one) => !isRough(one)))
    sum.volume += await exact(bench, finder, group);
  return sum;
}

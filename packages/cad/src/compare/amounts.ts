import type { Boundary } from "../boundary/boundary.js";
import { placeNumber } from "../boundary/sheet.js";
import { type Bounds, boundsOf, centerOf, sizeOf } from "../geometry/bounds.js";
import { clipLine, lineMeetsBox } from "../geometry/box-tree.js";
import { combineIntervals, type Interval } from "../geometry/groups.js";
import { add, along, norm, scale, subtract, unit, type Vec3 } from "../geometry/vector.js";

/** What the second solid has more and less of than the first within a box, in mm³. */
export interface Amounts {
  added: number;
  removed: number;
  /** Around the differing material that was met, which may reach out of the box. */
  reach?: Bounds;
}

/** How far rays drift across the box on their way up it. Slanted rays cross any sliver squarely enough. */
const DRIFT = [0.71, 0.53] as const;

const onlyFirst = (first: boolean, second: boolean) => first && !second;

const runThrough = (box: Bounds): Vec3 => {
  const [x, y, z] = sizeOf(box);
  return [DRIFT[0] * x, DRIFT[1] * y, z];
};

/** Whether any of the rays through a box may meet what lies in other bounds. */
export function isInLine(box: Bounds, { min, max }: Bounds): boolean {
  const half = scale(sizeOf(box), 0.5);
  return lineMeetsBox(
    centerOf(box),
    unit(runThrough(box)),
    { min: subtract(min, half), max: add(max, half) },
    0.01,
  );
}

/** Sums the lengths by which two solids differ along evenly spread parallel rays through a box. */
export function amountsIn(
  box: Bounds,
  [before, after]: readonly [Boundary, Boundary],
  rays: number,
  tolerance: number,
): Amounts {
  const size = sizeOf(box);
  const run = runThrough(box);
  const direction = unit(run);
  const lengths = { added: 0, removed: 0 };
  const ends: Vec3[] = [];
  for (let number = 0; number < rays; number++) {
    const [x, y] = placeNumber(number).map((share, axis) => {
      const drift = DRIFT[axis as 0 | 1];
      return (share * (1 + drift) - drift) * size[axis as 0 | 1];
    }) as [number, number];
    const origin = add(box.min, [x, y, 0]);
    const [enter, leave] = clipLine(origin, direction, box);
    const old = enter < leave ? before.material(origin, direction) : undefined;
    const now = old && after.material(origin, direction);
    if (!old || !now) continue;
    const count = (kind: keyof typeof lengths, stretches: Interval[]) => {
      for (const [from, to] of stretches) {
        const inside = Math.min(to, leave) - Math.max(from, enter);
        if (inside <= 0) continue;
        lengths[kind] += inside;
        if (inside > 4 * tolerance)
          ends.push(along(origin, direction, from), along(origin, direction, to));
      }
    };
    count("added", combineIntervals(now, old, onlyFirst));
    count("removed", combineIntervals(old, now, onlyFirst));
  }
  const share =
    (size[0] * (1 + DRIFT[0]) * size[1] * (1 + DRIFT[1]) * size[2]) / (norm(run) * rays);
  return {
    added: lengths.added * share,
    removed: lengths.removed * share,
    ...(ends.length > 0 && { reach: boundsOf(ends) }),
  };
}

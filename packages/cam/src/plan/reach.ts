import type { Outline, Step } from "../part/features.js";
import {
  boxOf,
  common,
  grow,
  type Region,
  rectangle,
  without,
  withoutSlivers,
} from "../plane/region.js";

/** Where the centre of an end mill may be, as it clears a step. */
export function centresOf({ region, walls }: Step, radius: number): Region {
  if (!walls) return grow(region, -radius);
  const [left, front, right, back] = boxOf(region);
  const far = 3 * radius;
  const near = common(walls, rectangle([left - far, front - far, right + far, back + far]));
  return without(grow(region, radius), grow(near, radius));
}

/** What an end mill leaves of a step. */
export function uncutOf(step: Step, radius: number): Region {
  return withoutSlivers(without(step.region, grow(centresOf(step, radius), radius)));
}

/** What an end mill leaves in the inner corners of an outline, as a step for a smaller one. */
export function cornersOf({ region, bottom }: Outline, radius: number): Step {
  const corners = withoutSlivers(without(grow(grow(region, radius), -radius), region));
  return { height: bottom, region: corners, walls: region, isTerrace: false };
}

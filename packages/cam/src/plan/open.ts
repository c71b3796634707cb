import { along, sizeOf, toLocal, type Vec3 } from "@datumkit/cad/engine";
import { type Feature, regionOf } from "../part/features.js";
import { LEVEL, plan, type Relief } from "../part/relief.js";
import { type Sides, STAND_OFF } from "../part/sides.js";
import { areaOf, contains } from "../plane/region.js";
import { span } from "../plane/segments.js";
import type { Need } from "./choose.js";
import type { JobValues } from "./job.js";
import { FRAME, stockAround } from "./stock.js";

function isIn(feature: Feature, point: Vec3): boolean {
  if (feature.kind === "outline" || point[2] < feature.bottom - LEVEL) return false;
  if (feature.kind === "pocket")
    return point[2] < feature.top && contains(regionOf(feature), plan(point));
  const { countersink, diameter, top, at } = feature;
  return (
    (point[2] < top || countersink !== undefined) &&
    at.some((center) => span(center, plan(point)) < (countersink?.diameter ?? diameter) / 2)
  );
}

/** Gives a test of whether a need is still to be met. The stock may be of the part's size, or an earlier set-up may have met it. */
export function stillOpen(sides: Sides, relief: Relief, job: JobValues): (need: Need) => boolean {
  const stock = stockAround(relief.bounds, job, FRAME);
  const [width, depth] = sizeOf(stock);
  const isFirst = job.after.length === 0;
  const earlier = job.after.map((side) => sides.access(side));
  const isNew = (index: number) =>
    sides.access(relief.side)[index] !== "hidden" &&
    earlier.every((seen) => seen[index] !== "square");
  const unmade = isFirst
    ? []
    : sides.samples
        .filter((_, index) => isNew(index))
        .map(({ at, normal }) => toLocal(relief.frame, along(at, normal, STAND_OFF)));
  return ({ op, feature }) => {
    if (op === "face") return stock.max[2] > relief.bounds.max[2] + LEVEL;
    if (feature.kind === "outline")
      return isFirst && areaOf(feature.region) < width * depth - 0.02 * (width + depth);
    return isFirst || unmade.some((point) => isIn(feature, point));
  };
}

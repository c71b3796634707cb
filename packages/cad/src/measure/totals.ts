import type { BodyReport, Measurements, Part } from "../engine/engine.js";
import { unionOf } from "../geometry/bounds.js";
import { sumOf } from "../geometry/groups.js";

/** The measurements of several bodies together. Material that they share counts twice. */
export function totalOf(bodies: readonly BodyReport[]): Measurements {
  const all = bodies.map(({ measurements }) => measurements);
  // Each body is sampled by rays of its own, so their errors add as squares.
  const doubtOf = (key: "volume" | "area") =>
    Math.sqrt(sumOf(all, (one) => ((one.uncertainty ?? 0) * one[key]) ** 2)) /
      sumOf(all, (one) => one[key]) || 0;
  const uncertainty = Math.max(doubtOf("volume"), doubtOf("area"));
  const margins = all.flatMap((one) => one.bboxUncertainty ?? []);
  return {
    volume: sumOf(all, ({ volume }) => volume),
    area: sumOf(all, ({ area }) => area),
    bbox: unionOf(all.map(({ bbox }) => bbox)),
    solids: sumOf(all, ({ solids }) => solids),
    valid: all.every(({ valid }) => valid),
    ...(uncertainty > 0 && { uncertainty }),
    ...(margins.length > 0 && { bboxUncertainty: Math.max(...margins) }),
  };
}

/** The measurements of a whole part, less the volume that it says its bodies share. */
export function wholeOf({ bodies, shared }: Pick<Part, "bodies" | "shared">): Measurements {
  const total = totalOf(bodies);
  if (!shared) return total;
  const volume = total.volume - shared.volume;
  const uncertainty = ((total.uncertainty ?? 0) * total.volume + shared.doubt) / volume;
  return { ...total, volume, ...(uncertainty > 0 && { uncertainty }) };
}

/** Whether some of the bodies are known by rays alone, and so have no faces. */
export function isSampled(bodies: readonly BodyReport[]): boolean {
  return bodies.some(({ measurements }) => measurements.bboxUncertainty !== undefined);
}

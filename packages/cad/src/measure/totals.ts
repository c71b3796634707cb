import type { BodyReport, Measurements } from "../engine/engine.js";
import { unionOf } from "../geometry/bounds.js";

/** The sum of a figure over some items. */
export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0);
}

/** The measurements of several bodies together. Material that they share counts twice. */
export function totalOf(bodies: readonly BodyReport[]): Measurements {
  const all = bodies.map(({ measurements }) => measurements);
  const uncertainty = Math.max(0, ...all.map((one) => one.uncertainty ?? 0));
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

/** Whether some of the bodies are known by rays alone, and so have no faces. */
export function isSampled(bodies: readonly BodyReport[]): boolean {
  return bodies.some(({ measurements }) => measurements.bboxUncertainty !== undefined);
}

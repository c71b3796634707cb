import type { Part } from "../engine/engine.js";
import type { Step } from "../engine/steps.js";
import { type Bounds, reachOfCopies } from "../geometry/bounds.js";
import { append } from "../geometry/groups.js";
import { totalOf } from "../measure/totals.js";
import { solidsOf } from "./shapes.js";
import { moved, type Solid } from "./solids.js";

/** A box round each solid that some features add or cut, where it ends up. Holes and freeform shapes have none. */
export function drawnExtents(
  steps: readonly Step[],
  features: ReadonlySet<string>,
  { bodies, frames }: Part,
): Map<string, Bounds[]> {
  const { bbox } = totalOf(bodies);
  const found: { feature: string; body: string; solid: Solid }[] = [];
  for (const step of steps) {
    const { feature, body } = step;
    if (step.type === "transform") {
      for (const one of found) if (one.body === body) one.solid = moved(one.solid, step.transform);
    } else if (step.type === "shape" && features.has(feature)) {
      const copies = step.placements.map(({ transform }) => transform);
      const solids = solidsOf(step.shape, {
        feature,
        frames,
        reach: (from, direction) => reachOfCopies(bbox, copies, from, direction),
      });
      for (const solid of solids ?? [])
        for (const copy of copies) found.push({ feature, body, solid: moved(solid, copy) });
    }
  }
  const extents = new Map<string, Bounds[]>();
  for (const { feature, solid } of found) append(extents, feature, solid.bounds);
  return extents;
}

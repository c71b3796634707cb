import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import type { BodyReport } from "../engine/engine.js";
import { neighboursOf } from "../geometry/bounds.js";
import { type Excess, excessOf } from "./overlap.js";

/** The names of two bodies. */
export type Pair = [string, string];

/** The pairs of bodies whose boxes come within a margin. */
export function nearPairs(bodies: readonly BodyReport[], margin: number): Pair[] {
  const boxes = bodies.map(({ name, measurements }, order) => ({
    name,
    order,
    bounds: measurements.bbox,
  }));
  const near = neighboursOf(boxes, margin);
  return boxes.flatMap((one) =>
    (near.get(one) ?? [])
      .filter(({ order }) => order > one.order)
      .map((other): Pair => [one.name, other.name]),
  );
}

/** The material that each pair of bodies shares, for those that share any. */
export async function overlapsOf(
  { engine, plan: { steps } }: Pick<Built, "engine" | "plan">,
  pairs: readonly Pair[],
  tolerance: number,
  work: WorkOptions,
): Promise<(Excess & { bodies: Pair })[]> {
  const found = [];
  for (const bodies of pairs) {
    const excess = await excessOf(
      engine,
      { steps, body: bodies[0] },
      "intersect",
      [{ steps, body: bodies[1] }],
      tolerance,
      work,
    );
    if (excess) found.push({ bodies, ...excess });
  }
  return found;
}

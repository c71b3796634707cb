import type { WorkOptions } from "@datumkit/core";
import { boundaryOf } from "../boundary/boundary.js";
import { spotsOn } from "../boundary/sheet.js";
import { Fault } from "../diagnostic.js";
import type { Engine, Part } from "../engine/engine.js";
import type { Step } from "../engine/steps.js";
import type { Bounds } from "../geometry/bounds.js";
import { IDENTITY, type Transform } from "../geometry/transform.js";
import type { Vec3 } from "../geometry/vector.js";
import { round, show } from "../wording.js";
import { totalOf } from "./totals.js";

/** A body of some steps, in its place. */
export interface Placed {
  steps: Step[];
  body: string;
  transform?: Transform;
}

/** Material that two solids share, or that one has beyond others. */
export interface Excess {
  volume: number;
  bounds: Bounds;
  /** How far it reaches past the nearest surface, and a point where it does. */
  depth: number;
  at: Vec3;
}

function stepOf(
  { steps, body, transform = IDENTITY }: Placed,
  mode: "add" | "cut" | "intersect",
): Step {
  return {
    type: "shape",
    feature: mode,
    body: "main",
    mode,
    shape: { kind: "part", steps, body },
    placements: [{ transform }],
  };
}

/** What is left of a solid once the others have cut or intersected it, if anything. */
export async function leftOf(
  engine: Engine,
  first: Placed,
  mode: "cut" | "intersect",
  others: readonly Placed[],
  work: WorkOptions,
): Promise<Part | undefined> {
  const steps = [stepOf(first, "add")];
  for (const other of others) {
    try {
      await engine.build([...steps, stepOf(other, mode)], work);
      steps.push(stepOf(other, mode));
    } catch (error) {
      const code = error instanceof Fault && error.diagnostics[0]?.code;
      if (code === "nothing-left") return undefined;
      if (code !== "no-effect") throw error;
    }
  }
  return engine.build(steps, work);
}

/** The same as {@link leftOf}, measured. What is no deeper than the tolerance counts as nothing. */
export async function excessOf(
  engine: Engine,
  first: Placed,
  mode: "cut" | "intersect",
  others: readonly Placed[],
  tolerance: number,
  work: WorkOptions,
): Promise<Excess | undefined> {
  const left = await leftOf(engine, first, mode, others, work);
  if (!left) return undefined;
  const { faces } = await boundaryOf(left, work);
  const points = faces.flatMap(({ sheet }) => [
    ...sheet.rim().flat(),
    ...spotsOn(sheet, 12).map(({ point }) => point),
  ]);
  const { volume, area, bbox: bounds } = totalOf(left.bodies);
  // Its mean thickness covers solids whose surfaces coincide everywhere.
  let deepest = { depth: (2 * volume) / area, at: points[0] as Vec3 };
  for (const side of [[first], others]) {
    const steps = side.map((placed, index) => ({ ...stepOf(placed, "add"), body: `${index}` }));
    const surface = await boundaryOf(await engine.build(steps, work), work);
    for (const at of points) {
      const depth = surface.nearest(at, deepest.depth)?.distance ?? 0;
      if (depth > deepest.depth) deepest = { depth, at };
    }
  }
  return deepest.depth > tolerance ? { volume, bounds, ...deepest } : undefined;
}

/** An excess in a few words. */
export function describeExcess({ volume, depth, bounds }: Excess): string {
  return `${show(volume)} mm³, ${show(round(depth, 3))} mm deep, from ${show(bounds.min)} to ${show(bounds.max)}`;
}

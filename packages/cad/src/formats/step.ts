import { compareParts } from "../compare/compare.js";
import { hashOf } from "../design/sources.js";
import { diagnosticsOf, fault } from "../diagnostic.js";
import type { BodyReport, Part } from "../engine/engine.js";
import { SEAM_TURNS, withSeamsTurned } from "../engine/seams.js";
import { stepsAsText } from "../engine/step-text.js";
import { sizeOf } from "../geometry/bounds.js";
import { IDENTITY } from "../geometry/transform.js";
import { distance, norm } from "../geometry/vector.js";
import { totalOf } from "../measure/totals.js";
import { counted, show } from "../wording.js";
import { type Exporter, reportsOf } from "./exporter.js";

/** Readers rebuild curved trims, which moves a figure by up to this share. */
const DRIFT = 1e-4;

function describe(bodies: readonly BodyReport[]): string {
  const { solids, volume, valid, bbox } = totalOf(bodies);
  const kind = valid ? "valid solid" : "invalid solid";
  const what = valid || solids === 1 ? counted(solids, kind) : `${solids} solids, not all valid,`;
  return `${what} of ${show(volume)} mm³ from ${show(bbox.min)} to ${show(bbox.max)}`;
}

/** STEP. */
export const step: Exporter = {
  extensions: ["step", "stp"],
  write: ({ plan, part }, work) => part.toStep(plan.design.name, plan.bodies, work),
  async *otherwise({ plan, part, engine }, work) {
    const write = (built: Part, otherwise: boolean) =>
      built.toStep(plan.design.name, plan.bodies, { ...work, otherwise });
    yield write(part, true);
    const hasSeams = stepsAsText(withSeamsTurned(plan.steps, 1)) !== stepsAsText(plan.steps);
    for (const degrees of hasSeams ? SEAM_TURNS : []) {
      const turned = await engine
        .build(withSeamsTurned(plan.steps, degrees), work)
        .catch((error) => void diagnosticsOf(error));
      if (!turned || !(await compareParts(part, turned, { signal: work.signal })).same) continue;
      yield write(turned, false);
      yield write(turned, true);
    }
  },
  async readBack(bytes, built, work) {
    const shape = { kind: "step" as const, bytes, hash: await hashOf(bytes), name: "The export" };
    const placements = [{ transform: IDENTITY }];
    const copy = await built.engine.build(
      [{ type: "shape", feature: "read-back", body: "main", mode: "add", shape, placements }],
      work,
    );
    const [found, expected] = [totalOf(copy.bodies), totalOf(reportsOf(built))];
    const slack = 0.01 + DRIFT * norm(sizeOf(expected.bbox));
    const isSame =
      (found.valid || !expected.valid) &&
      found.solids === expected.solids &&
      Math.abs(found.volume - expected.volume) <= DRIFT * expected.volume &&
      distance(found.bbox.min, expected.bbox.min) + distance(found.bbox.max, expected.bbox.max) <=
        slack;
    if (isSame) return describe(copy.bodies);
    throw fault(
      "export-mismatch",
      `The STEP file reads back as ${describe(copy.bodies)}, not ${describe(reportsOf(built))}.`,
      "Look for faces that touch along a line or at a point, and part or overlap them.",
    );
  },
};

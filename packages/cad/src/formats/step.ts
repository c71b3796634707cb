import { hashOf } from "../design/sources.js";
import { fault } from "../diagnostic.js";
import { IDENTITY } from "../geometry/transform.js";
import { totalOf } from "../measure/totals.js";
import { show } from "../wording.js";
import type { Exporter } from "./exporter.js";

/** Readers rebuild curved trims, which moves a volume by up to this share. */
const VOLUME_DRIFT = 1e-4;

/** STEP, read back and measured before it is handed over. */
export const step: Exporter = {
  extensions: ["step", "stp"],
  async write({ plan, part, engine }, work) {
    const bytes = await part.toStep(plan.design.name, plan.bodies, work);
    const shape = { kind: "step" as const, bytes, hash: await hashOf(bytes), name: "The export" };
    const placements = [{ transform: IDENTITY }];
    const copy = await engine.build(
      [{ type: "shape", feature: "read-back", body: "main", mode: "add", shape, placements }],
      work,
    );
    const found = totalOf(copy.bodies);
    const expected = totalOf(
      part.bodies.filter(({ name }) => plan.bodies.some((one) => one.name === name)),
    );
    const isSame = Math.abs(found.volume - expected.volume) <= VOLUME_DRIFT * expected.volume;
    if (found.valid && isSame && found.solids === expected.solids) return bytes;
    const words = ({ solids, volume, valid }: typeof found) =>
      `${solids} ${valid ? "valid" : "invalid"} solids of ${show(volume)} mm³`;
    throw fault(
      "export-mismatch",
      `The STEP file reads back as ${words(found)}, not ${words(expected)}.`,
      "Look for faces that touch along a line or at a point, and part or overlap them.",
    );
  },
};

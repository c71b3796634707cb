import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Folder, SHARED } from "./harness.js";

const truth: Record<string, { volume: number; solids: number; size: number[] }> = JSON.parse(
  readFileSync(join(SHARED, "step/truth.json"), "utf8"),
);

// FreeCAD integrates this part's rational surfaces too coarsely, and its figure is 0.18% high. The
// part is a turned one: a ring, two half-round beads and a web between them, so Pappus gives it.
function beadedRingVolume(): number {
  const [bead, web, path] = [1.5, 0.425, Math.PI * (17.5 + 30)];
  const beadsInWeb = web * Math.sqrt(bead ** 2 - web ** 2) + bead ** 2 * Math.asin(web / bead);
  return (
    Math.PI * (31.5 ** 2 - 16 ** 2) * 1.5 + path * (Math.PI * bead ** 2 + 12.5 * web - beadsInWeb)
  );
}
Object.assign(truth["nist/NIST_MBE_PMI_11.stp"] ?? {}, { volume: beadedRingVolume() });

it.each(Object.entries(truth))("measures %s within 0.1%", async (file, expected) => {
  const { status, measurements } = await new Folder().json(["inspect", join(SHARED, "step", file)]);
  const { volume, solids, bbox } = measurements;
  expect({ status, solids }).toEqual({ status: 0, solids: expected.solids });
  expect(Math.abs(volume / expected.volume - 1)).toBeLessThan(1e-3);
  for (const [axis, length] of expected.size.entries()) {
    expect(Math.abs((bbox.max[axis] - bbox.min[axis]) / length - 1)).toBeLessThan(1e-3);
  }
});

import { readFileSync } from "node:fs";
import { exportPart, measureStl } from "@datumkit/cad";
import { sizeOf } from "@datumkit/cad/engine";
import { expect, test } from "vitest";
import { survey, trianglesOfStl } from "../../cad/test/meshes.js";
import { built } from "./parts.js";

const folder = new URL("../../../../shared/data/dxf-svg-stl/stl/", import.meta.url);

// Sizes and volumes are trimesh 5.1's, in the file's own numbers, after its `fix_normals`.
test.each<[string, "mm" | "in", number[], number, number]>([
  ["20mm-xyz-cube.stl", "mm", [20, 20, 20], 7938.681876, 1],
  ["angle_block.STL", "in", [1.338583, 1, 1.351984], 1.145522543, 1],
  ["cyl_w_rect_hole.stl", "mm", [40.00005, 39.99998, 39.99998], 42520.03487, 1],
  ["featuretype.STL", "in", [5, 2.5, 1.375], 11.62773343, 1],
  ["multibody.stl", "mm", [0.636032, 1.088432, 0.339928], 0.007423220546, 2],
  ["plate_holes.STL", "mm", [203.2, 304.8, 12.7], 767362.1126, 1],
  ["two_objects_mixed_case_names.stl", "mm", [6, 1, 1], 2, 2],
  ["unit_cube.STL", "mm", [1, 1, 1], 1, 1],
])("%s", async (file, units, size, volume, solids) => {
  const bytes = readFileSync(new URL(file, folder));
  const scale = units === "in" ? 25.4 : 1;
  const features = [{ id: "in", op: "import", file, units }];
  const part = await built(features, {}, { [file]: bytes });
  for (const { measurements } of [part, measureStl(bytes, { units })]) {
    expect(measurements).toMatchObject({ solids, valid: true });
    expect(measurements.volume / scale ** 3 / volume).toBeCloseTo(1, 5);
    expect(sizeOf(measurements.bbox)).toEqual(
      size.map((length) => expect.closeTo(length * scale, 3)),
    );
  }
  if (solids > 1) return;
  const { min, max } = part.measurements.bbox;
  const at = [0.7 * min[0] + 0.3 * max[0], 0.6 * min[1] + 0.4 * max[1], max[2]];
  const hole = { id: "hole", op: "hole", diameter: (max[1] - min[1]) / 8, at, through: "all" };
  const drilled = await built([...features, hole], {}, { [file]: bytes });
  expect(drilled.measurements.volume).toBeLessThan(0.999 * volume * scale ** 3);
  expect(survey(trianglesOfStl(await exportPart(drilled, "stl"))).isWatertight).toBe(true);
});

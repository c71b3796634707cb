import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { curvesOf, refusal, solved } from "../../test/sketches.js";
import { curveLength } from "../sketch/curves/measure.js";

const folder = new URL("../../../../../shared/data/dxf-svg-stl/", import.meta.url);

function sample(file: string, units?: string) {
  const bytes = readFileSync(new URL(`${file.slice(-3).toLowerCase()}/${file}`, folder));
  return [{ shapes: [{ type: "file", file, units }] }, { [file]: bytes }] as const;
}

// Boxes and lengths are those of ezdxf and svgelements. Where a file repeats curves, they count
// the repeats in the length, so it is left out.
test.each<[string, string | undefined, number[], number?]>([
  ["250_cycloidal.DXF", undefined, [114.8781, 275.0624, 241.4887, 362.637], 1339.578],
  ["apu-mount.DXF", undefined, [53.81, 68.3442, 254.702, 182.6442], 1015.957],
  ["arrayed-holes.dxf", undefined, [-300.8956, -341.5857, -253.8456, -157.4357], 744.683],
  ["circlesellipsesarcs.dxf", undefined, [-20, -10, 192.7357, 261.51], 1011.07],
  ["insert.dxf", undefined, [323.75, 211.75, 621.75, 534.25]],
  ["lwpolylines.dxf", undefined, [0, 0, 80, 120], 396.003],
  ["openscad_export.dxf", "mm", [-13, -9, 27, 31], 467.803],
  ["spline.DXF", undefined, [36.9285, 28.9866, 252.2103, 169.2522], 1200.159],
  ["uc.r12a.dxf", "mm", [0, 0, 1, 1], 4],
  ["wrench.dxf", undefined, [75.0055, 111.8012, 157.5788, 135.5956], 292.927],
  ["MIL.svg", "px", [-0.284, -1410.0002, 609.0991, -4.1649]],
  ["polygon.svg", undefined, [32.506, -260.7141, 170.0891, -67.19], 827.323],
  ["svg_import_test.svg", undefined, [35.6242, -183.9201, 124.702, -98.9813], 572.643],
])("%s has the size that another reader finds", async (file, units, box, length) => {
  const result = await solved(...sample(file, units));
  expect(result.box).toEqual(box.map((value) => expect.closeTo(value, 3)));
  expect(result.regions.length).toBeGreaterThan(0);
  const total = curvesOf(result.profile).reduce((sum, curve) => sum + curveLength(curve), 0);
  if (length) expect(total).toBeCloseTo(length, 2);
  if (units)
    expect((await refusal(...sample(file)))?.message).toContain("does not state its units");
});

test("a binary DXF is refused as such", async () => {
  expect(await refusal(...sample("uc.r2000b.dxf"))).toMatchObject({
    message: expect.stringContaining("binary DXF"),
    hint: expect.stringContaining("ASCII"),
  });
});

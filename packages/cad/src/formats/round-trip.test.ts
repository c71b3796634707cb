import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { curvesOf, solved } from "../../test/sketches.js";
import { writeDxf } from "./dxf-write.js";
import { writeSvg } from "./svg-write.js";

const writers = { dxf: writeDxf, svg: writeSvg };

test.each(Object.entries(writers))("a written %s file reads back equal", async (kind, write) => {
  const { between } = seededRandom(3);
  const near = (x: number, y: number) => [x + between(-2, 2), y + between(-2, 2)];
  for (let round = 0; round < 10; round++) {
    const original = await solved({
      shapes: [
        {
          type: "rectangle",
          center: near(0, 0),
          size: [200, 90],
          radius: 7,
          angle: between(-5, 5),
        },
        { type: "circle", at: near(-60, 0), diameter: between(1, 20) },
        { type: "ellipse", at: near(-25, 0), size: near(20, 9), angle: between(0, 360) },
        { type: "slot", from: near(0, -9), to: near(5, 9), width: 4 },
        { type: "spline", closed: true, points: [near(30, 0), near(60, -15), near(55, 15)] },
      ],
    });
    const bytes = await write([
      { name: 'a "<b>" &\n0\nEOF', curves: curvesOf(original.profile) },
      { name: "Guides", curves: [{ type: "line", from: [0, 0], to: [500, 1] }] },
    ]);
    const file = `part.${kind}`;
    const copy = await solved({ shapes: [{ type: "file", file }] }, { [file]: bytes });
    expect(copy.area).toBeCloseTo(original.area, 5);
    expect(copy.box).toEqual(original.box.with(2, 500).map((value) => expect.closeTo(value, 7)));
    const guides = await solved(
      { shapes: [{ type: "file", file, layer: "Guides" }] },
      { [file]: bytes },
    );
    expect(guides).toMatchObject({ regions: [], paths: [[{ type: "line" }]] });
  }
});

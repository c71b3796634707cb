import { buildDesign } from "@datumkit/cad";
import { type Job, millPart } from "@datumkit/cam";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { engine, hole } from "./parts.ts";

const PARTS = Number(process.env.DATUMKIT_CAM_PARTS ?? 12);

// Shapes fall where they may: across each other, over the edge, and a hair apart.
function randomCase(seed: number): { features: object[]; job: Job } {
  const { between, integer, pick } = seededRandom(seed);
  const scale = pick([0.4, 1, 1, 2.5]);
  const length = (least: number, most: number) =>
    scale * (seed % 2 ? between(least, most) : integer(least, most));
  const height = length(4, 16);
  const spot = () => [length(-22, 22), length(-16, 16)];
  const shape = (center: number[], least: number, most: number) =>
    pick([
      () => ({
        type: "rectangle",
        center,
        size: [length(least, most), length(least, most)],
        radius: pick([0, (scale * least) / 3]),
        angle: pick([0, 0, between(0, 90)]),
      }),
      () => ({ type: "circle", at: center, diameter: length(least, most) }),
      () => ({ type: "ellipse", at: center, size: [length(least, most), length(least, most)] }),
      () => ({ type: "polygon", at: center, sides: integer(3, 7), diameter: length(least, most) }),
    ])();
  const features: object[] = [
    { id: "outline", op: "sketch", shapes: [shape([0, 0], 45, 65)] },
    { id: "body", op: "extrude", sketch: "outline", length: height },
  ];
  for (let index = integer(2, 6); index > 0; index--) {
    const [id, sketch] = [`feature${index}`, `sketch${index}`];
    const drawn = { id: sketch, op: "sketch", offset: height, shapes: [shape(spot(), 3, 28)] };
    const depth = height * pick([0.25, 0.5, between(0.1, 0.9)]);
    const diameter = length(2, 9);
    const head = pick([
      {},
      { depth },
      { depth, tip: 118 },
      { countersink: { diameter: 1.3 * diameter } },
      { counterbore: { diameter: 1.6 * diameter, depth } },
    ]);
    features.push(
      ...pick([
        [drawn, { id, op: "pocket", sketch, depth }],
        [drawn, { id, op: "pocket", sketch, depth, draft: pick([0, 8]) }],
        [drawn, { id, op: "pocket", sketch, through: true }],
        [
          { ...drawn, offset: 0 },
          { id, op: "extrude", sketch, length: height * between(0.5, 1.5) },
        ],
        [hole(id, diameter, [...spot(), height], head)],
      ]),
    );
  }
  const job = pick<Job>([
    {},
    {},
    { post: "fanuc", material: "steel", units: "in" },
    { machine: "router", material: "wood" },
    { machine: "benchtop", stock: { below: 3 }, top: pick(["z", "-z", "x"]) },
    { tools: ["endmill-10", "endmill-3-long"], stock: { above: 0 } },
  ]);
  return { features, job };
}

test(
  "the program for any part passes its own simulation",
  async () => {
    let milled = 0;
    // The first has a corner that only touches the rest of its outline.
    for (let seed = 1510; milled < PARTS; seed++) {
      const { features, job } = randomCase(seed);
      const built = await buildDesign({ name: "random", features }, { engine });
      expect(built.code, JSON.stringify(built.diagnostics)).not.toBe("invalid-input");
      if (!built.ok) continue;
      const { diagnostics } = await millPart(built, { job });
      const errors = diagnostics.filter(({ severity }) => severity === "error");
      expect.soft(errors.length, `seed ${seed}: ${errors[0]?.message}`).toBe(0);
      milled++;
    }
  },
  20_000 * PARTS,
);

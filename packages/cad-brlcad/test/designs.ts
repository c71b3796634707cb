import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Random } from "@datumkit/core/testing";

export const EXAMPLES = join(import.meta.dirname, "../../../examples/parts");

/** The examples that need no fillet, chamfer, shell, draft, spline, loft, sweep, helix or thread. */
export const EXPRESSIBLE = [
  "flange.json",
  "link-plate.yaml",
  "o-ring-mould.ts",
  "pillow-block.json",
  "pulley.yaml",
  "screw-enclosure.yaml",
  "snap-enclosure.json",
  "vent-panel.js",
];
export const INEXPRESSIBLE = readdirSync(EXAMPLES).filter(
  (file) => !EXPRESSIBLE.includes(file) && !/^gauges|\.test\.ts$/.test(file),
);

/** A block with turned, mirrored and patterned shapes added and cut at random. */
export function randomDesign(random: Random) {
  const between = (low: number, high: number) => Number(random.between(low, high).toFixed(2));
  const vector = (low: number, high: number) => [0, 1, 2].map(() => between(low, high));
  const shapes = [
    () => ({ op: "box", size: vector(3, 9) }),
    () => ({ op: "sphere", diameter: between(5, 12) }),
    () => ({
      op: "cylinder",
      diameter: between(3, 8),
      height: between(5, 12),
      axis: vector(-1, 1),
    }),
    () => ({
      op: "cone",
      diameter: between(5, 9),
      topDiameter: between(0, 3),
      height: 8,
      axis: vector(-1, 1),
    }),
    () => ({
      op: "torus",
      diameter: between(8, 12),
      tubeDiameter: between(2, 4),
      axis: vector(-1, 1),
    }),
    () => ({ op: "wedge", size: vector(4, 9), top: [between(0, 3), 2] }),
  ];
  const features = [0, 1, 2, 3].map((index) => ({
    id: `shape${index}`,
    ...random.pick<() => object>(shapes)(),
    at: [12 + 25 * index, between(12, 28), between(17, 19.5)],
    mode: random.pick(["cut", "add"]),
  }));
  return {
    name: "random",
    features: [
      { id: "block", op: "box", size: [100, 40, 20] },
      ...features,
      { id: "turn", op: "rotate", angle: between(0, 360), axis: vector(-1, 1) },
    ],
  };
}

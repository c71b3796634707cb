import type { Job } from "@datumkit/cam";
import { seededRandom } from "@datumkit/core/testing";

/** Tiles of 100 × 60 mm, each with a pocket and ten holes. No two seeds give the same part. */
export function plateOf(seed: number, [columns, rows]: readonly [number, number]) {
  const { between } = seededRandom(seed);
  const tiles = Array.from(
    { length: columns * rows },
    (_, index) => [100 * (index % columns), 60 * Math.floor(index / columns)] as const,
  );
  const pockets = tiles.map(([x, y]) => [x + between(15, 25), y + between(14, 16)]);
  const holes = tiles.flatMap(([x, y]) =>
    [10, 30, 50, 70, 90].flatMap((along) =>
      [7, 53].map((up) => [x + along + between(-2, 2), y + up]),
    ),
  );
  return { size: [100 * columns, 60 * rows, 10], pockets, holes };
}

const cutting = { tool: "endmill-5", stepDown: 2, finish: false };

/** What FreeCAD is given: one 5 mm tool, 2 mm steps and half its width between passes. */
const job: Job = {
  top: "z",
  stock: { above: 0 },
  operations: [
    { id: "pocket", op: "pocket", ...cutting, stepover: 50 },
    { id: "drill", op: "drill" },
    { id: "profile", op: "profile", ...cutting },
  ],
};

/** A plate as a design that holds its job. */
export function designOf({ size, pockets, holes }: ReturnType<typeof plateOf>) {
  const shapes = pockets.map((at) => ({ type: "rectangle", at, size: [60, 30], radius: 5 }));
  const features = [
    { id: "plate", op: "box", size },
    { id: "wells", op: "sketch", offset: 10, shapes },
    { id: "well", op: "pocket", sketch: "wells", depth: 6 },
    ...holes.map((at, index) => ({ id: `hole${index}`, op: "hole", diameter: 5, at: [...at, 10] })),
  ];
  return { name: "plate", features, cam: job };
}

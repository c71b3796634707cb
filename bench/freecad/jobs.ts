/** A plate 5 thick, and the middles of its holes of Ø4. Each round has its own. */
export function plate(count: number, round: number, stray = 2) {
  const across = Math.ceil(Math.sqrt(count));
  const points = Array.from({ length: count }, (_, index) => [
    10 + 10 * (index % across) + stray * Math.sin(7 * index + round),
    10 + 10 * Math.floor(index / across) + stray * Math.cos(3 * index + round),
  ]);
  return { side: 10 * across + 10 + round, across, points };
}

export type Plate = ReturnType<typeof plate>;

export const blank = ({ side }: Plate) => ({ id: "plate", op: "box", size: [side, side, 5] });
export const holes = ({ points }: Plate) =>
  points.map((at, index) => ({ id: `hole${index}`, op: "hole", diameter: 4, at: [...at, 5] }));

export const pocket = ({ points }: Plate) => [
  {
    id: "circles",
    op: "sketch",
    face: { facing: "z" },
    shapes: points.map((at) => ({ type: "circle", diameter: 4, at })),
  },
  { id: "pocket", op: "pocket", sketch: "circles", through: true },
];

export const grid = (given: Plate) => [
  ...holes(given).slice(0, 1),
  {
    id: "grid",
    op: "pattern",
    of: "hole0",
    grid: {
      counts: [given.across, given.across],
      steps: [
        [10, 0, 0],
        [0, 10, 0],
      ],
    },
  },
];

export const gear = (round: number) => ({
  id: "gear",
  op: "gear",
  module: 2 + round / 10,
  teeth: 20,
  width: 8,
});

export const script = (round: number) => `doc.addObject("Part::Box", "Box").Length = ${10 + round}`;

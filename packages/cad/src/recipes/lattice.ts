import { choice } from "../design/fields.js";
import { pair, point2, size } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import type { Vec2 } from "../geometry/vector.js";
import { BLOCK, defineOperation } from "../operations/operation.js";
import { faceSelector } from "../selectors/schema.js";

const ROOT3 = Math.sqrt(3);

// Lengths are in units of a cell's width across its flats, or of the pitch.
const CELLS = {
  grid: { sides: 4, corner: 45, extent: [1, 1], steps: [1, 1], stagger: 0 },
  diagonal: {
    sides: 4,
    corner: 0,
    extent: [Math.SQRT2, Math.SQRT2],
    steps: [Math.SQRT2, Math.SQRT1_2],
    stagger: 0.5,
  },
  honeycomb: { sides: 6, corner: 30, extent: [1, 2 / ROOT3], steps: [1, ROOT3 / 2], stagger: 0.5 },
} as const;

/** A field of openings. */
export const lattice = defineOperation({
  op: "lattice",
  summary:
    "Fills a rectangle of a flat face with whole cells, centred in it, to lighten or vent it.",
  fields: {
    cells: choice("grid", "honeycomb", "diagonal"),
    face: faceSelector.describe("One flat face."),
    at: point2.describe("The rectangle's lowest corner, as in a sketch on that face."),
    size: pair(size).describe("Of the rectangle."),
    cell: size.describe("The width of an opening, across its flats."),
    wall: size.describe("Between openings."),
    depth: size.optional().describe("Left out, it goes through the whole body."),
  },
  example: [
    BLOCK,
    {
      id: "vent",
      op: "lattice",
      cells: "honeycomb",
      face: { facing: "z" },
      at: [3, 3],
      size: [34, 24],
      cell: 6,
      wall: 1.5,
    },
  ],
  bakes: ["at", "size", "cell", "wall"],
  async plan({ cells, at, size, cell, wall }, planner, { id, face, depth }) {
    const { sides, corner, extent, steps, stagger } = CELLS[cells];
    const [across, up] = ([0, 1] as const).map((axis) => {
      const step = steps[axis] * (cell + wall);
      const count = Math.floor((size[axis] - extent[axis] * cell) / step + 1e-9) + 1;
      return { step, count, first: at[axis] + (size[axis] - (count - 1) * step) / 2 };
    }) as [Row, Row];
    if (across.count < 1 || up.count < 1) {
      throw invalid("No whole cell fits the rectangle.", "Use a smaller cell or a larger size.");
    }
    planner.expectRoomFor(across.count * up.count);
    const centers = Array.from({ length: up.count }, (_, row) => {
      const shift = (row % 2) * stagger;
      return Array.from(
        { length: across.count - Math.ceil(shift) },
        (_, column): Vec2 => [
          across.first + (column + shift) * across.step,
          up.first + row * up.step,
        ],
      );
    }).flat();
    const polygon = (at: Vec2) => ({
      type: "polygon",
      sides,
      acrossFlats: cell,
      angle: corner,
      at,
    });
    const extentOfCut = depth === undefined ? { through: true } : { depth };
    await planner.expand([
      { id: `${id}.cells`, op: "sketch", face, shapes: centers.map(polygon) },
      { id: `${id}.cut`, op: "pocket", sketch: `${id}.cells`, ...extentOfCut },
    ]);
  },
});

interface Row {
  step: number;
  count: number;
  first: number;
}

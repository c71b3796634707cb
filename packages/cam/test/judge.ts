import { type Draft, interpret, type Move } from "@datumkit/cam";

const [CELL, STEP, TOLERANCE] = [0.4, 0.4, 0.02];
const RIM = Array.from(
  { length: 16 },
  (_, index) => [Math.cos((index * Math.PI) / 8), Math.sin((index * Math.PI) / 8)] as const,
);

function* placesOf({ from, to, arc }: Move) {
  const [x, y] = arc?.center ?? [0, 0];
  const radius = Math.hypot(from[0] - x, from[1] - y);
  const count =
    Math.ceil(
      (arc ? Math.abs(arc.sweep) * radius : Math.hypot(to[0] - from[0], to[1] - from[1])) / STEP,
    ) || 1;
  for (let index = 1; index <= count; index++) {
    const point = from.map(
      (value, axis) => value + (((to[axis] as number) - value) * index) / count,
    );
    const angle = Math.atan2(from[1] - y, from[0] - x) + ((arc?.sweep ?? 0) * index) / count;
    yield (
      arc ? [x + radius * Math.cos(angle), y + radius * Math.sin(angle), point[2]] : point
    ) as [number, number, number];
  }
}

/**
 * The first harm that a program does, found by brute force: the tool is stamped along its path, and
 * the part is a formula. It shares only the interpreter with the simulation. Coordinates are the design's.
 */
export function harmOf(
  gcode: string,
  { setup }: Draft,
  topAt: (x: number, y: number) => number,
): string | undefined {
  const { stock, tools, job } = setup;
  const [columns, rows] = [0, 1].map((axis) =>
    Math.floor(((stock.max[axis] as number) - (stock.min[axis] as number)) / CELL),
  ) as [number, number];
  const heights = new Float64Array(columns * rows).fill(stock.max[2]);

  function stamp(move: Move, [x, y, z]: [number, number, number]): string | undefined {
    const tool = tools.get(move.conditions.tool);
    if (z >= stock.max[2]) return undefined;
    if (!tool) return "no tool";
    if (z < stock.min[2] - job.stock.spoilboard - 0.01) return "table";
    const radius = tool.diameter / 2;
    const slope = tool.kind === "drill" ? Math.tan((31 * Math.PI) / 180) : 0;
    const rim = radius - TOLERANCE;
    if (topAt(x, y) > z + 2 * TOLERANCE) return "gouge";
    for (const [cosine, sine] of RIM)
      if (topAt(x + rim * cosine, y + rim * sine) > z + rim * slope + TOLERANCE) return "gouge";
    const [column, row] = [(x - stock.min[0]) / CELL - 0.5, (y - stock.min[1]) / CELL - 0.5];
    const reach = radius / CELL + 1;
    for (let j = Math.max(0, Math.ceil(row - reach)); j < Math.min(rows, row + reach); j++) {
      for (
        let i = Math.max(0, Math.ceil(column - reach));
        i < Math.min(columns, column + reach);
        i++
      ) {
        const height = heights[j * columns + i] as number;
        if (height <= z || height <= stock.min[2]) continue;
        const off = Math.sqrt((i - column) ** 2 + (j - row) ** 2) * CELL;
        if (off > radius + 0.05 || height <= z + off * slope) continue;
        heights[j * columns + i] = z + off * slope;
        if (off > radius - 0.2 || height < z + off * slope + 0.1) continue;
        if (move.kind === "rapid") return "rapid";
        if (move.conditions.rpm <= 0) return "spindle";
        if (height > z + tool.fluteLength + 0.1) return "flutes";
        if (slope > 0 && (move.from[0] !== move.to[0] || move.from[1] !== move.to[1]))
          return "sideways";
      }
    }
    return undefined;
  }

  let harm: string | undefined;
  let wasPlaced = false;
  interpret(gcode, {
    dialect: job.post,
    onMove(move) {
      const isPlaced = move.unplaced === 0;
      if (isPlaced && !harm) {
        for (const place of wasPlaced ? placesOf(move) : [move.to]) {
          harm = stamp(move, place);
          if (harm) break;
        }
      }
      wasPlaced = isPlaced;
    },
  });
  return harm;
}

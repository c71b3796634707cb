import { type Loop, pointOn, type Vec2 } from "@datumkit/cad/engine";

/** A stretch of an outline that only rises. */
export interface Side {
  low: number;
  high: number;
  xAt(y: number): number;
  /** Of an arc. `half` is 1 on the right of its circle, and -1 on the left. */
  circle?: { center: Vec2; radius: number; half: number };
}

/** The area between two sides and two heights. */
export interface Cell {
  left: Side;
  right: Side;
  heights: Vec2;
}

/** BRL-CAD takes points closer than 0.0005 mm for one, so levels that close become one too. */
const THINNEST = 5.1e-4;

function sidesOf(piece: Loop[number]): Side[] {
  if (piece.type === "line") {
    const { from, to } = piece;
    const xAt = (y: number) => from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
    return [{ low: Math.min(from[1], to[1]), high: Math.max(from[1], to[1]), xAt }];
  }
  const { center, radius, start, sweep } = piece;
  const poles = [-4, -3, -2, -1, 0, 1, 2, 3]
    .map((turn) => ((turn + 0.5) * Math.PI - (start % (2 * Math.PI))) / sweep)
    .filter((share) => share > 0 && share < 1);
  const shares = [0, ...poles.sort((a, b) => a - b), 1];
  return shares.slice(1).map((end, index) => {
    const begin = shares[index] as number;
    const ends = [begin, end].map((share) => pointOn(piece, share)[1]);
    const half = Math.sign(pointOn(piece, (begin + end) / 2)[0] - center[0]);
    const xAt = (y: number) =>
      center[0] + half * Math.sqrt(Math.max(0, radius ** 2 - (y - center[1]) ** 2));
    return {
      low: Math.min(...ends),
      high: Math.max(...ends),
      xAt,
      circle: { center, radius, half },
    };
  });
}

/** Cuts the area inside some loops into cells, with a level cut wherever a side starts or ends. */
export function cellsOf(loops: readonly Loop[]): Cell[] {
  const sides = loops.flat().flatMap(sidesOf);
  const levels: number[] = [];
  const snapped = new Map<number, number>();
  for (const level of sides.flatMap(({ low, high }) => [low, high]).sort((a, b) => a - b)) {
    if (level - (levels.at(-1) ?? -Infinity) > THINNEST) levels.push(level);
    snapped.set(level, levels.at(-1) as number);
  }
  for (const side of sides) {
    const { low, high, xAt, circle } = side;
    [side.low, side.high] = [snapped.get(low) as number, snapped.get(high) as number];
    if (!circle)
      side.xAt = (y) => xAt(low + ((y - side.low) * (high - low)) / (side.high - side.low));
  }
  const cells: Cell[] = [];
  let below = new Map<Side, Cell>();
  for (const [index, top] of levels.slice(1).entries()) {
    const bottom = levels[index] as number;
    const middle = (bottom + top) / 2;
    const crossed = sides
      .filter(({ low, high }) => low < middle && middle < high)
      .sort((a, b) => a.xAt(middle) - b.xAt(middle));
    const here = new Map<Side, Cell>();
    for (let at = 0; at + 1 < crossed.length; at += 2) {
      const [left, right] = crossed.slice(at, at + 2) as [Side, Side];
      let cell = below.get(left);
      if (cell?.right !== right) {
        cell = { left, right, heights: [bottom, top] };
        cells.push(cell);
      }
      cell.heights[1] = top;
      here.set(left, cell);
    }
    below = here;
  }
  return cells;
}

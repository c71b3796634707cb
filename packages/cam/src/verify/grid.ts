import { append, type Bounds, type Vec2 } from "@datumkit/cad/engine";
import { heightOver, plan, type Relief } from "../part/relief.js";
import { cornersOfLoop, type Region } from "../plane/region.js";

/** Is given a run of cells in one row, both ends included, and the row's y. */
export type Visit = (row: number, first: number, last: number, y: number) => void;

/** Square cells over the stock. Each stands for the point at its centre. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  /** The centre of the first cell. */
  readonly left: number;
  readonly front: number;

  constructor(
    { min, max }: Bounds,
    readonly cell: number,
  ) {
    this.columns = Math.max(1, Math.round((max[0] - min[0]) / cell));
    this.rows = Math.max(1, Math.round((max[1] - min[1]) / cell));
    this.left = (min[0] + max[0] - (this.columns - 1) * cell) / 2;
    this.front = (min[1] + max[1] - (this.rows - 1) * cell) / 2;
  }

  /** The index of the cell that holds a point, or -1. */
  indexOf([x, y]: Vec2): number {
    const column = Math.round((x - this.left) / this.cell);
    const row = Math.round((y - this.front) / this.cell);
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows
      ? -1
      : row * this.columns + column;
  }

  centreOf(index: number): Vec2 {
    return [
      this.left + (index % this.columns) * this.cell,
      this.front + Math.floor(index / this.columns) * this.cell,
    ];
  }

  #firstRow(y: number): number {
    return Math.max(0, Math.ceil((y - this.front) / this.cell));
  }

  #lastRow(y: number): number {
    return Math.min(this.rows - 1, Math.floor((y - this.front) / this.cell));
  }

  #run(row: number, from: number, to: number, visit: Visit): void {
    const first = Math.max(0, Math.ceil((from - this.left) / this.cell));
    const last = Math.min(this.columns - 1, Math.floor((to - this.left) / this.cell));
    if (first <= last) visit(row, first, last, this.front + row * this.cell);
  }

  /** The cells within `radius` of a segment, less those within `skipped` of its start. */
  along(from: Vec2, to: Vec2, radius: number, skipped: number, visit: Visit): void {
    const [startX, startY] = from;
    const [endX, endY] = to;
    const length = Math.sqrt((endX - startX) ** 2 + (endY - startY) ** 2) || 1;
    const sideX = (radius * (startY - endY)) / length;
    const sideY = (radius * (endX - startX)) / length;
    const lastRow = this.#lastRow(Math.max(startY, endY) + radius);
    for (let row = this.#firstRow(Math.min(startY, endY) - radius); row <= lastRow; row++) {
      const y = this.front + row * this.cell;
      let least = Infinity;
      let most = -Infinity;
      const atStart = radius * radius - (y - startY) ** 2;
      const atEnd = radius * radius - (y - endY) ** 2;
      if (atStart >= 0) {
        least = startX - Math.sqrt(atStart);
        most = 2 * startX - least;
      }
      if (atEnd >= 0) {
        least = Math.min(least, endX - Math.sqrt(atEnd));
        most = Math.max(most, endX + Math.sqrt(atEnd));
      }
      for (let side = -1; side < 2; side += 2) {
        const share = (y - startY - side * sideY) / (endY - startY);
        if (!(share >= 0 && share <= 1)) continue;
        const x = startX + side * sideX + share * (endX - startX);
        least = Math.min(least, x);
        most = Math.max(most, x);
      }
      const half = skipped * skipped - (y - startY) ** 2;
      if (half > 0) {
        this.#run(row, least, startX - Math.sqrt(half), visit);
        this.#run(row, startX + Math.sqrt(half), most, visit);
      } else this.#run(row, least, most, visit);
    }
  }

  /** The cells inside loops, by the even-odd rule. */
  inside(loops: readonly (readonly Vec2[])[], visit: Visit): void {
    const crossings = new Map<number, number[]>();
    for (const loop of loops) {
      let last = loop.at(-1) as Vec2;
      for (const next of loop) {
        const [low, high] = last[1] < next[1] ? [last, next] : [next, last];
        const end = Math.min(this.rows, this.#firstRow(high[1]));
        for (let row = this.#firstRow(low[1]); row < end; row++) {
          const x =
            low[0] +
            ((this.front + row * this.cell - low[1]) * (high[0] - low[0])) / (high[1] - low[1]);
          append(crossings, row, x);
        }
        last = next;
      }
    }
    for (const [row, places] of crossings) {
      places.sort((one, other) => one - other);
      for (let index = 1; index < places.length; index += 2)
        this.#run(row, places[index - 1] as number, places[index] as number, visit);
    }
  }

  /** The cells inside a region. */
  within(region: Region, visit: Visit): void {
    this.inside(region.map(cornersOfLoop), visit);
  }

  /** The height of a part's top in each cell. It is -Infinity beside the part. */
  heightsOf(relief: Relief): Float32Array {
    const { columns, cell, left } = this;
    const heights = new Float32Array(columns * this.rows).fill(-Infinity);
    for (const triangle of relief.tops) {
      const { kind, corners, high } = triangle;
      const lastRow = this.#lastRow(triangle.box[3]);
      const paint: Visit = (row, first, last, y) => {
        for (let column = first; column <= last; column++) {
          const height = kind === "floor" ? high : heightOver(triangle, [left + column * cell, y]);
          if (height > (heights[row * columns + column] as number))
            heights[row * columns + column] = height;
        }
      };
      for (let row = this.#firstRow(triangle.box[1]); row <= lastRow; row++) {
        const y = this.front + row * cell;
        let least = Infinity;
        let most = -Infinity;
        let last = plan(corners[2]);
        for (const next of corners) {
          const share = (y - last[1]) / (next[1] - last[1]);
          if (share >= 0 && share <= 1) {
            least = Math.min(least, last[0] + share * (next[0] - last[0]));
            most = Math.max(most, last[0] + share * (next[0] - last[0]));
          }
          last = plan(next);
        }
        this.#run(row, least - 1e-9, most + 1e-9, paint);
      }
    }
    return heights;
  }
}

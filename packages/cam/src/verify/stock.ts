import { type Bounds, fault, type Vec3 } from "@datumkit/cad/engine";
import type { Shape } from "../part/contact.js";
import { plan } from "../part/relief.js";
import type { Grid } from "./grid.js";

/** Curves reach the stock as chords that stray this far, in millimetres. */
export const CHORD = 0.01;
/** A tool takes this much beyond its radius and feels nothing this near its edge, so that chords leave no crumbs. */
export const SLACK = 0.025;

/** Cells looked at, which is a minute's work or so. */
const MOST_VISITS = 2e10;

/** What a move met. */
export interface Bite {
  /** The height of the highest stock within the tool, over the tool's tip. It is 0 if there was none. */
  depth: number;
  /** In mm³. */
  volume: number;
}

/** The stock as a height in each cell of a grid. A cell that is cut through has the stock's bottom. */
export class Stock {
  readonly heights: Float32Array;
  readonly #top: number;
  readonly #bottom: number;
  #visits = 0;

  constructor(
    readonly grid: Grid,
    { min, max }: Bounds,
  ) {
    this.heights = new Float32Array(grid.columns * grid.rows).fill(max[2]);
    [this.#top, this.#bottom] = [max[2], Math.fround(min[2])];
  }

  #count(first: number, last: number): void {
    // A row costs about as much as ten cells.
    this.#visits += last - first + 10;
    if (this.#visits > MOST_VISITS)
      throw fault(
        "too-large",
        "The program is too long to simulate on this grid.",
        'Give the job a coarser "resolution", or split the program.',
      );
  }

  /** Cuts along a straight move. `isSettled` says that this tool has already cut where the move starts. */
  cut(from: Vec3, to: Vec3, { radius, slope }: Shape, isSettled: boolean): Bite {
    const { heights, grid } = this;
    const { columns, left, cell } = grid;
    const bottom = this.#bottom;
    let depth = 0;
    let volume = 0;
    const [low, high] = from[2] < to[2] ? [from, to] : [to, from];
    if (low[2] >= this.#top) return { depth, volume };
    const [lowX, lowY, lowZ] = low;
    const floor = Math.fround(Math.max(lowZ, bottom));
    const run = Math.sqrt((high[0] - lowX) ** 2 + (high[1] - lowY) ** 2);
    const wayX = (high[0] - lowX) / (run || 1);
    const wayY = (high[1] - lowY) / (run || 1);
    const rise = run > 1e-6 ? (high[2] - lowZ) / run : 0;
    const wide = radius + SLACK;
    const narrow = (radius - SLACK) ** 2;
    const skipped = isSettled && low[2] >= from[2] && slope === 0 ? wide - 1e-6 : 0;
    grid.along(plan(from), plan(to), wide, skipped, (row, first, last, y) => {
      this.#count(first, last);
      for (let column = first; column <= last; column++) {
        const before = heights[row * columns + column] as number;
        if (before <= floor) continue;
        const x = left + column * cell - lowX;
        const ahead = x * wayX + (y - lowY) * wayY;
        const aside = Math.max(0, x * x + (y - lowY) ** 2 - ahead * ahead);
        const off = aside + (ahead < 0 ? ahead * ahead : ahead > run ? (ahead - run) ** 2 : 0);
        // On a ramp, a cell is cut by the lowest place from which the tool covers it.
        const tip =
          rise === 0
            ? lowZ
            : lowZ + rise * Math.max(0, ahead - Math.sqrt(Math.max(0, wide * wide - aside)));
        const after = Math.max(bottom, slope === 0 ? tip : tip + slope * Math.sqrt(off));
        if (after >= before) continue;
        heights[row * columns + column] = after;
        volume += before - after;
        if (off < narrow && before - after > 0.01) depth = Math.max(depth, before - tip);
      }
    });
    return { depth, volume: volume * cell * cell };
  }

  /** Whether any stock is in the way of a holder, whose underside is `lift` above a straight move. */
  strikes(from: Vec3, to: Vec3, radius: number, lift: number, isSettled: boolean): boolean {
    const { heights, grid } = this;
    const least = Math.max(this.#bottom, Math.min(from[2], to[2]) + lift) + 1e-3;
    let isStruck = false;
    if (least >= this.#top) return false;
    grid.along(
      plan(from),
      plan(to),
      radius,
      isSettled && to[2] >= from[2] ? radius - 1e-6 : 0,
      (row, first, last) => {
        this.#count(first, last);
        for (let column = first; column <= last && !isStruck; column++)
          isStruck = (heights[row * grid.columns + column] as number) > least;
      },
    );
    return isStruck;
  }
}

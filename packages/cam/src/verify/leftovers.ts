import { type Bounds, boundsOf, groupBy, subtract, type Vec3 } from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import type { Setup } from "../plan/setup.js";
import type { Stock } from "./stock.js";

/** Stock that is thinner than this is not counted as left, in millimetres. */
export const THINNEST = 0.03;

/** In mm². */
const CRUMB = 9;

/** A connected piece of stock that is still there. */
export interface Leftover {
  /** `offcut` is the frame round the part with its tabs, and `loose` is held by nothing. */
  kind: "on-part" | "beside-part" | "offcut" | "loose";
  /** In mm³. */
  volume: number;
  /** The most of it over any point. */
  thickness: number;
  /** In work coordinates. */
  bounds: Bounds;
}

/** Cells of one kind in a row, and the connected set that they are in. */
interface Run {
  first: number;
  last: number;
  kind: number;
  root?: Run;
}

function rootOf(run: Run): Run {
  let root = run;
  while (root.root) root = root.root;
  if (run !== root) run.root = root;
  return root;
}

// The connected sets of cells of one kind. Cells of kind 0 are in none.
function setsOf(kinds: Uint8Array, columns: number): Run[][] {
  const runs: Run[] = [];
  let reached = 0;
  for (let first = 0; first < kinds.length; ) {
    const kind = kinds[first] as number;
    const end = first - (first % columns) + columns;
    let next = first + 1;
    while (next < end && kinds[next] === kind) next++;
    const run: Run = { first, last: next - 1, kind };
    first = next;
    if (kind === 0) continue;
    runs.push(run);
    while ((runs[reached] as Run).last < run.first - columns) reached++;
    for (let index = reached; (runs[index] as Run).first <= run.last - columns; index++) {
      const other = rootOf(runs[index] as Run);
      if (other.kind === kind && other !== rootOf(run)) rootOf(run).root = other;
    }
  }
  return [...groupBy(runs, rootOf).values()];
}

/** Compares the cut stock with the part, whose top in each cell is `part`. */
export function leftoversOf(
  setup: Setup,
  { grid, heights }: Stock,
  part: Float32Array,
  isAtTab: (point: Vec3) => boolean,
) {
  const { columns, cell } = grid;
  const [bottom, underside] = [setup.stock.min[2], setup.relief.bounds.min[2]];
  const solid = new Uint8Array(heights.length);
  const left = new Uint8Array(heights.length);
  for (let index = 0; index < heights.length; index++) {
    const height = heights[index] as number;
    const wanted = part[index] as number;
    if (height > bottom + THINNEST) solid[index] = 1;
    if (height > Math.max(wanted, underside) + THINNEST) left[index] = wanted === -Infinity ? 2 : 1;
  }
  const isAtEdge = ({ first, last }: Run) =>
    first < columns ||
    last >= heights.length - columns ||
    first % columns === 0 ||
    (last + 1) % columns === 0;
  const partIn = (set: Run[]) =>
    cell *
    cell *
    set.reduce(
      (sum, { first, last }) =>
        sum + part.subarray(first, last + 1).filter((height) => height > -Infinity).length,
      0,
    );
  // A tab that ends at the stock's edge is nothing to hold it by.
  const isGripped = (run: Run) =>
    isAtEdge(run) &&
    [run.first, run.last].some(
      (index) =>
        isAtEdge({ ...run, first: index, last: index }) &&
        !isAtTab([...grid.centreOf(index), heights[index] as number]),
    );
  const solids = setsOf(solid, columns);
  const unheld = solids.filter((set) => !set.some(isGripped));
  // The grid breaks a feather edge into crumbs, which are not loose pieces of the part.
  const isHeld =
    unheld.every((set) => partIn(set) < CRUMB) &&
    (unheld.length === 0 || solids.some((set) => set.some(isGripped) && partIn(set) > 0));
  const adrift = new Set(unheld.filter((set) => partIn(set) === 0).map((set) => set[0]?.first));

  const pieces = setsOf(left, columns).map((set): Leftover => {
    let [volume, thickness, low, high] = [0, 0, Infinity, -Infinity];
    for (const { first, last } of set) {
      for (let index = first; index <= last; index++) {
        const base = Math.max(part[index] as number, underside);
        const height = heights[index] as number;
        volume += height - base;
        thickness = Math.max(thickness, height - base);
        low = Math.min(low, base);
        high = Math.max(high, height);
      }
    }
    const { min, max } = boundsOf(
      set.flatMap(({ first, last }): Vec3[] => [
        [...grid.centreOf(first), low],
        [...grid.centreOf(last), high],
      ]),
    );
    const onWork = (point: Vec3) =>
      subtract(point, setup.origin).map((value) => round(value, 2)) as Vec3;
    const isOffcut = set.some(isAtEdge) || (isAtTab(min) && isAtTab(max));
    const standing = adrift.has(set[0]?.first) ? "loose" : "beside-part";
    const beside = isOffcut ? "offcut" : standing;
    return {
      kind: set[0]?.kind === 1 ? "on-part" : beside,
      volume: round(volume * cell * cell, 3),
      thickness: round(thickness, 3),
      bounds: { min: onWork(min), max: onWork(max) },
    };
  });
  return {
    pieces: pieces.sort((one, other) => other.volume - one.volume),
    isHeld,
  };
}

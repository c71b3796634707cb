import type { ReadOptions } from "./control.js";
import { interpret } from "./interpret.js";
import type { Program } from "./lines.js";
import { pointsOf } from "./move.js";

/** A run of moves of one kind and one tool, for drawing. */
export interface Polyline {
  kind: "rapid" | "cut";
  tool: number;
  /** The line of its first move. */
  line: number;
  /** x, y and z of each point, in millimetres. */
  points: number[];
}

/** A program's path as polylines. Moves from or to an unknown place, such as a tool change, are left out. */
export function toolpathPolylines(
  program: Program,
  {
    tolerance = 0.05,
    ...options
  }: Pick<ReadOptions, "dialect" | "diameters"> & { tolerance?: number } = {},
): Polyline[] {
  const polylines: Polyline[] = [];
  let open: Polyline | undefined;
  let isPlaced = false;
  interpret(program, {
    ...options,
    onToolChange() {
      isPlaced = false;
    },
    onMove(move) {
      const kind = move.kind === "rapid" ? "rapid" : "cut";
      const isShown = kind === "cut" || (isPlaced && move.unplaced === 0);
      const { tool } = move.conditions;
      isPlaced = move.unplaced === 0;
      if (!isShown || open?.kind !== kind || open.tool !== tool) open = undefined;
      if (!isShown) return;
      if (!open) {
        open = { kind, tool, line: move.line, points: [...move.from] };
        polylines.push(open);
      }
      for (const point of pointsOf(move, tolerance)) open.points.push(...point);
    },
  });
  return polylines;
}

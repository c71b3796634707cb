import { rectangle } from "../plane/region.js";
import type { OperationOf } from "./job.js";
import { levelsBetween, type Pass, settingsOf } from "./pass.js";

/** Takes the whole top of the stock down to the part, in rows that start beside it. */
export function cutFace(pass: Pass, operation: OperationOf<"face">): void {
  const { path, cleared, radius, relief, stock } = pass;
  const { stepDown, stepover } = settingsOf(pass, { stepover: 70, ...operation });
  const [left, front] = stock.min;
  const [right, back] = stock.max;
  const height = relief.bounds.max[2];
  const ends = [left - radius - 1, right + radius + 1];
  const count = Math.ceil((back - front) / stepover);
  // The first row takes one step's width, and the last overhangs by what is left of the tool's.
  const rowAt = (row: number) =>
    front + ((back - front) * (row + 1)) / count - radius + (2 * radius - stepover) / 4;
  for (const [upper, level] of levelsBetween(cleared.top, height, stepDown)) {
    path.arrive([ends[0] as number, rowAt(0)], upper);
    path.plunge(level);
    for (let row = 0; row < count; row++) {
      path.line([ends[row % 2] as number, rowAt(row)]);
      path.line([ends[(row + 1) % 2] as number, rowAt(row)]);
    }
  }
  cleared.add(pass.id, rectangle([left, front, right, back]), height);
  cleared.top = height;
}

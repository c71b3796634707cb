import {
  type Bounds,
  centerOf,
  type Frame,
  invalid,
  show,
  sizeOf,
  toLocal,
  type Vec3,
} from "@datumkit/cad/engine";
import type { JobValues } from "./job.js";

const FACING = 1;
/** What stays standing round the part, beyond the widest cut, in millimetres. */
export const FRAME = 6;

/** The stock round a part. `margin` is for when the job gives no size and no margin. */
export function stockAround(part: Bounds, { stock, after }: JobValues, margin: number): Bounds {
  const { size } = stock;
  const needed = sizeOf(part);
  // After another set-up there is only the part to hold.
  const isFirst = after.length === 0;
  let { above = isFirst ? FACING : 0, below = 0 } = stock;
  if (size) {
    if (stock.margin !== undefined || (stock.above !== undefined && stock.below !== undefined))
      throw invalid(
        "The stock is stated twice.",
        'With "size", give no "margin", and only one of "above" and "below".',
        { path: "stock" },
      );
    if (stock.above === undefined) above = size[2] - needed[2] - below;
    else below = size[2] - needed[2] - above;
    if (Math.min(above, below, size[0] - needed[0], size[1] - needed[1]) < -1e-3)
      throw invalid(
        `Stock of ${show(size)} mm does not hold the part, which is ${show(needed)} mm as it lies.`,
        'Give a larger "size", or leave it out.',
        { path: "stock.size" },
      );
  }
  const sideOf = (axis: 0 | 1) => {
    if (size) return size[axis];
    if (stock.margin !== undefined || !isFirst) return needed[axis] + 2 * (stock.margin ?? 0);
    return Math.ceil(needed[axis] + 2 * margin - 1e-3);
  };
  const [x, y] = centerOf(part);
  return {
    min: [x - sideOf(0) / 2, y - sideOf(1) / 2, part.min[2] - below],
    max: [x + sideOf(0) / 2, y + sideOf(1) / 2, part.max[2] + above],
  };
}

/** The work origin, in the set-up's coordinates. */
export function originOf({ origin }: JobValues, stock: Bounds, frame: Frame): Vec3 {
  if (origin === "design") return [0, 0, 0];
  if (typeof origin !== "string") return toLocal(frame, origin);
  const [x, y] = origin === "center" ? centerOf(stock) : stock.min;
  return [x, y, stock.max[2]];
}

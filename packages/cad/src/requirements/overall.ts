import * as z from "zod";
import { count, quantity, size, triple } from "../design/quantities.js";
import { sizeOf } from "../geometry/bounds.js";
import { totalOf } from "../measure/totals.js";
import { counted, round, show } from "../wording.js";
import { defineCheck, finding, isWithin, tolerance } from "./check.js";

/** The overall size. */
export const sizeCheck = defineCheck({
  check: "size",
  summary: "The lengths of the box around it, along X, Y and Z.",
  fields: { size: triple(size.nullable()).describe("null leaves a length free."), tolerance },
  example: { check: "size", size: [40, 30, 10] },
  run({ size, tolerance }, { bodies }) {
    const measured = sizeOf(totalOf(bodies).bbox);
    const holds = measured.every((length, axis) =>
      isWithin(length, size[axis] ?? length, tolerance),
    );
    const words = (lengths: (number | null)[]) =>
      lengths.map((length) => (length === null ? "any" : show(length))).join(" × ");
    const expected = `a size of ${words(size)} ± ${show(tolerance)} mm`;
    return finding(
      holds,
      expected,
      `measured ${words(measured)}`,
      measured.map((one) => round(one)),
    );
  },
});

const cubic = quantity("volume", { min: 0, max: 1e18 });
const percentage = z
  .string()
  .regex(/^\s*\d*\.?\d+\s*%\s*$/)
  .transform((text) => ({ share: Number.parseFloat(text) / 100 }));

/** The amount of material. */
export const volumeCheck = defineCheck({
  check: "volume",
  summary: "The volume, in mm³.",
  fields: {
    value: cubic,
    tolerance: z.union([percentage, cubic]).prefault("0.01%").describe('In mm³, or like "1%".'),
  },
  example: { check: "volume", value: "40 * 30 * 10 - pi * 3^2 * 10" },
  run({ value, tolerance }, { bodies }) {
    const { volume } = totalOf(bodies);
    const allowed = typeof tolerance === "number" ? tolerance : tolerance.share * value;
    const expected = `a volume of ${show(value)} ± ${show(allowed)} mm³`;
    return finding(
      isWithin(volume, value, allowed),
      expected,
      `measured ${show(volume)}`,
      round(volume),
    );
  },
});

/** The number of separate pieces. */
export const solidsCheck = defineCheck({
  check: "solids",
  summary: "How many separate solids there are. Without it, each body must be in one piece.",
  fields: { count: count(1) },
  example: { check: "solids", count: 1 },
  run({ count }, { bodies }) {
    const { solids } = totalOf(bodies);
    return finding(solids === count, counted(count, "solid"), `found ${solids}`, solids);
  },
});

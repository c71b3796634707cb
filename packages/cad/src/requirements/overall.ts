import * as z from "zod";
import { coordinate, count, quantity, size, triple } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { centerOf, sizeOf } from "../geometry/bounds.js";
import { massOf } from "../measure/bodies.js";
import { isSampled, totalOf, wholeOf } from "../measure/totals.js";
import { expectOne } from "../operations/operation.js";
import { counted, round, rounded, show } from "../wording.js";
import {
  allHold,
  defineCheck,
  finding,
  isSurelyWithin,
  type Subject,
  tolerance,
  unverified,
} from "./check.js";

/** The overall size. */
export const sizeCheck = defineCheck({
  check: "size",
  summary: "The lengths of the box around it, along X, Y and Z.",
  fields: { size: triple(size.nullable()).describe("null leaves a length free."), tolerance },
  example: { check: "size", size: [40, 30, 10] },
  run({ size, tolerance }, { bodies }) {
    const { bbox, bboxUncertainty = 0 } = totalOf(bodies);
    const measured = sizeOf(bbox);
    const holds = allHold(
      size.map(
        (length, axis) =>
          length === null ||
          isSurelyWithin(measured[axis] as number, length, tolerance, 2 * bboxUncertainty),
      ),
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

/** The figures of the bodies that a requirement is about. Of a whole part, shared material counts once. */
function figuresOf({ bodies, part }: Subject) {
  return bodies.length === part.bodies.length ? wholeOf(part) : totalOf(bodies);
}

/** The amount of material. */
export const volumeCheck = defineCheck({
  check: "volume",
  summary: "The volume, in mm³.",
  fields: {
    value: cubic,
    tolerance: z.union([percentage, cubic]).prefault("0.01%").describe('In mm³, or like "1%".'),
  },
  example: { check: "volume", value: "40 * 30 * 10 - pi * 3^2 * 10" },
  run({ value, tolerance }, subject) {
    const { volume, uncertainty = 0 } = figuresOf(subject);
    const allowed = typeof tolerance === "number" ? tolerance : tolerance.share * value;
    const expected = `a volume of ${show(value)} ± ${show(allowed)} mm³`;
    return finding(
      isSurelyWithin(volume, value, allowed, uncertainty * volume),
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
    const holds = isSampled(bodies) ? undefined : solids === count;
    return finding(holds, counted(count, "solid"), `found ${solids}`, solids);
  },
});

const place = triple(coordinate.nullable());

/** Where it stands. */
export const positionCheck = defineCheck({
  check: "position",
  summary: "Where the box around it lies, or its centre of mass. null leaves a coordinate free.",
  fields: {
    min: place.optional(),
    max: place.optional(),
    center: place.optional(),
    centerOfMass: place.optional(),
    tolerance,
  },
  example: { check: "position", min: [0, 0, 0], centerOfMass: [20, 15, null] },
  validate({ min, max, center, centerOfMass }) {
    if ([min, max, center, centerOfMass].flat().some((part) => typeof part === "number")) return;
    throw invalid("It names no position.", "Give min, max, center or centerOfMass.");
  },
  run(wanted, subject) {
    const { bbox, uncertainty = 0, bboxUncertainty = 0 } = totalOf(subject.bodies);
    const actual = {
      ...bbox,
      center: centerOf(bbox),
      centerOfMass: massOf(subject, subject.bodies).centerOfMass,
    };
    const keys = (["min", "max", "center", "centerOfMass"] as const).filter((key) => wanted[key]);
    const holdsFor = (key: (typeof keys)[number]) =>
      allHold(
        sizeOf(bbox).map((length, axis) => {
          const expected = wanted[key]?.[axis] ?? null;
          const doubt = key === "centerOfMass" ? uncertainty * length : bboxUncertainty;
          return (
            expected === null ||
            isSurelyWithin(actual[key][axis] as number, expected, wanted.tolerance, doubt)
          );
        }),
      );
    const off = keys.filter((key) => holdsFor(key) === false);
    const words = (places: Partial<Record<(typeof keys)[number], (number | null)[]>>) =>
      keys
        .map(
          (key) =>
            `${key} [${places[key]?.map((part) => (part === null ? "any" : show(part))).join(", ")}]`,
        )
        .join(", ");
    const measured = rounded(Object.fromEntries(keys.map((key) => [key, actual[key]])));
    return finding(
      allHold(keys.map(holdsFor)),
      `${words(wanted)} ± ${show(wanted.tolerance)} mm`,
      `measured ${words(actual)}`,
      measured,
      off.map((key) => actual[key]),
    );
  },
});

const grams = quantity("mass", { min: 0, max: 1e15 });

/** What it weighs. */
export const massCheck = defineCheck({
  check: "mass",
  summary:
    "The mass in grams: a value, or a max. It needs a density, here or from each body's material.",
  fields: {
    value: grams.optional(),
    max: grams.optional(),
    density: quantity("number", { min: 1e-3, max: 30 })
      .optional()
      .describe("In g/cm³, in place of the bodies' own."),
    tolerance: z.union([percentage, grams]).prefault("0.01%").describe('In grams, or like "1%".'),
  },
  example: { check: "mass", max: "0.1 kg", density: 7.85 },
  validate: ({ value, max }) => expectOne({ value, max }),
  basis: ({ density, body }, plan) =>
    density
      ? undefined
      : [
          ...new Set(
            plan.bodies.filter(({ name }) => name === (body ?? name)).map((one) => one.density),
          ),
        ].sort(),
  run({ value, max, density, tolerance }, subject) {
    const { volume, uncertainty = 0 } = figuresOf(subject);
    const mass = density ? (density * volume) / 1000 : massOf(subject, subject.bodies).mass;
    if (mass === undefined)
      return unverified('No density is known. Give "density", or each body a known material.');
    const figure = value ?? (max as number);
    const allowed = typeof tolerance === "number" ? tolerance : tolerance.share * figure;
    const doubt = mass * uncertainty;
    const holds =
      (value === undefined && mass + doubt <= figure) ||
      isSurelyWithin(mass, figure, allowed, doubt);
    return finding(
      holds,
      `a mass of ${value === undefined ? "at most " : ""}${show(figure)} ± ${show(allowed)} g`,
      `measured ${show(mass)}`,
      round(mass),
    );
  },
});

import * as z from "zod";
import { choice, fields } from "../design/fields.js";
import { direction, quantity, size, type Values } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import type { HoleShape } from "../engine/steps.js";
import { radians } from "../geometry/vector.js";
import { type Screw, screwSize } from "../standards/fasteners.js";
import { at, BLOCK, defineOperation, expectOne } from "./operation.js";

const pointAngle = quantity("angle", { min: 10, max: 179 });

/** The fields that say what kind of hole it is, as opposed to where. */
export const holeFields = {
  diameter: size.optional().describe("Give this or size."),
  size: screwSize.optional().describe('A metric screw, such as "M6" or "M8x1".'),
  fit: choice("close", "normal", "loose", "tap", "insert")
    .optional()
    .describe("With size: ISO 273 clearance (normal by default), tap drill or heat-set insert."),
  axis: direction.prefault([0, 0, -1]).describe("The way it is drilled."),
  depth: size.optional().describe("From at to the end of its wall. Left out, it goes through."),
  through: z
    .union([z.boolean(), z.enum(["first", "all"])])
    .optional()
    .describe('With a second wall in line: stop after the "first", or cross "all".'),
  counterbore: z
    .union([z.boolean(), fields({ diameter: size, depth: size })])
    .optional()
    .describe("true fits a socket head of that size."),
  countersink: z
    .union([z.boolean(), fields({ diameter: size, angle: pointAngle.prefault(90) })])
    .optional()
    .describe("true fits a countersunk head of that size."),
  tip: pointAngle.optional().describe("A drill point of this angle, such as 118, beyond depth."),
};

type HoleValues = Values<z.ZodObject<typeof holeFields>>;

function standard<Figure>(figure: Figure | undefined, what: string, screw?: Screw): Figure {
  if (figure !== undefined) return figure;
  if (!screw) throw invalid(`A standard ${what} needs a size.`, 'Add one, such as "size": "M6".');
  throw invalid(`There is no standard ${what} for M${screw.diameter}.`, "Give its dimensions.");
}

function headOf(hole: HoleValues, radius: number): Pick<HoleShape, "counterbore" | "countersink"> {
  const { size: screw, counterbore, countersink } = hole;
  expectOne({ counterbore, countersink }, "optional");
  if (counterbore) {
    const { diameter, depth } =
      counterbore === true ? standard(screw?.counterbore, "counterbore", screw) : counterbore;
    return { counterbore: { radius: diameter / 2, depth } };
  }
  if (!countersink) return {};
  const { diameter, angle } =
    countersink === true
      ? { diameter: standard(screw?.countersink, "countersink", screw), angle: 90 }
      : countersink;
  const depth = (diameter / 2 - radius) / Math.tan(radians(angle / 2));
  return { countersink: { radius: diameter / 2, depth } };
}

function boreOf({ diameter, size: screw, fit, depth, through }: HoleValues) {
  expectOne({ diameter, size: screw });
  expectOne({ depth, through }, "optional");
  if (diameter !== undefined && !fit) return { diameter, depth };
  if (fit !== "insert") return { diameter: standard(screw, "fit")[fit ?? "normal"], depth };
  const insert = standard(screw?.insert, "heat-set insert", screw);
  // The spare millimetre takes the plastic that the insert pushes ahead of itself.
  return { diameter: insert.diameter, depth: through ? undefined : (depth ?? insert.length + 1) };
}

/** A drilled hole. */
export const hole = defineOperation({
  op: "hole",
  summary:
    "A round hole. It must start on the surface or outside it. Roles: side, bottom, counterbore, seat, countersink.",
  fields: { at: at("Where it starts, usually on the surface."), ...holeFields },
  example: [BLOCK, { id: "bolt", op: "hole", size: "M6", counterbore: true, at: [20, 15, 10] }],
  plan(feature, planner) {
    const { at, axis, through, tip } = feature;
    const { diameter, depth } = boreOf(feature);
    if (depth === undefined && (through === false || tip !== undefined)) {
      throw invalid("A blind hole needs a depth.", 'Add "depth".');
    }
    const radius = diameter / 2;
    const head = headOf(feature, radius);
    const widened = head.counterbore ?? head.countersink;
    if (widened && (widened.radius <= radius || widened.depth >= (depth ?? Infinity))) {
      throw invalid(
        "The counterbore or countersink leaves nothing of the hole.",
        "Make it wider than the hole, and shallower.",
      );
    }
    const end = depth ?? (typeof through === "string" ? through : "only");
    const point = tip && radius / Math.tan(radians(tip / 2));
    planner.addShape({ kind: "hole", at, axis, radius, end, ...head, tip: point }, "cut");
  },
});

import * as z from "zod";
import { identifier } from "../design/fields.js";
import type { Planner } from "../design/planner.js";
import { quantity, size, type Values } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import type { Mode } from "../engine/steps.js";
import { BLOCK, defineOperation, expectOne, mode } from "./operation.js";
import { sketch as sketchOperation } from "./sketch.js";

const shared = {
  sketch: identifier.describe("The id of a sketch."),
  through: z.boolean().default(false).describe("Through the whole body."),
  symmetric: z.boolean().default(false).describe("Half to each side of the sketch."),
  reverse: z.boolean().default(false).describe("To the other side of the sketch."),
  draft: quantity("angle", { min: -80, max: 80 })
    .prefault(0)
    .describe("Positive narrows it away from the sketch."),
};

function addExtrusion(
  planner: Planner,
  { sketch, symmetric, reverse, draft }: Values<z.ZodObject<typeof shared>>,
  length: number | undefined,
  how: { mode: Mode; endRole: "top" | "bottom" },
): void {
  expectOne({ symmetric, reverse }, "optional");
  const reach = length === undefined ? "through" : length / (symmetric ? 2 : 1);
  const goesForward = (how.endRole === "top") !== reverse;
  planner.addShape(
    {
      kind: "extrusion",
      sketch: planner.closedSketch(sketch),
      forward: symmetric || goesForward ? reach : 0,
      backward: symmetric || !goesForward ? reach : 0,
      draft,
      endRole: how.endRole,
    },
    how.mode,
  );
}

/** A sketch pushed out into a solid. */
export const extrude = defineOperation({
  op: "extrude",
  summary:
    "Pushes a sketch along its normal, out of the face it is on. Roles: top (the far end), bottom, side.",
  fields: { length: size.optional().describe("Give this or through."), ...shared, mode },
  example: [
    { id: "outline", op: "sketch", shapes: [{ type: "polygon", sides: 6, acrossFlats: 13 }] },
    { id: "nut", op: "extrude", sketch: "outline", length: 6.5 },
  ],
  plan(feature, planner) {
    const { length, through, mode } = feature;
    expectOne({ length, through });
    if (through && mode === "add") {
      throw invalid("An extrusion that adds cannot go through.", 'Give a length, or use "pocket".');
    }
    addExtrusion(planner, feature, length, { mode, endRole: "top" });
  },
});

/** A sketch cut into the body. */
export const pocket = defineOperation({
  op: "pocket",
  summary:
    "Cuts a sketch against its normal, into the face it is on. Roles: bottom (the floor), side.",
  fields: { depth: size.optional().describe("Give this or through."), ...shared },
  example: [
    BLOCK,
    ...sketchOperation.example.slice(1),
    { id: "recess", op: "pocket", sketch: "window", depth: 4 },
  ],
  plan(feature, planner) {
    expectOne({ depth: feature.depth, through: feature.through });
    addExtrusion(planner, feature, feature.depth, { mode: "cut", endRole: "bottom" });
  },
});

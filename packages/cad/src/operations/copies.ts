import * as z from "zod";
import { fields, identifier, oneOrMore } from "../design/fields.js";
import { angle, count, point, type Values } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { reflection, rotation, type Transform, translation } from "../geometry/transform.js";
import { along, type Vec3 } from "../geometry/vector.js";
import { at, axis, BLOCK, defineOperation, expectOne, frameOfPlane, plane } from "./operation.js";

const gridFields = fields({
  counts: z.array(count(1)).min(1).max(3),
  steps: z.array(point).min(1).max(3).describe("One vector for each count."),
});

const polarFields = fields({
  count: count(1),
  at: at("A point of the axis."),
  axis,
  angle: angle.prefault(360).describe("For part of a turn: from the first to the last."),
});

function gridCopies({ counts, steps }: Values<typeof gridFields>): Transform[] {
  const offsets = counts.reduce<Vec3[]>(
    (so, total, index) =>
      Array.from({ length: total }, (_, times) =>
        so.map((offset) => along(offset, steps[index] as Vec3, times)),
      ).flat(),
    [[0, 0, 0]],
  );
  return offsets.slice(1).map(translation);
}

function polarCopies({ count, at, axis, angle }: Values<typeof polarFields>): Transform[] {
  const gaps = Math.abs(Math.abs(angle) - 360) < 1e-9 ? count : count - 1;
  return Array.from({ length: count - 1 }, (_, index) =>
    rotation(at, axis, (angle * (index + 1)) / gaps),
  );
}

/** Copies of earlier features. */
export const pattern = defineOperation({
  op: "pattern",
  summary:
    "Repeats earlier features, patterns included. Counts include the original, and every copy must have an effect.",
  fields: {
    of: oneOrMore(identifier).describe("The features to repeat."),
    grid: gridFields.optional(),
    polar: polarFields.optional().describe("Turns right-handed about the axis."),
    offsets: z
      .array(point)
      .min(1)
      .optional()
      .describe("One copy at each offset from the original."),
  },
  example: [
    BLOCK,
    { id: "bolt", op: "hole", diameter: 4, at: [5, 5, 10] },
    {
      id: "bolts",
      op: "pattern",
      of: ["bolt"],
      grid: {
        counts: [2, 2],
        steps: [
          [30, 0, 0],
          [0, 20, 0],
        ],
      },
    },
  ],
  plan({ of, grid, polar, offsets }, planner) {
    expectOne({ grid, polar, offsets });
    if (grid) {
      if (grid.counts.length !== grid.steps.length) {
        throw invalid(
          "The grid's counts and steps differ in number.",
          "Give one step for each count.",
        );
      }
      planner.expectRoomFor(grid.counts.reduce((product, next) => product * next) - 1);
      planner.addCopies(of, gridCopies(grid));
    } else {
      planner.addCopies(of, polar ? polarCopies(polar) : (offsets ?? []).map(translation));
    }
  },
});

/** A mirror image. */
export const mirror = defineOperation({
  op: "mirror",
  summary: "Adds the mirror image of earlier features, or of the whole body.",
  fields: {
    of: oneOrMore(identifier).optional().describe("The features. Left out, the whole body."),
    plane,
    keep: z.boolean().default(true).describe("false flips the whole body instead of doubling it."),
  },
  example: [BLOCK, { id: "both", op: "mirror", plane: "yz" }],
  plan({ of, plane, keep }, planner) {
    const { origin, z: normal } = frameOfPlane(plane);
    const transform = reflection(origin, normal);
    if (of && !keep) {
      throw invalid('"keep": false flips a whole body.', 'Leave out "of" or "keep".');
    }
    if (of) planner.addCopies(of, [transform]);
    else if (!keep) planner.transform(transform);
    else planner.addShape({ kind: "body", body: planner.existingBody() }, "add", transform);
  },
});

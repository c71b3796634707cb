import * as z from "zod";
import { choice, identifier, oneOrMore } from "../design/fields.js";
import { angle, point, quantity, triple } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { frameOf } from "../geometry/frame.js";
import { rotation, scaling, translation } from "../geometry/transform.js";
import { scale as times } from "../geometry/vector.js";
import { at, axis, BLOCK, defineOperation, frameOfPlane, mode, plane } from "./operation.js";

/** A moved body. */
export const move = defineOperation({
  op: "move",
  summary: "Moves the whole body. Later features use the new position.",
  fields: { by: point },
  example: [BLOCK, { id: "lift", op: "move", by: [0, 0, 5] }],
  plan: ({ by }, planner) => planner.transform(translation(by)),
});

/** A turned body. */
export const rotate = defineOperation({
  op: "rotate",
  summary: "Turns the whole body, right-handed about an axis.",
  fields: { angle, axis, at: at("A point of the axis.") },
  example: [BLOCK, { id: "turn", op: "rotate", angle: 90, axis: "x" }],
  plan: ({ angle, axis, at }, planner) => planner.transform(rotation(at, axis, angle)),
});

const factor = quantity("number", { min: 1e-4, max: 1e4 });

/** A scaled body. */
export const scale = defineOperation({
  op: "scale",
  summary: "Scales the whole body, evenly or along each axis.",
  fields: { factor: z.union([factor, triple(factor)]), at: at("The point that stays put.") },
  example: [BLOCK, { id: "shrinkage", op: "scale", factor: 1.02 }],
  plan({ factor, at }, planner) {
    planner.transform(scaling(at, typeof factor === "number" ? [factor, factor, factor] : factor));
  },
});

/** A body parted at a plane. */
export const split = defineOperation({
  op: "split",
  summary: "Parts the body at a plane. Above is the side of the plane's normal.",
  fields: {
    plane,
    keep: choice("below", "above").default("below").describe("The side that stays in the body."),
    into: identifier.optional().describe("A new body for the other side, which is else dropped."),
  },
  example: [BLOCK, { id: "part", op: "split", plane: { at: [0, 0, 7], normal: "z" }, into: "lid" }],
  plan({ plane, keep, into }, planner) {
    const { origin, z: normal } = frameOfPlane(plane);
    const frame = frameOf(origin, times(normal, keep === "below" ? 1 : -1));
    planner.add({ type: "split", plane: frame, above: into });
    if (into) planner.bodies.create(into);
  },
});

/** One body joined to, cut from or intersected with another. */
export const boolean = defineOperation({
  op: "boolean",
  summary:
    "Adds other bodies to this one, cuts them from it or intersects them. Into a new body, it copies.",
  fields: {
    with: oneOrMore(identifier).describe("The other bodies."),
    mode,
    keep: z.boolean().default(false).describe("Whether they stay in the design."),
  },
  example: [
    BLOCK,
    { id: "ball", op: "sphere", diameter: 12, at: [20, 15, 10], body: "tool" },
    { id: "seat", op: "boolean", with: "tool", mode: "cut" },
  ],
  plan({ with: others, mode, keep }, planner) {
    for (const other of others) {
      if (planner.existingBody(other) === planner.body) {
        throw invalid(`"${other}" is the body that this feature changes.`, "Name another body.");
      }
      planner.addShape({ kind: "body", body: other }, mode);
      if (!keep) planner.removeBody(other);
    }
  },
});

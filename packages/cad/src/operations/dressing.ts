import * as z from "zod";
import { choice, oneOrMore } from "../design/fields.js";
import { size } from "../design/quantities.js";
import { edgeChoice, faceSelector } from "../selectors/schema.js";
import { BLOCK, defineOperation } from "./operation.js";

const edges = edgeChoice.describe("Of the body's sharp edges. Edges tangent to them follow.");

/** Rounded edges. */
export const fillet = defineOperation({
  op: "fillet",
  summary: "Rounds edges.",
  fields: { radius: size, edges },
  example: [
    BLOCK,
    { id: "corners", op: "fillet", radius: 3, edges: { parallelTo: "z", count: 4 } },
  ],
  plan({ radius, edges }, planner) {
    planner.add({ type: "fillet", radius, edges: edges.map(planner.bind) });
  },
});

/** Bevelled edges. */
export const chamfer = defineOperation({
  op: "chamfer",
  summary: "Bevels edges, by the same distance on both faces.",
  fields: { size, edges },
  example: [BLOCK, { id: "bevel", op: "chamfer", size: 1, edges: { of: "block", role: "top" } }],
  plan({ size, edges }, planner) {
    planner.add({ type: "chamfer", size, edges: edges.map(planner.bind) });
  },
});

/** A hollowed body. */
export const shell = defineOperation({
  op: "shell",
  summary: "Hollows the body, leaving walls. The faces it makes have the role inner or outer.",
  fields: {
    thickness: size,
    open: oneOrMore(faceSelector).optional().describe("Faces to remove. Left out, it is closed."),
    outward: z.boolean().default(false).describe("Builds the walls around the body instead."),
    join: choice("round", "sharp")
      .default("sharp")
      .describe("Where the new faces part at an edge."),
  },
  example: [BLOCK, { id: "hollow", op: "shell", thickness: 2, open: { facing: "z" } }],
  plan({ thickness, open = [], outward, join }, planner) {
    const signed = outward ? -thickness : thickness;
    planner.add({ type: "shell", thickness: signed, open: open.map(planner.bind), join });
  },
});

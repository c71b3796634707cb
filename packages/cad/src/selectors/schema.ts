import * as z from "zod";
import { choice, fields, identifier, oneOrMore } from "../design/fields.js";
import { count, direction, point, size, type Values } from "../design/quantities.js";
import { CURVES, SURFACES } from "../engine/topology.js";

const shared = {
  of: oneOrMore(identifier).optional().describe("Made by these features."),
  parallelTo: direction.optional().describe("A line, a plane or a cylinder's axis along this."),
  perpendicularTo: direction.optional().describe("Lying in a plane square to this."),
  diameter: size.optional().describe("A circle, cylinder, sphere or torus tube of this diameter."),
  within: fields({ min: point, max: point }).optional().describe("Wholly inside this box."),
  furthest: direction.optional().describe("Of those left, the ones furthest this way."),
  nearest: point.optional().describe("Of those left, the ones nearest to this point."),
  count: count(1).optional().describe("How many must match."),
};

/** Chooses faces by meaning. Every field narrows the choice. */
export const faceSelector = fields({
  role: identifier.optional().describe("Its part in its feature, such as top, bottom or side."),
  surface: choice(...SURFACES)
    .optional()
    .describe("The kind of surface."),
  facing: direction.optional().describe("A flat face with this outward normal."),
  largest: z.literal(true).optional().describe("Of those left, the ones with the most area."),
  concave: z.boolean().optional().describe("A hollow cylinder, sphere or torus, or a bulging one."),
  ...shared,
}).meta({ id: "faceSelector" });

/** Chooses edges by meaning. Every field narrows the choice. */
export const edgeSelector = fields({
  role: identifier.optional().describe("Bounding a face with this role, such as top."),
  curve: choice(...CURVES)
    .optional()
    .describe("The kind of curve."),
  corner: choice("convex", "concave", "smooth").optional().describe("How its faces meet."),
  on: faceSelector.optional().describe("Bounding one of these faces."),
  ...shared,
}).meta({ id: "edgeSelector" });

/** `"all"`, a selector, or several whose matches are joined. */
export const edgeChoice = z
  .union([z.literal("all"), oneOrMore(edgeSelector)], {
    error: ({ input }) =>
      input === undefined
        ? undefined
        : 'Edges are chosen by meaning, never by number.\nWrite "all", or a selector such as {"parallelTo": "z"}.',
  })
  .transform((edges): z.output<typeof edgeSelector>[] => (edges === "all" ? [{}] : edges));

/** A face selector with its expressions worked out. */
export type FaceSelector = Values<typeof faceSelector>;
/** An edge selector with its expressions worked out. */
export type EdgeSelector = Values<typeof edgeSelector>;

import * as z from "zod";
import { choice, fields, identifier, oneOf } from "../design/fields.js";
import {
  angle,
  coordinate,
  count,
  MAX_SHAPES,
  pair,
  point2,
  quantity,
  size,
  sizeOrZero,
  type Values,
} from "../design/quantities.js";
import { constraint } from "./constraints/schema.js";

function shapeOf<const Type extends string, Own extends z.ZodRawShape>(
  type: Type,
  description: string,
  own: Own,
) {
  return fields({
    type: z.literal(type),
    id: identifier.optional().describe("A name for constraints and messages."),
    construction: z.boolean().optional().describe("Only guides constraints; is not built."),
    ...own,
  }).describe(description);
}

const offset = coordinate.optional().describe("Grows the closed shape; negative shrinks it.");
const turn = angle.optional().describe("Turns it anticlockwise about `at` or `center`.");
const at = point2.optional().describe("The centre; [0, 0] if left out.");
const points = z.array(point2).max(MAX_SHAPES);

const segment = fields({
  to: point2.describe("Where the segment ends."),
  via: point2.optional().describe("Makes it an arc through this point."),
  through: points.min(1).optional().describe("Makes it a spline through these points."),
  radius: sizeOrZero.optional().describe("Rounds the corner at `to`."),
  chamfer: sizeOrZero.optional().describe("Cuts the corner at `to` back by this on each side."),
});

const shape = oneOf("type", [
  shapeOf("line", "A straight segment.", {
    from: point2.describe("Where it starts."),
    to: point2.describe("Where it ends."),
  }),
  shapeOf("arc", "Give from, to, via; or from, to, radius; or center, radius, start, end.", {
    from: point2.optional().describe("Where it starts."),
    to: point2.optional().describe("Where it ends."),
    via: point2.optional().describe("A point on the way."),
    radius: coordinate
      .optional()
      .describe("With `from` and `to`: the shorter arc, anticlockwise, or clockwise if negative."),
    center: point2.optional().describe("The centre."),
    start: angle.optional().describe("The angle from the X axis at which it starts."),
    end: angle.optional().describe("The angle at which it ends, going anticlockwise."),
  }),
  shapeOf("circle", "A circle.", { at, diameter: size.describe("The diameter."), offset }),
  shapeOf("ellipse", "An ellipse.", {
    at,
    size: pair(size).describe("The whole width and height."),
    angle: turn,
    offset,
  }),
  shapeOf("rectangle", "A rectangle, placed by `at` or by `center`.", {
    size: pair(size).describe("The width and height."),
    at: point2.optional().describe("The lowest corner; [0, 0] if left out."),
    center: point2.optional().describe("The centre, in place of `at`."),
    radius: sizeOrZero.optional().describe("Rounds the corners."),
    angle: turn,
    offset,
  }),
  shapeOf("slot", "A straight slot with round ends.", {
    from: point2.describe("The centre of one end's arc."),
    to: point2.describe("The centre of the other end's arc."),
    width: size.describe("The width."),
    offset,
  }),
  shapeOf("polygon", "Give points; or sides with diameter or acrossFlats.", {
    points: points.min(3).optional().describe("The corners, in order."),
    radius: sizeOrZero.optional().describe("Rounds every corner."),
    sides: count(3).optional().describe("The number of sides of a regular polygon."),
    at,
    diameter: size.optional().describe("The diameter of the circle through the corners."),
    acrossFlats: size.optional().describe("The diameter of the circle that touches the sides."),
    angle: angle.optional().describe("The direction of the first corner; along X if left out."),
    offset,
  }),
  shapeOf("path", "An outline or a sweep path of lines, arcs and splines.", {
    start: point2.describe("Where it starts."),
    segments: z.array(segment).min(1).max(MAX_SHAPES).describe("The pieces, in order."),
    closed: z.boolean().default(true).describe("Whether a line leads back to the start."),
    offset,
  }),
  shapeOf("spline", "A smooth curve through points.", {
    points: points.min(2).describe("The points it passes through, in order."),
    closed: z.boolean().optional().describe("Whether it runs smoothly back to the first point."),
    offset,
  }),
  shapeOf("file", "The curves of a DXF or SVG file.", {
    file: z.string().min(1).describe("The file's path."),
    units: choice("mm", "cm", "m", "in", "ft", "px")
      .optional()
      .describe("The file's unit, needed if it states none. There are 96 px to an inch."),
    layer: z.string().optional().describe("Takes only this DXF layer, or SVG layer or id."),
    at: point2.optional().describe("Where the file's origin goes."),
    scale: quantity("number", { min: 1e-6, max: 1e6 }).optional().describe("Enlarges it."),
    offset,
  }),
]);

/** The fields of a sketch, without its plane. */
export const sketchFields = {
  shapes: z
    .array(shape)
    .min(1)
    .max(MAX_SHAPES)
    .describe("Curves that meet are joined. A loop inside another is a hole."),
  constraints: z
    .array(constraint)
    .max(1000)
    .optional()
    .describe("Relations that move the shapes, whose coordinates are then a starting guess."),
  offset: coordinate.optional().describe("Grows every area by this much; negative shrinks it."),
  join: choice("round", "sharp")
    .optional()
    .describe("How offsets go around corners; round if left out."),
};

/** A sketch with its expressions worked out. */
export type Sketch = Values<z.ZodObject<typeof sketchFields>>;
/** One of a sketch's shapes, or with `Type` a shape of that kind. */
export type Shape<Type = string> = Extract<Values<typeof shape>, { type: Type }>;

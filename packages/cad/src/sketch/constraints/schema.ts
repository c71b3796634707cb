import * as z from "zod";
import { fields, identifier, oneOf, oneOrMore } from "../../design/fields.js";
import {
  angle,
  coordinate,
  point2,
  size,
  sizeOrZero,
  type Values,
} from "../../design/quantities.js";

const reference = z.string().meta({
  id: "sketchPart",
  description:
    'A shape\'s id; "id.from", "id.to", "id.center", "id.corner1", "id.side1"; a rectangle\'s ' +
    '"id.bottom", "id.right", "id.top", "id.left"; or "origin", "xAxis", "yAxis".',
});

function relation<const Type extends string, Own extends z.ZodRawShape>(
  type: Type,
  takes: string,
  own: Own,
) {
  return fields({
    type: z.literal(type),
    id: identifier.optional().describe("A name for messages."),
    of: oneOrMore(reference).describe(takes),
    ...own,
  });
}

const signed = { value: coordinate.describe("The second's coordinate less the first's.") };
const SPAN = "Two points, a line's ends, or one point from the origin.";

/** A relation between parts of a sketch. */
export const constraint = oneOf("type", [
  relation("coincident", "Two points.", {}),
  relation("horizontal", "Lines, or two points.", {}),
  relation("vertical", "Lines, or two points.", {}),
  relation("parallel", "Two or more lines.", {}),
  relation("perpendicular", "Two lines, or a line and an arc or circle.", {}),
  relation("tangent", "Two lines, arcs or circles.", {}),
  relation("equal", "Two or more lines, or two or more arcs and circles.", {}),
  relation("concentric", "Two or more arcs or circles.", {}),
  relation("on", "A point, and a line, arc or circle, which is taken as endless.", {}),
  relation("midpoint", "A point and a line.", {}),
  relation("symmetric", "Two points, then the line or point that they mirror in.", {}),
  relation("fixed", "Points, lines, arcs or circles, which stay as written.", {
    at: point2.optional().describe("Where to hold a point instead."),
  }),
  relation("distance", "A line, for its length; or two points, lines, arcs or circles.", {
    value: sizeOrZero.describe(
      "The distance; for two lines, from the second's start to the first.",
    ),
  }),
  relation("distanceX", SPAN, signed),
  relation("distanceY", SPAN, signed),
  relation("angle", "A line, from the X axis; or two lines.", {
    value: angle.describe("For lines that share an end, the angle inside that corner."),
  }),
  relation("radius", "Arcs or circles.", { value: size.describe("The radius.") }),
  relation("diameter", "Arcs or circles.", { value: size.describe("The diameter.") }),
]);

/** A constraint with its expressions worked out, or with `Type` one of that kind. */
export type Constraint<Type = string> = Extract<Values<typeof constraint>, { type: Type }>;

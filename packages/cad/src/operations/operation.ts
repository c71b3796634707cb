import * as z from "zod";
import { choice, fields, identifier } from "../design/fields.js";
import type { Planner } from "../design/planner.js";
import { direction, point, type Values } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { type Frame, frameOf } from "../geometry/frame.js";
import { isParallel, type Vec3 } from "../geometry/vector.js";

function schemaOf<Name extends string, Shape extends z.ZodRawShape>(op: Name, shape: Shape) {
  return fields({ id: identifier, op: z.literal(op), body: identifier.optional(), ...shape });
}

type SchemaOf<Name extends string, Shape extends z.ZodRawShape> = ReturnType<
  typeof schemaOf<Name, Shape>
>;

/** A kind of feature: its fields, and the steps that it comes to. */
export interface Operation<Schema extends z.ZodObject = z.ZodObject> {
  op: string;
  schema: Schema;
  /** Features that show it, the last of them of this kind. Tests build each one. */
  example: Record<string, unknown>[];
  /** For a recipe: the fields that it hands on as plain numbers, without their expressions. */
  bakes?: readonly string[];
  /** `written` is the feature as the document has it, with its expressions. */
  plan(feature: Values<Schema>, planner: Planner, written: z.input<Schema>): void | Promise<void>;
}

/** Defines an operation. Its schema also gives its types, its help and its builder method. */
export function defineOperation<const Name extends string, Shape extends z.ZodRawShape>(
  definition: {
    op: Name;
    summary: string;
    fields: Shape;
  } & Pick<Operation<SchemaOf<Name, Shape>>, "example" | "bakes" | "plan">,
): Operation<SchemaOf<Name, Shape>> {
  const { op, summary, example, bakes, plan } = definition;
  return { op, example, bakes, plan, schema: schemaOf(op, definition.fields).describe(summary) };
}

/** The `mode` of a feature that makes a shape. */
export const mode = choice("add", "cut", "intersect").default("add");

/** An `at` that defaults to the origin. */
export const at = (meaning: string) => point.prefault([0, 0, 0]).describe(meaning);

/** An `axis` that defaults to +Z. */
export const axis = direction.prefault([0, 0, 1]);

const NORMALS: Record<string, Vec3> = { xy: [0, 0, 1], xz: [0, -1, 0], yz: [1, 0, 0] };

/** A plane, by name or by a point and a normal. */
export const plane = z
  .union([
    z
      .string()
      .regex(
        /^(xy|xz|yz|XY|XZ|YZ)$/,
        'This is not a plane.\nWrite "xy", "xz", "yz" or {at, normal}.',
      ),
    fields({ at: at("A point of it."), normal: direction, x: direction.optional() }),
  ])
  .meta({
    id: "plane",
    description: '"xy" (normal +Z), "xz" (normal -Y), "yz" (normal +X), or {at, normal, x?}.',
  });

/** The frame of a plane. */
export function frameOfPlane(given: Values<typeof plane>): Frame {
  if (typeof given === "string") return frameOf([0, 0, 0], NORMALS[given.toLowerCase()] as Vec3);
  if (given.x && isParallel(given.x, given.normal)) {
    throw invalid("The plane's x runs along its normal.", "Give an x that lies in the plane.");
  }
  return frameOf(given.at, given.normal, given.x);
}

/** Throws unless one of the fields is given, or at most one when they are `optional`. */
export function expectOne(given: Record<string, unknown>, optional?: "optional"): void {
  const quoted = (names: string[]) => names.map((name) => `"${name}"`);
  const names = Object.keys(given);
  const present = names.filter((name) => given[name] !== undefined && given[name] !== false);
  if (present.length > 1) {
    throw invalid(`${quoted(present).join(" and ")} exclude each other.`, "Keep one of them.");
  }
  if (present.length === 0 && !optional) {
    throw invalid(`It needs ${quoted(names).join(" or ")}.`, "Add one of them.");
  }
}

/** The block that most examples start from. */
export const BLOCK = { id: "block", op: "box", size: [40, 30, 10] };

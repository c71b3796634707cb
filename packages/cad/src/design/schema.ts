import * as z from "zod";
import { operations } from "../operations/index.js";
import { checks } from "../requirements/index.js";
import { MATERIALS } from "../standards/materials.js";
import { fields, identifier, oneOf } from "./fields.js";
import { designName, parameterValues } from "./names.js";
import { MAX_SHAPES, quantity } from "./quantities.js";

/** The version of the design format that this release writes. */
export const DESIGN_FORMAT = 1;

type Schemas<Table extends readonly { schema: unknown }[]> = {
  [Index in keyof Table]: Table[Index]["schema"];
};

function schemasOf<Table extends readonly { schema: z.ZodObject }[]>(table: Table) {
  return table.map(({ schema }) => schema) as unknown as Schemas<Table>;
}

/** Any one feature. */
export const featureSchema = oneOf("op", schemasOf(operations));

/** Any one requirement. */
export const requirementSchema = oneOf("check", schemasOf(checks));

/** What may be said about a body besides its shape. */
export const bodySchema = fields({
  color: z
    .string()
    .regex(/^#[\da-fA-F]{6}$/, 'This is not a colour.\nWrite "#rrggbb".')
    .optional()
    .describe('As "#rrggbb".'),
  layer: identifier.optional(),
  material: identifier.optional().describe(`Any name. Known densities: ${MATERIALS.join(", ")}.`),
  density: quantity("number", { min: 1e-3, max: 30 }).optional().describe("In g/cm³."),
});

const remark = z.union([z.string().min(1).max(2000), z.number().transform(String)]);

/** A choice that the request left open. */
export const assumptionSchema = fields({
  topic: remark.describe("What was open, such as the wall thickness."),
  chose: remark,
  over: remark.optional().describe("What else it could have been."),
  reason: remark.optional(),
});

/** The design document. Its types, its validation and its reference all come from here. */
export const designSchema = fields({
  $schema: z.string().optional(),
  format: z
    .literal(DESIGN_FORMAT, {
      error: `This release reads format ${DESIGN_FORMAT}.\nWrite the number 1, or upgrade datumkit for a newer file.`,
    })
    .default(DESIGN_FORMAT),
  name: designName.describe("One path segment, which names its files."),
  description: z.string().max(10_000).optional(),
  parameters: parameterValues.default({}).describe("Numbers or expressions, by name."),
  bodies: z.record(identifier, bodySchema).default({}).describe("By the body's name."),
  features: z
    .array(featureSchema)
    .min(1, "A design has no features.\nAdd one, such as a box.")
    .max(MAX_SHAPES, `There are over ${MAX_SHAPES} features.\nSplit the design.`)
    .describe('Applied in order, each to its "body" (default "main").'),
  requirements: z.array(requirementSchema).max(MAX_SHAPES).default([]),
  assumptions: z
    .array(assumptionSchema)
    .max(100)
    .default([])
    .describe("Choices that the request left open."),
  cam: z.looseObject({}).optional().describe("How it is milled: a job, as in docs/cam.md."),
});

/** A design that adds to bodies which exist, and so may have no feature. */
export const additionSchema = designSchema.extend({
  features: z.array(featureSchema).max(MAX_SHAPES).default([]),
});

/** A design as it is written. */
export type Design = z.input<typeof designSchema>;
/** A feature as it is written. */
export type Feature = z.input<typeof featureSchema>;
/** A requirement as it is written. */
export type Requirement = z.input<typeof requirementSchema>;

/** An assumption, as it is shown. */
export type Assumption = z.output<typeof assumptionSchema>;

/** The JSON Schema of a design, for editors and other validators. */
export function designJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(designSchema, { io: "input" });
}

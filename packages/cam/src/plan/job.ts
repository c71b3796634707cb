import {
  choice,
  fields,
  identifier,
  oneOf,
  point,
  quantity,
  size,
  sizeOrZero,
  triple,
  type Values,
} from "@datumkit/cad/toolkit";
import * as z from "zod";
import { DIALECTS } from "../gcode/codes.js";
import { between } from "../library/schema.js";

/** The sides of a design that can face the spindle. */
export const SIDES = ["z", "-z", "y", "-y", "x", "-x"] as const;
/** The design's axis that points at the spindle. */
export type Side = (typeof SIDES)[number];

const side = choice(...SIDES);
const entry = z.union([identifier, z.looseObject({})]);
const step = quantity("length", { min: 0.01, max: 1000 });

const common = {
  id: identifier,
  tool: identifier.optional(),
  rpm: between(1, 1e5).optional(),
  feed: between(1, 1e5).optional(),
  plunge: between(1, 1e5).optional(),
};
const features = z.array(identifier).min(1).optional();
const milling = {
  stepDown: step.optional(),
  direction: choice("climb", "conventional").optional(),
  rampAngle: between(0.5, 30).optional(),
};
const allowance = quantity("length", { min: 0, max: 5 }).optional();
const finish = z.boolean().optional();
// Rings that are further apart than the tool's radius leave ridges in corners.
const stepover = between(5, 50).optional();
const clearing = { features, ...milling, stepover, entry: choice("helix", "ramp").optional() };
const tabCount = z.int().min(0).max(100);
const tabs = fields({
  count: tabCount.optional(),
  width: size.optional(),
  height: size.optional(),
});
const operation = <const Name extends string, Shape extends z.ZodRawShape>(
  op: Name,
  shape: Shape,
) => fields({ op: z.literal(op), ...common, ...shape });

/** Any one operation. */
export const operationSchema = oneOf("op", [
  operation("face", { stepDown: milling.stepDown, stepover: between(5, 95).optional() }),
  operation("pocket", { ...clearing, allowance, finish }),
  operation("rest", clearing),
  operation("bore", { features, ...milling, stepover, allowance, finish }),
  operation("drill", { features, peck: quantity("length", { min: 0, max: 1000 }).optional() }),
  operation("countersink", { features }),
  operation("profile", {
    ...milling,
    allowance,
    finish,
    tabs: z
      .union([tabCount.transform((count): z.output<typeof tabs> => ({ count })), tabs])
      .optional(),
  }),
]);

/** How a part is milled in one set-up. */
export const jobSchema = fields({
  format: z.literal(1).default(1),
  top: side.optional(),
  after: z.array(side).max(5).default([]),
  body: identifier.optional(),
  material: entry.optional(),
  machine: entry.optional(),
  tools: z.array(entry).min(1).max(999).optional(),
  stock: fields({
    size: triple(size).optional(),
    margin: sizeOrZero.optional(),
    above: sizeOrZero.optional(),
    below: sizeOrZero.optional(),
    spoilboard: sizeOrZero.prefault(5),
  }).prefault({}),
  origin: z.union([choice("corner", "center", "design"), point]).default("corner"),
  workOffset: z.int().min(54).max(59).default(54),
  clearance: quantity("length", { min: 1, max: 500 }).prefault(5),
  post: choice(...DIALECTS).optional(),
  units: choice("mm", "in").default("mm"),
  terrace: quantity("length", { min: 0.05, max: 1000 }).optional(),
  resolution: quantity("length", { min: 0.01, max: 1 }).optional(),
  operations: z.array(operationSchema).min(1).max(1000).optional(),
});

/** A job as it is written. What it leaves out is chosen. */
export type Job = z.input<typeof jobSchema>;
/** A job with its expressions worked out. */
export type JobValues = Values<typeof jobSchema>;
/** An operation with its expressions worked out. */
export type Operation = Values<typeof operationSchema>;
/** The operations of some kinds. */
export type OperationOf<Kind extends Operation["op"]> = Extract<Operation, { op: Kind }>;

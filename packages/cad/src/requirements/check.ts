import type { WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Built } from "../build.js";
import { fields, identifier } from "../design/fields.js";
import type { Plan } from "../design/plan.js";
import { sizeOrZero, type Values } from "../design/quantities.js";
import type { BodyReport } from "../engine/engine.js";
import type { Step } from "../engine/steps.js";
import type { Vec3 } from "../geometry/vector.js";
import { rounded } from "../wording.js";

/** `unverified` means that nothing was measured that could tell. It is never a pass. */
export type Verdict = "pass" | "fail" | "unverified";

/** What a check found. */
export interface Finding {
  verdict: Verdict;
  /** What was expected and what was measured, in words. */
  message: string;
  measured?: unknown;
  /** Some points at which it fails. */
  where?: Vec3[];
}

/** What a check measures. */
export interface Subject extends Pick<Built, "plan" | "part" | "engine"> {
  /** The steps of the solid that the requirement brings with it, if it has one. */
  given: Step[];
  /** The body that the requirement names, or all of them. */
  bodies: readonly BodyReport[];
  work: WorkOptions;
}

function schemaOf<Name extends string, Shape extends z.ZodRawShape>(check: Name, shape: Shape) {
  const body = identifier.optional().describe("Left out, all bodies together.");
  return fields({ check: z.literal(check), ...shape, body });
}

/** A kind of requirement: its fields, and how to measure it. */
export interface Check<Schema extends z.ZodObject = z.ZodObject> {
  check: string;
  schema: Schema;
  /** Holds for a 40 × 30 × 10 block with a Ø6 hole through its middle and, if it needs two bodies, a Ø5 pin in that. */
  example: Record<string, unknown>;
  /** Throws if its fields do not go together. */
  validate?(requirement: Values<Schema>): void;
  /** The feature, without an id, that makes a solid to check against. */
  solid?(written: z.input<Schema>): object;
  /** What else in the design decides what it asks for. To change that is to change the requirement. */
  basis?(requirement: Values<Schema>, plan: Pick<Plan, "bodies">): unknown;
  run(requirement: Values<Schema>, subject: Subject): Finding | Promise<Finding>;
}

/** Defines a check. Its schema also gives its types and its help. */
export function defineCheck<const Name extends string, Shape extends z.ZodRawShape>(
  definition: { check: Name; summary: string; fields: Shape } & Pick<
    Check<ReturnType<typeof schemaOf<Name, Shape>>>,
    "example" | "run" | "validate" | "solid" | "basis"
  >,
): Check<ReturnType<typeof schemaOf<Name, Shape>>> {
  const { summary, fields: own, ...rest } = definition;
  return { ...rest, schema: schemaOf(rest.check, own).describe(summary) };
}

/** How far a length may be off unless something says otherwise, in millimetres. */
export const DEFAULT_TOLERANCE = 0.01;

/** How far a length may be off. */
export const tolerance = sizeOrZero
  .prefault(DEFAULT_TOLERANCE)
  .describe("In millimetres, either way.");

/** Whether a figure is within a tolerance, allowing for floating point. */
export function isWithin(measured: number, expected: number, tolerance: number): boolean {
  return Math.abs(measured - expected) <= tolerance + 1e-9 * Math.max(1000, Math.abs(expected));
}

/** The same for a figure that may be off by `doubt`. It gives nothing if that leaves it open. */
export function isSurelyWithin(
  measured: number,
  expected: number,
  tolerance: number,
  doubt = 0,
): boolean | undefined {
  if (isWithin(measured, expected, tolerance - doubt)) return true;
  return isWithin(measured, expected, tolerance + doubt) ? undefined : false;
}

/** Whether all hold. It gives nothing if none fails and some are open. */
export function allHold(each: readonly (boolean | undefined)[]): boolean | undefined {
  if (each.includes(false)) return false;
  return each.includes(undefined) ? undefined : true;
}

/** A finding of what was expected and what was measured. It is unverified if `holds` is open. */
export function finding(
  holds: boolean | undefined,
  expected: string,
  found: string,
  measured: unknown,
  where: Vec3[] = [],
): Finding {
  const message = `Expected ${expected}; ${found}.`;
  if (holds) return { verdict: "pass", message, measured };
  if (holds === undefined)
    return { ...unverified(`${message} That is sampled, and too coarse to tell.`), measured };
  return {
    verdict: "fail",
    message,
    measured,
    ...(where.length > 0 && { where: rounded(where.slice(0, 10)) }),
  };
}

/** The finding of a check that could not tell. */
export function unverified(reason: string): Finding {
  return { verdict: "unverified", message: reason };
}

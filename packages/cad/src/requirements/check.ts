import type { WorkOptions } from "@datumkit/core";
import * as z from "zod";
import { fields, identifier } from "../design/fields.js";
import { sizeOrZero, type Values } from "../design/quantities.js";
import type { BodyReport, Part } from "../engine/engine.js";

/** `unverified` means that nothing was measured that could tell. It is never a pass. */
export type Verdict = "pass" | "fail" | "unverified";

/** What a check found. */
export interface Finding {
  verdict: Verdict;
  /** What was expected and what was measured, in words. */
  message: string;
  measured?: unknown;
}

/** What a check measures. */
export interface Subject {
  part: Part;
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
  /** Holds for a 40 × 30 × 10 block at the origin with a Ø6 hole through its middle. */
  example: Record<string, unknown>;
  run(requirement: Values<Schema>, subject: Subject): Finding | Promise<Finding>;
}

/** Defines a check. Its schema also gives its types and its help. */
export function defineCheck<const Name extends string, Shape extends z.ZodRawShape>(
  definition: { check: Name; summary: string; fields: Shape } & Pick<
    Check<ReturnType<typeof schemaOf<Name, Shape>>>,
    "example" | "run"
  >,
): Check<ReturnType<typeof schemaOf<Name, Shape>>> {
  const { check, summary, example, run } = definition;
  return { check, example, run, schema: schemaOf(check, definition.fields).describe(summary) };
}

/** How far a length may be off. */
export const tolerance = sizeOrZero.prefault(0.01).describe("In millimetres, either way.");

/** Whether a figure is within a tolerance, allowing for floating point. */
export function isWithin(measured: number, expected: number, tolerance: number): boolean {
  return Math.abs(measured - expected) <= tolerance + 1e-9 * Math.max(1000, Math.abs(expected));
}

/** A finding of what was expected and what was measured. */
export function finding(
  holds: boolean,
  expected: string,
  found: string,
  measured: unknown,
): Finding {
  return { verdict: holds ? "pass" : "fail", message: `Expected ${expected}; ${found}.`, measured };
}

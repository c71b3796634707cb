import * as z from "zod";

const number = z.number();
const triple = z.tuple([number, number, number]);
const length = number.positive().nullable();
const requirements = z.array(z.looseObject({ check: z.string() }));

const raySchema = z
  .strictObject({
    /** In fractions of the box, from its low corner. */
    from: triple,
    direction: z.enum(["x", "y", "z", "-x", "-y", "-z"]),
    /** How many separate stretches of material it meets. 0 is a miss. */
    stretches: z.int().min(0).optional(),
    /** The length of the first, in millimetres. */
    first: number.positive().optional(),
  })
  .refine(
    ({ stretches, first }) => (stretches === undefined) !== (first === undefined),
    "Give stretches or first",
  );

/** What must be true of a result. It is stated from the request, and the agent never sees it. */
export const truthSchema = z.strictObject({
  /** `free` parts may be turned and moved, `oriented` ones moved, and `fixed` ones neither. */
  placement: z.enum(["free", "oriented", "fixed"]).default("free"),
  /** The point of the box, in fractions of it, from which requirements are measured. */
  origin: triple.default([0, 0, 0]),
  size: z.tuple([length, length, length]).optional(),
  /** The box's lengths in any unit, for a request that gives no scale. */
  proportions: triple.optional(),
  /** They may read the box's lengths as `boxX`, `boxY` and `boxZ`. */
  requirements: requirements.default([]),
  /** Readings of the request, of which one must hold. */
  either: z.array(requirements.min(1)).default([]),
  rays: z.array(raySchema).default([]),
  /** Numbers that the reply must give. */
  figures: z.array(number).default([]),
  /** Pairs of numbers that one declared assumption must name together. */
  conflicts: z.array(z.tuple([number, number])).default([]),
  /** The least number of declared assumptions. */
  assumptions: z.int().min(0).default(0),
});

/** What must be true of a result. */
export type Truth = z.output<typeof truthSchema>;

/** The result of one check. What could not be measured has not passed. */
export interface Check {
  check: string;
  passed: boolean;
  message: string;
}

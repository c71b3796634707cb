import type { ScriptedReply } from "@datumkit/core/testing";

/** A call of a tool. */
export interface Call {
  name: string;
  input: object;
}

/** What a tool or a turn answered, as JSON. */
export type Answer = Record<string, unknown>;

/** One use of a feature. */
export interface Job {
  /** What has to exist first. It is not timed. */
  before?: Call[];
  /** The calls that are timed, or what a scripted model says in the turn that is. */
  work: Call[] | { replies: ScriptedReply[] };
  /** What the last answer must hold. Numbers may be off by `drift` of themselves. */
  expected: object;
  drift?: number;
}

/** Something that users do, at any size. */
export interface Feature {
  /** Its usual size, in words. */
  usual: string;
  /** `scale` is 1 or 10. Each `round` has its own name and dimensions, so no cache answers it. */
  job(given: { name: string; scale: number; round: number }): Job;
  pack?: string;
  engine?: "freecad" | "brlcad";
  /** Starting the process is part of what is timed. */
  isCold?: boolean;
}

/** Where an answer differs from what is expected of it, if anywhere. */
export function mismatchOf(found: unknown, expected: unknown, drift = 1e-5): string | undefined {
  if (typeof expected === "object" && expected !== null) {
    for (const [key, value] of Object.entries(expected)) {
      const mismatch = mismatchOf((found as Answer | undefined)?.[key], value, drift);
      if (mismatch) return `.${key}${mismatch}`;
    }
    return undefined;
  }
  const isClose =
    typeof expected === "number" && Math.abs(Number(found) - expected) <= drift * expected;
  return isClose || found === expected ? undefined : ` is ${found}, not ${expected}`;
}

import type { Assumption, Engine } from "@datumkit/cad";
import { checkGeometry } from "./geometry.js";
import type { Check, Truth } from "./truth.js";
import { checkWords } from "./words.js";

/** All that a score depends on. The design's own requirements and the judge are not part of it. */
export interface Evidence {
  /** Why nothing was delivered, if so. */
  problems: string[];
  step?: Uint8Array;
  reply: string;
  assumptions: Assumption[];
}

/** Runs every check of a case. It passes only if they all do. */
export async function score(truth: Truth, evidence: Evidence, engine: Engine): Promise<Check[]> {
  const { problems, step, reply, assumptions } = evidence;
  if (!step) {
    const message = ["No STEP file was delivered.", ...problems].join(" ");
    return [{ check: "delivered", passed: false, message }];
  }
  return [...(await checkGeometry(truth, step, engine)), ...checkWords(truth, reply, assumptions)];
}

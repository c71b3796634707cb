import { type Random, seededRandom } from "@datumkit/core/testing";
import { mutated } from "./mutate.js";

/** Which cases of a target to run. */
export interface Job {
  target: string;
  seed: number;
  cases: number;
  /** Further folders of samples. */
  folders?: string[];
}

/** What the worker is given. It keeps the number of its case and a count of those accepted in `progress`. */
export interface WorkerData {
  job: Job;
  progress: Int32Array;
}

/** The places in `progress`. */
export const [CASE, ACCEPTED] = [0, 1];

/** A case depends on its seed and number alone. The first ones are the samples as they are. */
export function caseOf(
  samples: readonly Buffer[],
  seed: number,
  index: number,
): { bytes: Buffer; random: Random } {
  const random = seededRandom(seededRandom(seed).integer(0, 2 ** 30) + index);
  return { bytes: samples[index] ?? mutated(samples, random), random };
}

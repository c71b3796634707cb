import type { Check } from "./check.js";
import { clearanceCheck, interferenceCheck } from "./fit.js";
import { holesCheck } from "./holes.js";
import { matchesCheck, symmetryCheck } from "./likeness.js";
import { pointsCheck, rayCheck, wallCheck } from "./material.js";
import { massCheck, positionCheck, sizeCheck, solidsCheck, volumeCheck } from "./overall.js";
import { angleCheck, distanceCheck, facesCheck } from "./relations.js";
import { envelopeCheck, keepInCheck, keepOutCheck } from "./zones.js";

/** Every kind of requirement, in the order of the reference. */
export const checks = [
  sizeCheck,
  positionCheck,
  volumeCheck,
  massCheck,
  solidsCheck,
  holesCheck,
  facesCheck,
  distanceCheck,
  angleCheck,
  rayCheck,
  pointsCheck,
  wallCheck,
  keepOutCheck,
  keepInCheck,
  envelopeCheck,
  interferenceCheck,
  clearanceCheck,
  symmetryCheck,
  matchesCheck,
] as const;

const table = new Map((checks as readonly Check[]).map((entry) => [entry.check, entry]));

/** The check of a valid requirement. */
export function checkOf({ check }: { check: string }): Check {
  return table.get(check) as Check;
}

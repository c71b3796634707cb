import { holesCheck } from "./holes.js";
import { sizeCheck, solidsCheck, volumeCheck } from "./overall.js";

/** Every kind of requirement, in the order of the reference. */
export const checks = [sizeCheck, volumeCheck, solidsCheck, holesCheck] as const;

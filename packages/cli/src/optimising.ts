import { setFlagsFromString } from "node:v8";

const AFTER_MS = 6000;

/**
 * Keeps V8 from optimising the kernel until a command has proved long. Optimising its STEP reader
 * alone takes over a second, which a short command gains nothing from and must wait for to exit.
 */
export function postponeOptimising(): void {
  // The kernel's 23 MB are known to be valid, and a command runs few of them.
  setFlagsFromString("--wasm-lazy-validation");
  // Only the function of this number may be optimised, and there is none.
  setFlagsFromString("--wasm-tier-up-filter=999999");
  setTimeout(() => setFlagsFromString("--wasm-tier-up-filter=-1"), AFTER_MS).unref();
}

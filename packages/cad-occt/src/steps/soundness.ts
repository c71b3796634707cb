import { Fault, fault, placed, show } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { crossingOf } from "../body/crossing.js";
import { isKernelException } from "../kernel/load.js";
import type { Scope } from "../kernel/scope.js";

/** What to try when the kernel fails and nothing more is known. */
export const GENERAL_HINT =
  "Check its dimensions against the body. Faces that only graze each other should overlap or part by 0.01 mm or more.";

/** A fault of the kernel's, as opposed to a clear mistake in the design. */
export function kernelFault(problem: string, hint = GENERAL_HINT): Fault {
  return fault("kernel-failed", problem, hint);
}

export function isKernelFault(error: unknown): boolean {
  const isOwn = error instanceof Fault && error.diagnostics[0]?.code === "kernel-failed";
  return isOwn || isKernelException(error);
}

/** Gives a feature's name to what was thrown while it was built. */
export function blame(error: unknown, feature: string, hint?: string): unknown {
  const known = isKernelException(error)
    ? kernelFault("The kernel could not build it.", hint)
    : error;
  return placed(known, { feature });
}

/** Throws if an operation has spoilt a valid body. A file that came in broken is blamed instead. */
export function expectValid(before: Body | undefined, after: Body, hint?: string): void {
  if (before?.isValid === false || (after.solids.length > 0 && after.isValid)) return;
  throw kernelFault("It does not give a valid solid.", hint);
}

/** Throws if a face that the feature made passes through another face of the body. */
export function expectNoCrossing(scope: Scope, body: Body, feature: string, hint: string): void {
  const made = body.faces.filter(({ origins }) => origins.some((one) => one.feature === feature));
  const point = crossingOf(scope, body, made);
  if (point)
    throw fault("self-crossing", `It passes through another face at ${show(point)}.`, hint);
}

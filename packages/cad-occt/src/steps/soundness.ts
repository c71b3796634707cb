import { crossingFault, Fault, kernelFault, placed } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { crossingOf } from "../body/crossing.js";
import { isKernelException } from "../kernel/load.js";
import type { Scope } from "../kernel/scope.js";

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

/** Throws if a face that the feature made passes through another face of the body. */
export function expectNoCrossing(scope: Scope, body: Body, feature: string, hint: string): void {
  const made = body.faces.filter(({ origins }) => origins.some((one) => one.feature === feature));
  const point = crossingOf(scope, body, made);
  if (point) throw crossingFault(point, hint);
}

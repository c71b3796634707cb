import type { Step } from "./steps.js";

// A file's bytes and a mesh come with their hash.
const withoutBulk = (key: string, value: unknown) =>
  key === "bytes" || key === "mesh" ? undefined : value;
const hasBulk = (step: Step) =>
  step.type === "shape" && ["step", "mesh", "part", "document"].includes(step.shape.kind);

/** A text that is the same for steps that build the same. */
export function stepsAsText(steps: readonly Step[]): string {
  return JSON.stringify(steps, steps.some(hasBulk) ? withoutBulk : undefined);
}

import { frameOf, toWorld } from "../geometry/frame.js";
import { compose, rotation } from "../geometry/transform.js";
import { radians, unit } from "../geometry/vector.js";
import type { Step } from "./steps.js";

/** The turns, in degrees, that are tried when a kernel goes wrong with the seams where they are. */
export const SEAM_TURNS = [37, 113, 201];

/**
 * Steps that make the same solids, with the seams and poles of their round shapes elsewhere. Round
 * numbers put those exactly where faces touch, which is where kernels and STEP readers go wrong.
 */
export function withSeamsTurned(steps: readonly Step[], degrees: number): Step[] {
  return steps.map((step, index) => {
    if (step.type !== "shape") return step;
    const { shape } = step;
    const angle = degrees + 11 * (index % 7);
    if (shape.kind === "part")
      return { ...step, shape: { ...shape, steps: withSeamsTurned(shape.steps, degrees) } };
    if (shape.kind === "hole") {
      const seam = toWorld(frameOf([0, 0, 0], shape.axis), [
        Math.cos(radians(angle)),
        Math.sin(radians(angle)),
      ]);
      return { ...step, shape: { ...shape, seam } };
    }
    if (shape.kind !== "cone" && shape.kind !== "torus" && shape.kind !== "sphere") return step;
    const turn = rotation(shape.at, shape.kind === "sphere" ? unit([3, 5, 2]) : shape.axis, angle);
    return {
      ...step,
      placements: step.placements.map((placement) => ({
        ...placement,
        transform: compose(turn, placement.transform),
      })),
    };
  });
}

import type { BrepBody } from "../brep/body.js";
import type { BrepEdge } from "../brep/edge.js";
import { type Fault, fault } from "../diagnostic.js";
import type { Mode, StepOf } from "../engine/steps.js";
import type { Origin } from "../engine/topology.js";
import { type Bounds, centerOf, sizeOf } from "../geometry/bounds.js";
import { sumOf } from "../geometry/groups.js";
import type { Vec3 } from "../geometry/vector.js";
import { show } from "../wording.js";

/** One use of a feature's shape, and a box round it. */
export interface Use {
  origin: Origin;
  bounds: Bounds;
}

/** What to try when the kernel fails and nothing more is known. */
export const GENERAL_HINT =
  "Check its dimensions against the body. Faces that only graze each other should overlap or part by 0.01 mm or more.";

/** What to try when a shape folds over itself. */
export const FOLD_HINT =
  "Ease its bends, draft or twist, so that its sides do not run into each other.";

/** What to try when a shell fails. */
export const SHELL_HINT =
  "Keep the thickness under half the body's narrowest width and under every fillet's radius, or shell before rounding.";

/** What to try when a fillet or chamfer of that size fails. */
export const blendHint = (amount: number) =>
  `${show(amount)} may not fit: it must be under half the width of the faces and walls beside each edge. Use less, or choose fewer edges. A full round end is an arc in a sketch, or a cylinder.`;

/** A fault of the kernel's, as opposed to a clear mistake in the design. */
export function kernelFault(problem: string, hint = GENERAL_HINT): Fault {
  return fault("kernel-failed", problem, hint);
}

/** Throws if an operation has spoilt a valid body. A file that came in broken is blamed instead. */
export function expectValid(before: BrepBody | undefined, after: BrepBody, hint?: string): void {
  if (before?.isValid === false || (after.solids.length > 0 && after.isValid)) return;
  throw kernelFault("It does not give a valid solid.", hint);
}

/** Throws unless a fillet or chamfer has given a sound body in which those edges are gone. */
export function expectBlended(
  before: BrepBody,
  after: BrepBody,
  edges: readonly BrepEdge[],
  hint: string,
): void {
  expectValid(before, after, hint);
  const left = after.edges;
  const missed = edges.find((edge) => left.has(edge));
  if (missed)
    throw fault("no-effect", `The edge at ${show(missed.curve.middle)} is unchanged.`, hint);
  // The kernel drops a cavity that no longer fits inside, and calls the result valid.
  if (after.shells !== before.shells)
    throw fault("self-crossing", "It breaks into a closed cavity of the body.", hint);
}

/** The fault of a face that passes through another. */
export function crossingFault(point: Vec3, hint: string): Fault {
  return fault("self-crossing", `It passes through another face at ${show(point)}.`, hint);
}

/** A fault of one use of a feature. `problem` goes on from its name. */
export function faultOf(
  { origin, bounds }: Use,
  code: string,
  problem: string,
  hint: string,
): Fault {
  const { feature, instance } = origin;
  const name = instance ? `Copy ${instance} of "${feature}"` : `"${feature}"`;
  const [x, y, z] = centerOf(bounds).map((part) => Number(part.toFixed(2))) as Vec3;
  return fault(code, `${name}, around ${show([x, y, z])}, ${problem}.`, hint, { feature });
}

/** The fault of a use that changes nothing. */
export function idleFault({ bounds }: BrepBody, use: Use, mode: Mode): Fault {
  const span = `The body spans ${show(bounds.min)} to ${show(bounds.max)}.`;
  const [problem, mend] =
    mode === "add"
      ? ["adds nothing: material is there already", 'Move it, or set "mode": "cut".']
      : [
          "removes nothing",
          "Check its position and direction, and that nothing has cut there before.",
        ];
  return faultOf(use, "no-effect", problem, `${span} ${mend}`);
}

/** The fault of a use that takes the whole body away. */
export function emptyFault(use: Use, mode: Mode): Fault {
  const hint = mode === "cut" ? "Make it smaller than the body." : "Make it overlap the body.";
  return faultOf(use, "nothing-left", "leaves nothing of the body", hint);
}

/** The fault of a split whose plane misses the body. */
export function missedFault({ bounds: { min, max } }: BrepBody): Fault {
  const hint = `Move it: the body spans ${show(min)} to ${show(max)}.`;
  return fault("no-effect", "The plane does not pass through the body.", hint);
}

/** The kernel can return a valid solid that is not the answer; this catches the gross cases. */
export function expectPlausibleVolume(
  before: BrepBody,
  after: BrepBody,
  uses: readonly Use[],
  mode: Mode,
): void {
  const change = (after.volume - before.volume) * (mode === "add" ? 1 : -1);
  const slack = 1e-5 * Math.max(before.volume, after.volume);
  const most = sumOf(uses, ({ bounds }) => sizeOf(bounds).reduce((a, b) => a * b));
  if (change < -slack || (mode !== "intersect" && change > most + slack)) {
    throw kernelFault("The kernel's result has a volume that this feature cannot give.");
  }
}

/** Throws unless a body can be shelled. */
export function expectOnePiece({ solids }: BrepBody): void {
  if (solids.length === 1) return;
  throw fault(
    "split-body",
    "A shell needs a body in one piece.",
    "Shell each piece as its own body.",
  );
}

/**
 * The kernel returns a valid, solid block for too thick a wall, so walls are measured. `depthOf`
 * gives a point's distance from the faces that were kept.
 */
export function expectHollow(
  before: BrepBody,
  after: BrepBody,
  { feature, thickness }: StepOf<"shell">,
  depthOf: (point: Vec3) => number,
): void {
  const walls = after.faces.filter(({ origins }) =>
    origins.some((origin) => origin.feature === feature && origin.role),
  );
  const isSolid = thickness > 0 && after.volume >= before.volume * (1 - 1e-9);
  const width = Math.abs(thickness);
  if (
    walls.length === 0 ||
    isSolid ||
    walls.some((wall) => depthOf(wall.innerPoint) < 0.995 * width)
  )
    throw fault("not-hollow", `Walls of ${show(width)} leave no even hollow.`, SHELL_HINT);
}

import { type Bounds, radians } from "@datumkit/cad/engine";
import type { CuttingData } from "../library/cutting.js";
import type { Cutter } from "../library/schema.js";
import type { Feature } from "../part/features.js";
import type { Relief } from "../part/relief.js";
import type { Cleared } from "./cleared.js";
import type { OperationOf } from "./job.js";
import type { Path } from "./path.js";

/** What an operation works with. */
export interface Pass {
  /** The operation's id. */
  id: string;
  tool: Cutter;
  radius: number;
  data: CuttingData;
  path: Path;
  cleared: Cleared;
  relief: Relief;
  stock: Bounds;
  /** The lowest that a tip may go: the foot of the spoilboard. */
  table: number;
  /** Says that a feature is not cut, or not wholly. */
  fallShort(feature: Feature, why: string): void;
  /** Lets other work run, and throws if this is cancelled. */
  breathe(): Promise<void>;
}

/** How far a cut goes past the part's underside, in millimetres. */
export const BREAKTHROUGH = 0.3;
/** How far a holder stays above the stock, in millimetres. */
export const HOLDER_GAP = 0.5;

/** The height to which an end mill takes a feature, which is no lower than its holder allows. */
export function floorFor(pass: Pass, feature: Feature, height = feature.bottom): number {
  const isThrough = feature.through && height === feature.bottom;
  const wanted = isThrough ? Math.max(height - BREAKTHROUGH, pass.table) : height;
  const lowest = pass.stock.max[2] + HOLDER_GAP - pass.tool.stickout;
  if (lowest > height) pass.fallShort(feature, `it is deeper than ${pass.tool.id} reaches`);
  return Math.max(wanted, lowest);
}

/** Even steps from one height down to another, each as where it starts and ends. */
export function levelsBetween(top: number, bottom: number, most: number): [number, number][] {
  const count = Math.max(0, Math.ceil((top - bottom) / most - 1e-6));
  const at = (index: number) => bottom + ((top - bottom) * (count - index)) / count;
  return Array.from({ length: count }, (_, index) => [at(index), at(index + 1)]);
}

/** An end mill's settings: those of its operation, or else the usual ones. */
export function settingsOf({ tool, data }: Pass, given: Omit<OperationOf<"pocket">, "op">) {
  const { finish = true, rampAngle = 4, direction = data.engagement } = given;
  return {
    stepDown: Math.min(given.stepDown ?? data.depthOfCut, tool.fluteLength),
    /** A finishing pass is light, so it takes most of the flutes. */
    finishDown: Math.min(0.9 * tool.fluteLength, 3 * tool.diameter),
    stepover: ((given.stepover ?? data.stepover) / 100) * tool.diameter,
    allowance: given.allowance ?? (finish ? Math.min(0.2, tool.diameter / 20) : 0),
    finish,
    ramp: Math.tan(radians(rampAngle)),
    /** Round a hollow, 1 is anticlockwise. */
    sense: direction === "climb" ? 1 : -1,
    entry: given.entry ?? "helix",
  };
}

/** What {@link settingsOf} gives. */
export type Settings = ReturnType<typeof settingsOf>;

/** The length of a ramp that drops so far. Round a tiny loop it is steeper, so as not to be endless. */
export function rampLength(drop: number, lap: number, { ramp, stepDown }: Settings): number {
  return Math.min(drop / ramp, (20 * lap * drop) / stepDown);
}

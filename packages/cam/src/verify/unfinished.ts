import { along, groupBy, subtract, toLocal, type Vec3 } from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import { plan } from "../part/relief.js";
import type { Sample } from "../part/sides.js";
import type { Setup } from "../plan/setup.js";

import { THINNEST } from "./leftovers.js";
import type { Stock } from "./stock.js";

/** Faces of one of the design's features that a set-up does not finish, for one reason. */
export interface Unfinished {
  /** `hidden` from the spindle, `sloping` and so left in steps, or in sight but `uncut`. */
  reason: "hidden" | "sloping" | "uncut";
  feature: string;
  faces: number;
  /** An estimate from sample points, in mm². */
  area: number;
  /** A point of it, in work coordinates. */
  at: Vec3;
}

/** Names the faces that still have stock on them. What an earlier set-up saw, and what is under tabs, is left out. */
export async function unfinishedOf(
  setup: Setup,
  { grid, heights }: Stock,
  part: Float32Array,
  isAtTab: (point: Vec3) => boolean,
  work: WorkOptions,
): Promise<Unfinished[]> {
  const { sides, relief, job, stock } = setup;
  const access = sides.access(relief.side);
  const earlier = job.after.map((side) => sides.access(side));
  const hasBase = stock.min[2] < relief.bounds.min[2] - THINNEST;
  const reasonOf = ({ at, normal }: Sample, index: number): Unfinished["reason"] | undefined => {
    const kind = access[index];
    if (earlier.some((seen) => seen[index] === "square")) return undefined;
    if (kind === "hidden" || kind === "underside")
      return kind === "hidden" || hasBase ? "hidden" : undefined;
    const point = toLocal(relief.frame, along(at, normal, 0.75 * grid.cell));
    const height = toLocal(relief.frame, at)[2];
    const cell = grid.indexOf(plan(point));
    if (cell < 0 || (heights[cell] as number) <= Math.max(height, part[cell] as number) + THINNEST)
      return undefined;
    if (isAtTab(point)) return undefined;
    return kind === "sloping" ? "sloping" : "uncut";
  };
  const open = sides.samples.flatMap((sample, index) => {
    const reason = reasonOf(sample, index);
    return reason ? { ...sample, reason } : [];
  });
  if (open.length === 0) return [];
  const { faces } = await setup.built.part.topology(work);
  const featureOf = (face: number) => faces[face]?.origins[0]?.feature ?? "";
  // An imported solid is one feature, so its faces are told apart by their kind.
  const isImported = (face: number) =>
    setup.built.plan.written.get(featureOf(face))?.op === "import";
  const nameOf = (face: number) =>
    featureOf(face) + (isImported(face) ? ` (${faces[face]?.surface.type})` : "");
  return [...groupBy(open, ({ face, reason }) => `${reason} ${nameOf(face)}`).values()]
    .map((samples) => {
      const { reason, face, at } = samples[0] as (typeof open)[number];
      return {
        reason,
        feature: nameOf(face),
        faces: new Set(samples.map((one) => one.face)).size,
        area: round(
          samples.reduce((sum, { area }) => sum + area, 0),
          1,
        ),
        at: subtract(toLocal(relief.frame, at), setup.origin).map((value) =>
          round(value, 2),
        ) as Vec3,
      };
    })
    .sort((one, other) => other.area - one.area);
}

import { along, groupBy, type Hole, isParallel, toLocal, type Vec2 } from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import { canReach } from "./contact.js";
import type { Relief } from "./relief.js";

/** Round holes that are alike, and open to the spindle. Heights are the set-up's. */
export interface Holes {
  id: string;
  kind: "holes";
  diameter: number;
  top: number;
  /** Where the wall ends. */
  bottom: number;
  /** Whether nothing of the part lies beneath. */
  through: boolean;
  /** How far a pointed end goes on. */
  tip?: number;
  countersink?: { diameter: number; angle: number };
  at: Vec2[];
}

/** The holes that a tool of their own size can enter from above, in groups. */
export function upwardHoles(relief: Relief, holes: readonly Hole[]): Holes[] {
  const { frame, bounds } = relief;
  const open = holes.flatMap((hole) => {
    if (hole.arc || !isParallel(hole.axis, frame.z)) return [];
    const [x, y, mouth] = toLocal(frame, hole.at);
    const [, , end] = toLocal(frame, along(hole.at, hole.axis, hole.depth));
    const shape = { radius: hole.diameter / 2, slope: 0 };
    const through = hole.through && canReach(relief, shape, [x, y, bounds.min[2]]);
    const bottom = through ? bounds.min[2] : Math.min(mouth, end);
    if (!through && !canReach(relief, shape, [x, y, bottom])) return [];
    const sink = mouth > end ? hole.countersink : undefined;
    const form = {
      diameter: round(hole.diameter, 4),
      top: round(Math.max(mouth, end), 4),
      bottom: round(bottom, 4),
      through,
      ...(hole.tip && { tip: round(hole.tip, 4) }),
      ...(sink && {
        countersink: { diameter: round(sink.diameter, 4), angle: round(sink.angle, 2) },
      }),
    };
    return { form, at: [x, y] as Vec2 };
  });
  // A bore through two walls is one hole to a drill.
  const bores = groupBy(open, ({ at, form }) =>
    [...at, form.diameter, form.bottom].map((value) => round(value, 3)).join(),
  );
  const single = [...bores.values()].map((walls) =>
    walls.reduce((upper, wall) => (wall.form.top > upper.form.top ? wall : upper)),
  );
  return [...groupBy(single, ({ form }) => JSON.stringify(form)).values()]
    .map((alike) => ({
      ...(alike[0] as (typeof open)[number]).form,
      at: alike.map(({ at }) => at),
    }))
    .sort(
      (one, other) =>
        other.diameter - one.diameter || other.top - one.top || other.bottom - one.bottom,
    )
    .map((group, index) => ({ id: `holes-${index + 1}`, kind: "holes", ...group }));
}

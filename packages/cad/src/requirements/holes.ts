import * as z from "zod";
import { oneOrMore } from "../design/fields.js";
import { count, point, size } from "../design/quantities.js";
import { groupBy } from "../geometry/groups.js";
import { across, dot, norm, subtract, type Vec3 } from "../geometry/vector.js";
import type { Hole } from "../measure/holes.js";
import { counted, listed, show } from "../wording.js";
import { defineCheck, finding, isWithin, tolerance } from "./check.js";

/** Holes in a few words, equal ones together: "6 × Ø9 through, 1 × Ø5 blind, 8 deep". */
export function describeHoles(holes: readonly Hole[]): string {
  const kinds = groupBy(holes, ({ diameter, through, depth, arc }) => {
    const end = through ? "through" : `blind, ${show(depth)} deep`;
    return `Ø${show(diameter)} ${end}${arc ? ` (partial: ${Math.round(arc)}° of wall)` : ""}`;
  });
  return (
    listed(
      [...kinds].map(([kind, same]) => `${same.length} × ${kind}`),
      12,
      "; ",
    ) || "none"
  );
}

// A point stands for a hole when it is on its axis, and not behind the floor of a blind one.
function missingPoints(points: Vec3[], holes: Hole[], tolerance: number): Vec3[] {
  const free = new Set(holes);
  return points.filter((point) => {
    let best: { hole: Hole; away: number } | undefined;
    for (const hole of free) {
      const offset = subtract(point, hole.at);
      const depth = dot(offset, hole.axis);
      const isOnAxis = isWithin(norm(across(offset, hole.axis)), 0, tolerance);
      if (!isOnAxis || (!hole.through && depth > hole.depth + tolerance)) continue;
      const away = Math.max(0, -depth, depth - hole.depth);
      if (!best || away < best.away) best = { hole, away };
    }
    return !best || !free.delete(best.hole);
  });
}

/** Round holes. */
export const holesCheck = defineCheck({
  check: "holes",
  summary: "Round holes, found from the geometry. A counterbore is a blind hole of its own.",
  fields: {
    diameter: size.optional(),
    count: count(0).optional().describe("How many such holes there are in all. Else at least one."),
    through: z.boolean().optional(),
    depth: size.optional().describe("The length of its cylindrical wall."),
    at: oneOrMore(point)
      .optional()
      .describe("A point on the axis of one, or a list with one for each."),
    partial: z
      .boolean()
      .default(false)
      .describe("Also counts holes opened by a keyway, slit or edge."),
    tolerance,
  },
  example: { check: "holes", diameter: 6, count: 1, through: true, at: [20, 15, 10] },
  async run(
    { diameter, count, through, depth, at = [], partial, tolerance },
    { part, bodies, work },
  ) {
    const names = new Set(bodies.map(({ name }) => name));
    const all = (await part.holes(work)).filter(({ body }) => names.has(body));
    const matching = all.filter(
      (hole) =>
        isWithin(hole.diameter, diameter ?? hole.diameter, tolerance) &&
        isWithin(hole.depth, depth ?? hole.depth, tolerance) &&
        hole.through === (through ?? hole.through) &&
        (partial || !hole.arc),
    );
    const missing = missingPoints(at, matching, tolerance);
    const holds = missing.length === 0 && matching.length === (count ?? (matching.length || 1));
    const noun = through === undefined ? "hole" : `${through ? "through" : "blind"} hole`;
    const expected = [
      count === undefined
        ? `at least ${counted(Math.max(1, at.length), noun)}`
        : counted(count, noun),
      diameter && `of Ø${show(diameter)}`,
      depth && `${show(depth)} deep`,
      at.length > 0 && `at ${listed(at.map(show), 4)}`,
    ];
    let found = `found ${matching.length}`;
    if (missing.length > 0) {
      const actual = listed(
        matching.map((hole) => show(hole.at)),
        8,
      );
      found += `${actual && ` (at ${actual})`}, none at ${listed(missing.map(show), 8)}`;
    }
    if (!holds) found += `. The part's holes: ${describeHoles(all)}`;
    return finding(holds, expected.filter(Boolean).join(" "), found, matching.length);
  },
});

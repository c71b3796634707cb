import * as z from "zod";
import { fields, oneOrMore } from "../design/fields.js";
import {
  angle,
  count,
  direction,
  point,
  quantity,
  size,
  type Values,
} from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { boundsOf, grown } from "../geometry/bounds.js";
import { BoxTree } from "../geometry/box-tree.js";
import { frameOf, toLocal, toWorld } from "../geometry/frame.js";
import { groupBy } from "../geometry/groups.js";
import {
  across,
  along,
  dot,
  isParallel,
  norm,
  radians,
  subtract,
  type Vec3,
} from "../geometry/vector.js";
import { type Hole, withoutCounterbores } from "../measure/holes.js";
import { counted, listed, show } from "../wording.js";
import { defineCheck, finding, isWithin, tolerance } from "./check.js";

type Heads = {
  counterbore?: { diameter?: number; depth?: number };
  countersink?: { diameter?: number; angle?: number };
};

function describeHeads({ counterbore: bore, countersink: sink }: Heads): string {
  const figure = (before: string, value: number | undefined, after = "") =>
    value ? `${before}${show(value)}${after}` : "";
  return (
    (bore
      ? `, counterbored${figure(" Ø", bore.diameter)}${figure(" ", bore.depth, " deep")}`
      : "") +
    (sink ? `, countersunk${figure(" Ø", sink.diameter)}${figure(" at ", sink.angle, "°")}` : "")
  );
}

/** Holes in a few words, equal ones together: "6 × Ø9 through; 1 × Ø5 blind, 8 deep". */
export function describeHoles(holes: readonly Hole[]): string {
  const kinds = groupBy(holes, (hole) => {
    const { diameter, through, depth, arc, tip } = hole;
    const end = through
      ? "through"
      : `blind, ${show(depth)} deep${tip ? ` and ${show(tip)} more to its point` : ""}`;
    return `Ø${show(diameter)} ${end}${describeHeads(hole)}${arc ? ` (partial: ${Math.round(arc)}° of wall)` : ""}`;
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
  const near = new BoxTree(
    points.map((at, index) => ({ at, index, bounds: grown(boundsOf([at]), tolerance) })),
  );
  const onAxis = groupBy(
    holes.flatMap((hole) => near.along(hole.at, hole.axis).map(({ index }) => ({ index, hole }))),
    ({ index }) => index,
  );
  return points.filter((point, index) => {
    let best: { hole: Hole; away: number } | undefined;
    for (const { hole } of onAxis.get(index) ?? []) {
      const offset = subtract(point, hole.at);
      const depth = dot(offset, hole.axis);
      const isOnAxis = free.has(hole) && isWithin(norm(across(offset, hole.axis)), 0, tolerance);
      if (!isOnAxis || (!hole.through && depth > hole.depth + tolerance)) continue;
      const away = Math.max(0, -depth, depth - hole.depth);
      if (!best || away < best.away) best = { hole, away };
    }
    return !best || !free.delete(best.hole);
  });
}

const circleFields = fields({
  diameter: size,
  at: point.prefault([0, 0, 0]).describe("A point of its axis."),
  angle: angle.optional().describe("Of one hole, from the x axis of the face that is drilled."),
});

// Where `total` evenly spaced holes would be, going by the first that was found.
function pointsOnCircle(
  circle: Values<typeof circleFields>,
  total: number,
  [first]: Hole[],
): Vec3[] {
  if (!first) return [];
  const frame = frameOf(circle.at, along([0, 0, 0], first.axis, -1));
  const [x, y, height] = toLocal(frame, first.at);
  const start = circle.angle === undefined ? Math.atan2(y, x) : radians(circle.angle);
  return Array.from({ length: total }, (_, index) => {
    const turn = start + (2 * Math.PI * index) / total;
    return toWorld(frame, [
      (circle.diameter / 2) * Math.cos(turn),
      (circle.diameter / 2) * Math.sin(turn),
      height,
    ]);
  });
}

/** Round holes. */
export const holesCheck = defineCheck({
  check: "holes",
  summary:
    "Round holes, found from the geometry. A counterbore also counts as a blind hole of its own. Where it and its hole both match, count may take them as one or as two.",
  fields: {
    diameter: size.optional(),
    count: count(0).optional().describe("How many such holes there are in all. Else at least one."),
    through: z.boolean().optional(),
    depth: size
      .optional()
      .describe("From the surface, counterbore or countersink included, to the end of its wall."),
    axis: direction
      .optional()
      .describe("The way a blind hole is drilled; either way for a through one."),
    at: oneOrMore(point)
      .optional()
      .describe("A point on the axis of one, or a list with one for each."),
    circle: circleFields.optional().describe("With count: evenly spaced on this bolt circle."),
    counterbore: fields({ diameter: size.optional(), depth: size.optional() }).optional(),
    countersink: fields({
      diameter: size.optional(),
      angle: quantity("angle", { min: 1, max: 179 }).optional(),
    }).optional(),
    partial: z
      .boolean()
      .default(false)
      .describe(
        "Also counts holes opened by a keyway, slit or edge, with over half their wall left.",
      ),
    tolerance,
  },
  example: { check: "holes", diameter: 6, count: 1, through: true, at: [20, 15, 10] },
  validate({ circle, count }) {
    if (circle && !count) throw invalid("A bolt circle needs its number of holes.", 'Add "count".');
  },
  async run(wanted, { part, bodies, work }) {
    const { diameter, count, through, depth, axis, at = [], circle, partial, tolerance } = wanted;
    const names = new Set(bodies.map(({ name }) => name));
    const all = (await part.holes(work)).filter(({ body }) => names.has(body));
    const fits = (found: number, figure: number | undefined) =>
      isWithin(found, figure ?? found, tolerance);
    const hasHead = (hole: Hole, kind: keyof Heads) => {
      const found: Record<string, number> | undefined = hole[kind];
      return (
        !wanted[kind] ||
        (found &&
          Object.entries(wanted[kind]).every(([key, figure]) => fits(found[key] as number, figure)))
      );
    };
    const isOneWay = (hole: Hole) => !hole.through || hole.counterbore !== undefined;
    const bores = all.filter(
      (hole) =>
        fits(hole.diameter, diameter) &&
        (fits(hole.depth + hole.lead, depth) || fits(hole.depth, depth)) &&
        hole.through === (through ?? hole.through) &&
        (!axis || (isParallel(hole.axis, axis) && (!isOneWay(hole) || dot(hole.axis, axis) > 0))) &&
        hasHead(hole, "counterbore") &&
        hasHead(hole, "countersink") &&
        (partial || !hole.arc),
    );
    const drilled = withoutCounterbores(bores);
    const matching = drilled.length === count ? drilled : bores;
    const onCircle = circle && count ? pointsOnCircle(circle, count, matching) : [];
    const missing = [at, onCircle].flatMap((points) => missingPoints(points, matching, tolerance));
    const holds = missing.length === 0 && matching.length === (count ?? (matching.length || 1));
    const noun = through === undefined ? "hole" : `${through ? "through" : "blind"} hole`;
    const expected = [
      count === undefined
        ? `at least ${counted(Math.max(1, at.length), noun)}`
        : counted(count, noun),
      diameter && `of Ø${show(diameter)}`,
      depth && `${show(depth)} deep`,
      axis && `along ${show(axis)}`,
      at.length > 0 && `at ${listed(at.map(show), 4)}`,
      circle && `evenly on a Ø${show(circle.diameter)} circle about ${show(circle.at)}`,
    ];
    let found = `found ${matching.length}`;
    if (drilled.length < matching.length)
      found += `, or ${drilled.length} without their counterbores`;
    if (missing.length > 0) {
      const actual = listed(
        matching.map((hole) => show(hole.at)),
        8,
      );
      found += `${actual && ` (at ${actual})`}, none at ${listed(missing.map(show), 8)}`;
    }
    if (!holds) found += `. The part's holes: ${describeHoles(all)}`;
    const where =
      missing.length > 0 ? missing : (matching.length > 0 ? matching : all).map((hole) => hole.at);
    return finding(
      holds,
      expected.filter(Boolean).join(" ") + describeHeads(wanted),
      found,
      matching.length,
      where,
    );
  },
});

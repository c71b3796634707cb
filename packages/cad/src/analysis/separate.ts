import type { WorkOptions } from "@datumkit/core";
import { type Boundary, boundaryOf } from "../boundary/boundary.js";
import { spotsOn } from "../boundary/sheet.js";
import type { Built } from "../build.js";
import { fields, identifier, oneOrMore } from "../design/fields.js";
import { direction, sizeOrZero, type Values } from "../design/quantities.js";
import type { Feature } from "../design/schema.js";
import { fault, unknownName } from "../diagnostic.js";
import { grown, overlaps, reachOf } from "../geometry/bounds.js";
import { type Interval, mergeIntervals } from "../geometry/groups.js";
import { translation } from "../geometry/transform.js";
import { add, along, norm, scale, subtract, unit, type Vec3 } from "../geometry/vector.js";
import { excessOf } from "../measure/overlap.js";
import { totalOf } from "../measure/totals.js";
import { rounded } from "../wording.js";

/** The body to move, and how. */
export const separationSchema = fields({
  body: identifier,
  directions: oneOrMore(direction)
    .optional()
    .describe("Left out, the axes and the normals of the faces near it."),
  clearance: sizeOrZero.prefault(0).describe("How much further to go."),
});

/** A move that frees a body from all others. */
export interface Separation {
  by: Vec3;
  distance: number;
  /** Add it to the design to make the move. Left out when the body is free already. */
  feature?: Feature;
}

const PRECISION = 1e-3;
const MOST_DIRECTIONS = 40;
const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

// Points just under a surface, out to its corners.
function pointsIn({ faces }: Boundary): Vec3[] {
  const stride = Math.ceil(faces.length / 200);
  return faces
    .filter((_, index) => index % stride === 0)
    .flatMap(({ sheet }) => {
      const spots = spotsOn(sheet, 24).map(({ point, normal }) => along(point, normal, -PRECISION));
      const [middle] = spots;
      const rim = middle
        ? sheet
            .rim()
            .flat()
            .slice(0, 60)
            .map((point) => along(point, unit(subtract(middle, point)), PRECISION))
        : [];
      return [...spots, ...rim];
    });
}

/**
 * The least move along some parallel lines that keeps the moving material on each `clearance` away
 * from the material that blocks it. Each pair of stretches on a line rules out a range of moves.
 */
export function leastFreeMove(
  lines: readonly { moving: readonly Interval[]; blocks: readonly Interval[] }[],
  clearance = 0,
): number {
  const barred = lines.flatMap(({ moving, blocks }) =>
    moving.flatMap(([tail, head]) =>
      blocks.map(([near, far]): Interval => [near - head + 1e-5, far - tail + clearance]),
    ),
  );
  return mergeIntervals(barred, 0).find(([from, to]) => from < 0 && to > 0)?.[1] ?? 0;
}

function leastMove(own: Boundary, others: Boundary, points: readonly Vec3[], way: Vec3): number {
  return leastFreeMove(
    points.map((point) => {
      const blocks = others.material(point, way) ?? [];
      return { blocks, moving: (blocks.length > 0 && own.material(point, way)) || [] };
    }),
  );
}

/** The shortest straight move, among those tried, after which a body shares no material with any other. */
export async function separate(
  built: Built,
  { body, directions, clearance }: Values<typeof separationSchema>,
  work: WorkOptions,
): Promise<Separation> {
  const { part, engine, plan } = built;
  const mover = part.bodies.find(({ name }) => name === body);
  if (!mover)
    throw unknownName(
      "body",
      body,
      part.bodies.map(({ name }) => name),
    );
  const rest = part.bodies.filter((other) => other !== mover);
  const collides = async (by: Vec3) => {
    const { min, max } = mover.measurements.bbox;
    const box = { min: add(min, by), max: add(max, by) };
    const moved = { steps: plan.steps, body, transform: translation(by) };
    const near = rest.filter(({ measurements }) => overlaps(measurements.bbox, box, -PRECISION));
    for (const { name } of near) {
      const other = { steps: plan.steps, body: name };
      if (await excessOf(engine, moved, "intersect", [other], PRECISION, work)) return true;
    }
    return false;
  };
  if (!(await collides([0, 0, 0]))) return { by: [0, 0, 0], distance: 0 };

  const [own, others] = [
    await boundaryOf(part, { ...work, bodies: [mover] }),
    await boundaryOf(part, { ...work, bodies: rest }),
  ];
  const near = [...own.faces, ...others.faces].filter(({ bounds }) =>
    overlaps(bounds, grown(mover.measurements.bbox, PRECISION)),
  );
  const normals = near.flatMap(({ patch: { shape } }) =>
    shape.type === "flat" ? [shape.frame.z] : [],
  );
  const outward = rest
    .map(({ center }) => subtract(mover.center, center))
    .filter((away) => norm(away) > PRECISION)
    .map(unit);
  const all =
    directions ?? [...AXES, ...outward, ...normals].flatMap((way) => [way, scale(way, -1)]);
  const ways = [...new Map(all.map((way) => [String(rounded(way)), way])).values()].slice(
    0,
    MOST_DIRECTIONS,
  );
  const points = [...pointsIn(own), ...pointsIn(others)];
  const guesses = ways
    .map((way) => ({ way, least: leastMove(own, others, points, way) }))
    .sort((a, b) => a.least - b.least);

  // Rays can only fall short, so the kernel confirms each guess, and it is raised until it holds.
  let best: { way: Vec3; length: number } | undefined;
  for (const { way, least } of guesses) {
    if (best && least >= best.length - PRECISION) break;
    const limit =
      best?.length ??
      reachOf(totalOf(rest).bbox, [0, 0, 0], way) +
        reachOf(mover.measurements.bbox, [0, 0, 0], scale(way, -1));
    let [low, high] = [least, least];
    for (let step = 4 * PRECISION; high <= limit && (await collides(scale(way, high))); step *= 4)
      [low, high] = [high, Math.min(high + step, high < limit ? limit : Infinity)];
    while (high <= limit && high - low > 4 * PRECISION) {
      if (await collides(scale(way, (low + high) / 2))) low = (low + high) / 2;
      else high = (low + high) / 2;
    }
    if (high <= limit) best = { way, length: high };
  }
  if (!best)
    throw fault(
      "kernel-failed",
      `No move was found that frees "${body}".`,
      "Give other directions.",
    );
  const length =
    clearance > 0 && !(await collides(scale(best.way, best.length + clearance)))
      ? best.length + clearance
      : best.length;
  const by = rounded(scale(best.way, length));
  return {
    by,
    distance: length,
    feature: { id: `free_${body}_${plan.design.features.length}`, op: "move", body, by },
  };
}

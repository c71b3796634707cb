import * as z from "zod";
import { ASKEW, type BoundaryFace, boundaryOf } from "../boundary/boundary.js";
import { direction, MAX_SHAPES, pair, point, size, sizeOrZero } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { lineMeetsBox } from "../geometry/box-tree.js";
import { type Interval, lengthOfIntervals, mergeIntervals } from "../geometry/groups.js";
import { along, type Vec3 } from "../geometry/vector.js";
import { isSampled } from "../measure/totals.js";
import { wallsOf } from "../measure/walls.js";
import { expectOne } from "../operations/operation.js";
import { faceSelector } from "../selectors/schema.js";
import { indicesIn, selectFaces } from "../selectors/select.js";
import { counted, listed, round, rounded, show } from "../wording.js";
import { defineCheck, finding, isWithin, type Subject, tolerance, unverified } from "./check.js";

const UNCLEAR = "The surface is not closed there, so inside and outside cannot be told apart.";

/** Room for the nudges that a line through an edge is given, in millimetres. */
const SLACK = 0.01;

/** The material on parallel lines, from the part's own raytracer if it has an exact one. */
async function tracedLines({ part, bodies, work }: Subject, origins: Vec3[], direction: Vec3) {
  const { raytracer } = part;
  if (!raytracer || bodies.some(({ name }) => raytracer.faceted?.has(name))) return undefined;
  const rays = origins.flatMap((origin) =>
    bodies.map(({ name }) => ({ body: name, origin, direction })),
  );
  const found = await raytracer.material(rays, work);
  return origins.map((_, index) =>
    mergeIntervals(found.slice(index * bodies.length, (index + 1) * bodies.length).flat(), 1e-7),
  );
}

/** Whether each point lies in material. One within the tolerance of the surface is `both`. */
async function placesOf(subject: Subject, points: Vec3[], tolerance: number) {
  const { part, bodies, work } = subject;
  const lines = isSampled(bodies) && (await tracedLines(subject, points, ASKEW));
  if (lines) {
    return lines.map((line) =>
      line.flat().some((end) => Math.abs(end) <= tolerance)
        ? "both"
        : line.some(([from, to]) => from < 0 && to > 0),
    );
  }
  const needs = ({ bounds }: BoundaryFace) =>
    points.some((at) => lineMeetsBox(at, ASKEW, bounds, tolerance + SLACK));
  const boundary = await boundaryOf(part, { ...work, bodies, needs });
  return points.map((at) =>
    (boundary.nearest(at, tolerance)?.distance ?? Infinity) <= tolerance
      ? "both"
      : boundary.contains(at),
  );
}

function stretches(intervals: readonly Interval[]): string {
  const spans = intervals.map(([from, to]) => `${show(from)} to ${show(to)}`);
  return spans.length > 0 ? `material at ${listed(spans, 8)}` : "no material";
}

/** What a ray meets. */
export const rayCheck = defineCheck({
  check: "ray",
  summary: "The material along a ray. Give one of material, thickness, first or hit.",
  fields: {
    from: point,
    direction,
    material: z
      .array(pair(sizeOrZero))
      .max(1000)
      .optional()
      .describe("Where it enters and leaves each stretch, as distances."),
    thickness: sizeOrZero.optional().describe("Of all stretches together."),
    first: size.optional().describe("The length of the first stretch."),
    hit: z.boolean().optional(),
    tolerance,
  },
  example: {
    check: "ray",
    from: [-5, 15, 5],
    direction: "x",
    material: [
      [5, 22],
      [28, 45],
    ],
  },
  validate: ({ material, thickness, first, hit }) =>
    expectOne({ material, thickness, first, hit: hit?.toString() }),
  async run({ from, direction, material, thickness, first, hit, tolerance }, subject) {
    const { part, bodies, work } = subject;
    const needs = ({ bounds }: BoundaryFace) => lineMeetsBox(from, direction, bounds, SLACK);
    const line =
      (await tracedLines(subject, [from], direction))?.[0] ??
      (await boundaryOf(part, { ...work, bodies, needs })).material(from, direction);
    if (!line) return unverified(UNCLEAR);
    const met = line
      .filter(([, leave]) => leave > 1e-4)
      .map(([enter, leave]): Interval => [Math.max(0, enter), leave]);
    const ends = met.flat();
    let [holds, expected] = [met.length > 0 === hit, hit ? "material" : "no material"];
    if (material) {
      holds =
        met.length === material.length &&
        material.flat().every((end, index) => isWithin(ends[index] as number, end, tolerance));
      expected = `${stretches(material)} ± ${show(tolerance)}`;
    } else if (hit === undefined) {
      const length = thickness ?? (first as number);
      holds = isWithin(lengthOfIntervals(first ? met.slice(0, 1) : met), length, tolerance);
      expected = `${first ? "a first stretch of " : ""}${show(length)} ± ${show(tolerance)} mm of material`;
    }
    const where = [from, ...ends.map((end) => along(from, direction, end))];
    return finding(
      holds,
      `${expected} from ${show(from)} along ${show(direction)}`,
      `found ${stretches(met)}`,
      rounded(met),
      where,
    );
  },
});

const points = z.array(point).max(MAX_SHAPES).default([]);

/** Points in and out of the material. */
export const pointsCheck = defineCheck({
  check: "points",
  summary:
    "Points that lie in material, and points that do not. One within the tolerance of the surface is both.",
  fields: { inside: points, outside: points, tolerance },
  example: { check: "points", inside: [[5, 5, 5]], outside: [[20, 15, 5]] },
  validate({ inside, outside }) {
    if (inside.length + outside.length === 0)
      throw invalid("It lists no points.", 'Add "inside" or "outside".');
  },
  async run({ inside, outside, tolerance }, subject) {
    const all = [...inside, ...outside];
    const places = await placesOf(subject, all, tolerance);
    if (places.includes(undefined)) return unverified(UNCLEAR);
    const wrong = all.flatMap((at, index) => {
      const shouldBeOutside = index >= inside.length;
      const isMisplaced = places[index] === shouldBeOutside;
      return isMisplaced
        ? { at, words: `${show(at)} is ${places[index] ? "inside" : "outside"}` }
        : [];
    });
    const expected = `${counted(inside.length, "point")} inside and ${outside.length} outside`;
    const found =
      listed(
        wrong.map(({ words }) => words),
        6,
      ) || "all are";
    return finding(
      wrong.length === 0,
      expected,
      found,
      inside.length + outside.length - wrong.length,
      wrong.map(({ at }) => at),
    );
  },
});

/** The thinnest wall. */
export const wallCheck = defineCheck({
  check: "wall",
  summary:
    "The least thickness of material, searched for from every face. A corner or an edge of over 53° is no wall.",
  fields: {
    min: size,
    behind: faceSelector.optional().describe('Only behind these faces, such as {"of": "bore"}.'),
    tolerance,
  },
  example: { check: "wall", min: 10 },
  async run({ min, behind, tolerance }, { plan, part, bodies, work }) {
    const boundary = await boundaryOf(part, { ...work, bodies });
    const patches = await part.patches(work);
    const chosen =
      behind &&
      (await selectFaces(
        await part.topology(work),
        [plan.bind(behind)],
        indicesIn(patches, bodies),
      ));
    const wanted = new Set(chosen?.map((index) => patches[index]));
    const [wall] = wallsOf(
      boundary,
      min,
      boundary.faces.filter(({ patch }) => !chosen || wanted.has(patch)),
    );
    const expected = `walls of at least ${show(min)} mm`;
    if (!wall)
      return finding(true, expected, `none was found of under ${show(2 * min)}`, undefined);
    const { thickness, from, to } = wall;
    const found = `the thinnest found is ${show(thickness)}, from ${show(from)} to ${show(to)}`;
    return finding(thickness >= min - tolerance, expected, found, round(thickness), [from, to]);
  },
});

import { count, quantity, sizeOrZero, type Values } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import type { Face } from "../engine/topology.js";
import { angleBetween, distanceBetween, selection } from "../measure/between.js";
import { describeFace } from "../selectors/describe.js";
import { faceSelector } from "../selectors/schema.js";
import { indicesIn, matchFaces } from "../selectors/select.js";
import { counted, round, show } from "../wording.js";
import { defineCheck, finding, isWithin, tolerance } from "./check.js";

interface Wanted {
  value?: number;
  min?: number;
  max?: number;
  tolerance: number;
}

function expectFigure({ value, min, max }: Wanted): void {
  if ((value === undefined) !== (min === undefined && max === undefined)) return;
  throw invalid("It needs a value, or else a min, a max or both.", "Give one or the other.");
}

function judge(
  measured: number,
  { value, min = value, max = value, tolerance }: Wanted,
  unit: string,
) {
  const nearest = Math.min(max ?? Infinity, Math.max(min ?? -Infinity, measured));
  const limits = [
    min !== undefined && `at least ${show(min)}`,
    max !== undefined && `at most ${show(max)}`,
  ];
  const figure = value === undefined ? limits.filter(Boolean).join(" and ") : show(value);
  return {
    holds: isWithin(measured, nearest, tolerance),
    expected: `${figure} ± ${show(tolerance)}${unit}`,
  };
}

const ends = { from: selection, to: selection };
const inBody = (end: Values<typeof selection>, body?: string) =>
  end.face || end.edge ? { body, ...end } : end;

/** The gap between two things. */
export const distanceCheck = defineCheck({
  check: "distance",
  summary:
    "The shortest distance between two selections: {face: selector}, {edge: selector}, {body: name} or {point}.",
  fields: {
    ...ends,
    value: sizeOrZero.optional(),
    min: sizeOrZero.optional(),
    max: sizeOrZero.optional(),
    tolerance,
  },
  example: {
    check: "distance",
    from: { face: { surface: "cylinder" } },
    to: { face: { facing: "-x" } },
    value: 17,
  },
  validate: expectFigure,
  async run({ from, to, body, ...wanted }, subject) {
    const gap = await distanceBetween(
      subject,
      [inBody(from, body), inBody(to, body)],
      subject.work,
    );
    const { holds, expected } = judge(gap.distance, wanted, " mm");
    const found = `measured ${show(gap.distance)}, from ${show(gap.from)} to ${show(gap.to)}`;
    return finding(holds, `a distance of ${expected}`, found, round(gap.distance), [
      gap.from,
      gap.to,
    ]);
  },
});

const angle = quantity("angle", { min: 0, max: 180 });

/** The angle between two things. */
export const angleCheck = defineCheck({
  check: "angle",
  summary:
    "Between two flat faces' outward normals (0 to 180); with an edge, a cylinder or {direction}, the acute angle.",
  fields: {
    ...ends,
    value: angle.optional(),
    min: angle.optional(),
    max: angle.optional(),
    tolerance: angle.prefault(0.01).describe("In degrees."),
  },
  example: {
    check: "angle",
    from: { face: { facing: "z" } },
    to: { face: { facing: "x" } },
    value: 90,
  },
  validate: expectFigure,
  async run({ from, to, body, ...wanted }, subject) {
    const measured = await angleBetween(
      subject,
      [inBody(from, body), inBody(to, body)],
      subject.work,
    );
    const { holds, expected } = judge(measured, wanted, "°");
    return finding(
      holds,
      `an angle of ${expected}`,
      `measured ${show(measured)}°`,
      round(measured),
    );
  },
});

/** Faces of some kind. */
export const facesCheck = defineCheck({
  check: "faces",
  summary:
    'Faces that match a selector. A fillet or groove of radius 2 is {"diameter": 4}. One surface may be several faces.',
  fields: { where: faceSelector, count: count(0).optional().describe("Left out, at least one.") },
  example: {
    check: "faces",
    where: { diameter: 6, within: { min: [17, 12, 0], max: [23, 18, 10] } },
    count: 1,
  },
  async run({ where, count = where.count }, { plan, part, bodies, work }) {
    const topology = await part.topology(work);
    const among = indicesIn(topology.faces, bodies);
    const { indices, emptiedBy } = await matchFaces(topology, plan.bind(where), among);
    const { length } = indices;
    const shown = (emptiedBy?.candidates ?? indices)
      .slice(0, 4)
      .map((index) => describeFace(topology.faces[index] as Face));
    const found = `found ${length}${emptiedBy ? `: "${emptiedBy.field}" rules out the last, such as` : ", such as"} ${shown.join("; ")}`;
    const places = indices.map((index) => (topology.faces[index] as Face).center);
    return finding(
      length === (count ?? (length || 1)),
      count === undefined ? "at least one such face" : counted(count, "such face"),
      found,
      length,
      places,
    );
  },
});

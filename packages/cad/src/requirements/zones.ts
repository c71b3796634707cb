import { oneOf } from "../design/fields.js";
import { describeExcess, type Excess, excessOf, type Placed } from "../measure/overlap.js";
import { importFile } from "../operations/import.js";
import { box, cone, cylinder, sphere } from "../operations/primitives.js";
import { round } from "../wording.js";
import { defineCheck, finding, type Subject, tolerance } from "./check.js";

const bare = { id: true, body: true, mode: true } as const;
const zone = oneOf("op", [
  box.schema.omit(bare),
  cylinder.schema.omit(bare),
  cone.schema.omit(bare),
  sphere.schema.omit(bare),
  importFile.schema.omit(bare),
]).meta({
  id: "zone",
  description: "A box, cylinder, cone, sphere or import, written as the feature without its id.",
});

type Measure = (
  zone: Placed,
  bodies: Placed[],
  subject: Subject,
  tolerance: number,
) => Promise<Excess | undefined>;

function zoneCheck<const Name extends string>(
  check: Name,
  words: { summary: string; expected: string; wrong: string },
  example: object,
  measure: Measure,
) {
  return defineCheck({
    check,
    summary: `${words.summary} A zone is a box, cylinder, cone, sphere or import, written as the feature without its id.`,
    fields: { zone, tolerance },
    example: { check, zone: example },
    solid: ({ zone }) => zone,
    async run({ tolerance }, subject) {
      const bodies = subject.bodies.map(({ name }) => ({ steps: subject.plan.steps, body: name }));
      const excess = await measure(
        { steps: subject.given, body: "main" },
        bodies,
        subject,
        tolerance,
      );
      const found = excess ? `${words.wrong} ${describeExcess(excess)}` : "that is so";
      return finding(
        !excess,
        words.expected,
        found,
        round(excess?.volume ?? 0),
        excess && [excess.at],
      );
    },
  });
}

async function firstOf(bodies: Placed[], measure: (body: Placed) => Promise<Excess | undefined>) {
  for (const body of bodies) {
    const excess = await measure(body);
    if (excess) return excess;
  }
  return undefined;
}

/** A volume that must stay empty. */
export const keepOutCheck = zoneCheck(
  "keep_out",
  {
    summary: "A zone that must stay empty.",
    expected: "the zone to be empty",
    wrong: "the part fills",
  },
  { op: "cylinder", diameter: 6, height: 30, at: [20, 15, -10] },
  (zone, bodies, { engine, work }, tolerance) =>
    firstOf(bodies, (body) => excessOf(engine, zone, "intersect", [body], tolerance, work)),
);

/** A volume that must be solid. */
export const keepInCheck = zoneCheck(
  "keep_in",
  {
    summary: "A zone that must be all material.",
    expected: "the zone to be all material",
    wrong: "it lacks",
  },
  { op: "box", size: [10, 30, 10] },
  (zone, bodies, { engine, work }, tolerance) =>
    excessOf(engine, zone, "cut", bodies, tolerance, work),
);

/** A volume that must hold the part. */
export const envelopeCheck = zoneCheck(
  "envelope",
  {
    summary: "A zone that the part must not leave.",
    expected: "the part to stay in the zone",
    wrong: "outside it there is",
  },
  { op: "cylinder", diameter: 51, height: 10, at: [20, 15, 0] },
  (zone, bodies, { engine, work }, tolerance) =>
    firstOf(bodies, (body) => excessOf(engine, body, "cut", [zone], tolerance, work)),
);

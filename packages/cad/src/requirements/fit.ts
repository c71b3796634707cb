import { identifier } from "../design/fields.js";
import { pair, size } from "../design/quantities.js";
import { invalid, unknownName } from "../diagnostic.js";
import { sumOf } from "../geometry/groups.js";
import { nearPairs, overlapsOf, type Pair } from "../measure/contacts.js";
import { describeExcess } from "../measure/overlap.js";
import { listed, round, show } from "../wording.js";
import { defineCheck, finding, type Subject, tolerance } from "./check.js";

const between = pair(identifier)
  .optional()
  .describe("Two bodies. Left out, every pair, or those that include body.");

function pairsOf({ part, bodies }: Subject, given: Pair | undefined, margin: number): Pair[] {
  const names = part.bodies.map(({ name }) => name);
  const unknown = given?.find((name) => !names.includes(name));
  if (unknown) throw unknownName("body", unknown, names);
  if (names.length < 2 || (given && given[0] === given[1]))
    throw invalid("It needs two bodies.", 'Give each part its own "body".');
  return given
    ? [given]
    : nearPairs(part.bodies, margin).filter((two) => bodies.some(({ name }) => two.includes(name)));
}

/** Bodies that must not share material. */
export const interferenceCheck = defineCheck({
  check: "interference",
  summary: "Bodies share no material. They may touch.",
  fields: { between, tolerance },
  example: { check: "interference" },
  async run({ between, tolerance }, subject) {
    const found = await overlapsOf(
      subject,
      pairsOf(subject, between, -tolerance),
      tolerance,
      subject.work,
    );
    const words = found.map(
      (overlap) => `${overlap.bodies.join(" and ")} share ${describeExcess(overlap)}`,
    );
    const volume = sumOf(found, (overlap) => overlap.volume);
    return finding(
      found.length === 0,
      "no bodies to overlap",
      listed(words, 4, "; ") || "none do",
      round(volume),
      found.map(({ at }) => at),
    );
  },
});

/** Bodies that must stay apart. */
export const clearanceCheck = defineCheck({
  check: "clearance",
  summary: "Bodies stay at least this far apart.",
  fields: { min: size, between, tolerance },
  example: { check: "clearance", min: 0.5, between: ["main", "pin"] },
  async run({ min, between, tolerance }, subject) {
    const gaps = [];
    for (const two of pairsOf(subject, between, min)) {
      gaps.push({
        two,
        ...(await subject.part.distance({ body: two[0] }, { body: two[1] }, subject.work)),
      });
    }
    const [least] = gaps.sort((a, b) => a.distance - b.distance);
    const expected = `a clearance of at least ${show(min)} mm`;
    if (!least) return finding(true, expected, "no bodies come that near", undefined);
    const { two, distance, from, to } = least;
    const found = `${two.join(" and ")} ${distance > 1e-6 ? `are ${show(distance)} apart` : "touch or overlap"} at ${show(from)}`;
    return finding(
      distance > 1e-6 && distance >= min - tolerance,
      expected,
      found,
      round(distance),
      [from, to],
    );
  },
});

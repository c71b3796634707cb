import * as z from "zod";
import { boundaryOf } from "../boundary/boundary.js";
import { compareParts, describeComparison } from "../compare/compare.js";
import { straysOf } from "../compare/strays.js";
import { fields } from "../design/fields.js";
import { count } from "../design/quantities.js";
import { isDocumentFile } from "../design/text.js";
import { inverseOf, reflection, rotation } from "../geometry/transform.js";
import { importFile } from "../operations/import.js";
import { at, axis, expectOne, frameOfPlane, plane } from "../operations/operation.js";
import { round, rounded, show } from "../wording.js";
import { defineCheck, finding, tolerance } from "./check.js";

/** A part that is like its own image. */
export const symmetryCheck = defineCheck({
  check: "symmetry",
  summary: "It is its own mirror image in a plane, or the same after a share of a turn.",
  fields: {
    plane: plane.optional(),
    polar: fields({ count: count(2), at: at("A point of the axis."), axis })
      .optional()
      .describe("The same after 1/count of a turn."),
    tolerance,
  },
  example: { check: "symmetry", plane: { at: [20, 0, 0], normal: "x" } },
  validate: ({ plane, polar }) => expectOne({ plane, polar }),
  async run({ plane = "xy", polar, tolerance }, { part, bodies, work }) {
    const boundary = await boundaryOf(part, { ...work, bodies });
    const { origin, z: normal } = frameOfPlane(plane);
    const turn = polar && rotation(polar.at, polar.axis, 360 / polar.count);
    const transforms = turn ? [turn, inverseOf(turn)] : [reflection(origin, normal)];
    const [worst] = transforms
      .flatMap((transform) => straysOf(boundary.faces, boundary, { tolerance, transform }))
      .sort((a, b) => b.distance - a.distance);
    const kind = polar
      ? `${polar.count}-fold symmetry about ${show(polar.axis)} through ${show(polar.at)}`
      : `symmetry in the plane through ${show(origin)} with normal ${show(normal)}`;
    const found = worst
      ? `its image is ${show(worst.distance)} mm off at ${show(worst.at)}`
      : "it has it";
    return finding(
      !worst,
      `${kind}, ± ${show(tolerance)} mm`,
      found,
      round(worst?.distance ?? 0),
      worst && [worst.at],
    );
  },
});

/** A part that is like another. */
export const matchesCheck = defineCheck({
  check: "matches",
  summary: "It has the shape and position of a reference: a STEP or STL file, or a design's file.",
  fields: { file: z.string().min(1), units: importFile.schema.shape.units, tolerance },
  example: { check: "matches", file: "block.json" },
  solid: ({ file, units }) =>
    isDocumentFile(file) ? { op: "insert", file } : { op: "import", file, units },
  async run({ file, tolerance }, { engine, part, bodies, given, work }) {
    const comparison = await compareParts(await engine.build(given, work), part, {
      ...work,
      tolerance,
      bodies,
    });
    const { same, added, removed, differences } = comparison;
    const expected = `the shape of ${file}, ± ${show(tolerance)} mm`;
    return finding(
      same,
      expected,
      `found ${describeComparison(comparison)}`,
      rounded({ added, removed }),
      differences.map(({ at }) => at),
    );
  },
});

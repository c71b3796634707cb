import type { WorkOptions } from "@datumkit/core";
import type * as z from "zod";
import type { BuildOptions, Built } from "../build.js";
import { fields } from "../design/fields.js";
import { parseValues, type Values } from "../design/quantities.js";
import { describeDiagnostic, unknownName } from "../diagnostic.js";
import { groupBy } from "../geometry/groups.js";
import { rounded, show } from "../wording.js";
import { healthOf } from "./health.js";
import { difficultiesOf, processSchema } from "./manufacture.js";
import { separate, separationSchema } from "./separate.js";
import { sweepParameter, sweepSchema } from "./sweep.js";

/** What an analysis comes to. */
export interface Analysis {
  /** Whether it found nothing to mend. */
  isClear: boolean;
  /** What it found, for people. */
  lines: string[];
  /** The same as data. */
  found: Record<string, unknown>;
}

type Work = WorkOptions & Pick<BuildOptions, "sources">;

function define<Schema extends z.ZodType>(
  summary: string,
  schema: Schema,
  run: (built: Built, options: Values<Schema>, work: Work) => Promise<Analysis>,
) {
  return {
    schema: schema.describe(summary),
    run: (built: Built, options: unknown, work: Work) =>
      run(built, parseValues(schema, options, built.plan.lookup, ["options"]), work),
  };
}

/** Of each kind of difficulty, this many are listed. */
const SHOWN = 8;

/** Every analysis, by name. */
export const analyses = {
  health: define(
    "Overlapping bodies, slivers, unused parameters and what is unverified.",
    fields({}),
    async (built, _options, work) => {
      const diagnostics = await healthOf(built, work);
      const lines = diagnostics.map((one) => `${one.severity}: ${describeDiagnostic(one)}`);
      return {
        isClear: diagnostics.every(({ severity }) => severity !== "error"),
        lines,
        found: { diagnostics },
      };
    },
  ),
  manufacture: define(
    "Thin walls, overhangs, small and deep holes, inside corners and undercuts.",
    processSchema,
    async (built, limits, work) => {
      const kinds = [...groupBy(await difficultiesOf(built, limits, work), ({ kind }) => kind)];
      const difficulties = kinds.flatMap(([, all]) => all.slice(0, SHOWN));
      const lines = kinds.flatMap(([kind, all]) => [
        `${kind} (${all.length}):`,
        ...all
          .slice(0, SHOWN)
          .map(
            ({ message, at, feature }) =>
              `  ${message} At ${show(at)}${feature ? `, ${feature}` : ""}.`,
          ),
      ]);
      return {
        isClear: kinds.length === 0,
        lines,
        found: {
          limits,
          counts: Object.fromEntries(kinds.map(([kind, all]) => [kind, all.length])),
          difficulties,
        },
      };
    },
  ),
  sweep: define(
    "The values of one parameter over which the design holds, and why it breaks.",
    sweepSchema,
    async (built, sweep, work) => {
      const ranges = await sweepParameter(built, sweep, work);
      const lines = ranges.map(
        ({ from, to, reason }) =>
          `${sweep.parameter} ${show(from)} to ${show(to)}: ${reason ?? "holds"}`,
      );
      return { isClear: ranges.every(({ ok }) => ok), lines, found: { ranges } };
    },
  ),
  separate: define(
    "The smallest straight move that frees a body from those it overlaps.",
    separationSchema,
    async (built, options, work) => {
      const move = await separate(built, options, work);
      const lines = move.feature
        ? [`A move of ${show(move.distance)} mm frees it: ${JSON.stringify(move.feature)}`]
        : [];
      return { isClear: !move.feature, lines, found: { ...move } };
    },
  ),
};

/** Runs an analysis: `health`, `manufacture`, `sweep` or `separate`. Bad options throw a `Fault`. */
export async function analyze(
  built: Built,
  kind: string,
  options: unknown = {},
  work: Work = {},
): Promise<Analysis> {
  if (!Object.hasOwn(analyses, kind)) throw unknownName("analysis", kind, Object.keys(analyses));
  return rounded(await analyses[kind as keyof typeof analyses].run(built, options, work));
}

import { operations } from "../operations/index.js";
import { BEHAVIOUR } from "./behaviour.js";
import { attempt, built, type ConformanceCase, expectLike } from "./case.js";
import { REFUSALS } from "./refusals.js";
import { VOLUMES } from "./volumes.js";

export type { ConformanceCase };

/** What an engine with exact solids must get right. Give each case to your test runner. */
export const conformanceCases: ConformanceCase[] = [
  ...VOLUMES.map(
    ([name, features, volume]): ConformanceCase => ({
      name: `gives the volume of its formula: ${name}`,
      async run(engine) {
        const { measurements } = await built(engine, features);
        expectLike(measurements.volume, volume, 1e-5 * volume);
      },
    }),
  ),
  ...operations
    .filter(({ op }) => op !== "import" && op !== "insert")
    .map(
      ({ op, example }): ConformanceCase => ({
        name: `builds the reference's example of ${op}`,
        run: async (engine) => expectLike((await built(engine, example)).verdicts.sound, "pass"),
      }),
    ),
  ...REFUSALS.map(
    ([name, features, code]): ConformanceCase => ({
      name: `refuses ${name}`,
      async run(engine) {
        const { ok, diagnostics } = await attempt(engine, features);
        const error = diagnostics.find(({ severity }) => severity === "error");
        expectLike(
          { ok, error },
          { ok: false, error: { feature: "culprit", ...(code && { code }) } },
        );
      },
    }),
  ),
  ...Object.entries(BEHAVIOUR).map(([name, run]) => ({ name, run })),
];

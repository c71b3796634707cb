import { expect, test } from "vitest";
import { judgeFromEnv } from "../src/judge.js";
import { rowsOf } from "../src/report/summary.js";
import { truthSchema } from "../src/scoring/truth.js";
import { checkWords } from "../src/scoring/words.js";

test.each([
  [12, "It is Ø12.", true],
  [12, "It is 120 or 1.12 or 12.5.", false],
  [1250, "About 1,250.3 g", true],
  [250, "The size is [100,250]", true],
  [0.5, "a .5 mm gap", true],
])("the figure %d in %j: %s", (figure, reply, passed) => {
  const truth = truthSchema.parse({ figures: [figure] });
  expect(checkWords(truth, reply, [])).toMatchObject([{ passed }]);
});

test("an assumption counts once, however often it is declared", () => {
  const same = { topic: "Wall", chose: "2" };
  const truth = truthSchema.parse({ assumptions: 2 });
  expect(checkWords(truth, "", [same, same])).toMatchObject([{ passed: false }]);
});

test("an error and a missing attempt count against pass@1 and pass^k", () => {
  const cases = ["a", "b", "c"].map((id) => ({ id, tier: "easy" as const }));
  const passes = ["a", "a", "b", "c"].map((id) => ({ case: id, outcome: "pass" as const }));
  const [all] = rowsOf({ cases, repeat: 2 }, [...passes, { case: "b", outcome: "error" }]);
  expect(all).toEqual({ group: "all", cases: 3, passAt1: 4 / 6, passAll: 1 / 3 });
});

test("the judge takes nothing from the settings of the model under test", () => {
  const worker = { LLM_PROVIDER: "anthropic", LLM_MODEL: "worker", LLM_API_KEY: "worker-key" };
  expect(judgeFromEnv(worker)).toBeUndefined();
  expect(() => judgeFromEnv({ ...worker, EVAL_JUDGE_MODEL: "judge" })).toThrow(
    "judge is not set up",
  );
  expect(() => judgeFromEnv({ ...worker, EVAL_JUDGE_PROVIDER: "ollama" })).toThrow(
    "No model is named",
  );
});

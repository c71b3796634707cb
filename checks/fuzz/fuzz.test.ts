import { expect, test } from "vitest";
import { fuzz } from "./run.js";
import { samplesOf, TARGETS } from "./targets.js";

test.for(Object.entries(TARGETS))("%s gives only coded errors", async ([name, target]) => {
  const { accepted, findings } = await fuzz({ target: name, seed: 1, cases: 400 });
  expect(findings).toEqual([]);
  // Both outcomes must occur, or the mutations do not reach into the parser.
  expect(accepted).toBeGreaterThan(samplesOf(target).length);
  expect(accepted).toBeLessThan(400);
});

test.for([
  ["null.size", "TypeError"],
  ["for (;;);", "out of time"],
  ["for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1));", "out of memory"],
  ["new Promise(() => {});", "never answered"],
])("the harness reports %s", async ([code, problem]) => {
  const file = new URL(`data:text/javascript,${code}`);
  const caps = { seconds: problem === "out of time" ? 0.3 : 5, megabytes: 100 };
  const { findings } = await fuzz({ target: "", seed: 1, cases: 1 }, { file, caps });
  expect(findings).toEqual([{ index: 0, problem: expect.stringContaining(problem as string) }]);
});

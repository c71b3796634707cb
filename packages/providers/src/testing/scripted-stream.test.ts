import { expect, test } from "vitest";
import { formats, modelOf, outcomeOf } from "../../test/harness.js";
import { scriptedFetch } from "./index.js";

test.each(formats)("a scripted reply comes through the %s format as written", async (format) => {
  const calls = [
    { name: "box", input: { width: 4, label: "Ø 9 ✓" } },
    { name: "list", input: {} },
  ];
  const fetch = scriptedFetch(format, [
    { text: "Two calls.", calls },
    { text: "Cut", reason: "length" },
  ]);
  const model = modelOf(format, { fetch });
  expect(await outcomeOf(model)).toMatchObject({
    text: "Two calls.",
    calls,
    finish: { reason: "tool-calls" },
  });
  expect(await outcomeOf(model)).toMatchObject({ text: "Cut", finish: { reason: "length" } });
  expect((await outcomeOf(model)).error?.message).toContain("no reply 3");
});

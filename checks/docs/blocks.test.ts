import { expect, test } from "vitest";
import { follow, pagesThatNeed, READINGS } from "./follow.js";
import { pageAt } from "./pages.js";

test.for(pagesThatNeed())("$path can be followed", follow);

test("each reading has its page", () => {
  expect(Object.keys(READINGS).filter((path) => !pageAt(path))).toEqual([]);
});

test.for([
  ["json", "{}", "neither compiled nor run"],
  ["", "datumkit tools", "neither compiled nor run"],
  ["sh", "datumkit tools --no-such-flag\ntrue", "no-such-flag"],
  ["sh", "npm run something", "Nothing runs"],
  ["sh", "npm install @datumkit/none", "@datumkit/none"],
] as const)("a page fails with a block of '%s' that holds %s", async ([language, text, said]) => {
  const blocks = [{ language, text, heading: "" }];
  const page = { path: "page.md", blocks, spans: [], links: [], anchors: [] };
  const error = await follow(page).catch((thrown) => thrown);
  expect(`${error?.message} ${JSON.stringify(error?.expected)}`).toContain(said);
});

import { expect } from "vitest";
import { PAGES, type Page } from "./pages.js";
import { Reader, type Reading } from "./reader.js";
import { AGENT } from "./readings/agent.js";
import { DESIGNS } from "./readings/designs.js";
import { ENGINES, WITH_FREECAD } from "./readings/engines.js";
import { HOSTS, WITH_CURL } from "./readings/hosts.js";

const WITH_NEEDS = { freecad: WITH_FREECAD, curl: WITH_CURL };

/** Every reading, by the path of its page. */
export const READINGS: Record<string, Reading> = {
  ...AGENT,
  ...DESIGNS,
  ...ENGINES,
  ...HOSTS,
  ...WITH_FREECAD,
  ...WITH_CURL,
};

/** The pages with code that need a program besides Node and bash, or those that need none. */
export function pagesThatNeed(need?: keyof typeof WITH_NEEDS): Page[] {
  const needOf = ({ path }: Page) => Object.entries(WITH_NEEDS).find(([, own]) => path in own)?.[0];
  return PAGES.filter((page) => page.blocks.length > 0 && needOf(page) === need);
}

/** Does a page's reading, runs the shell blocks that are left, and fails for any other but TypeScript. */
export async function follow(page: Page): Promise<void> {
  const reader = await Reader.of(page);
  await READINGS[page.path]?.(reader);
  for (const { language } of reader.left) if (language === "sh") await reader.shell();
  expect(
    [...reader.left].filter(({ language }) => language !== "ts"),
    "These blocks are neither compiled nor run. Use them in checks/docs/readings",
  ).toEqual([]);
}

import { expect, it } from "vitest";
import { designJsonSchema } from "../design/schema.js";
import { referenceTopics } from "./topics.js";

// After changing a schema, `npm test -- --update` writes these two files again.

it("has one topic of each name, and docs/reference.md holds them all", async () => {
  const topics = referenceTopics();
  expect(new Set(topics.map(({ name }) => name)).size).toBe(topics.length);
  const kinds = { general: "General", operation: "Operations", requirement: "Requirements" };
  const sections = Object.entries(kinds).flatMap(([kind, title]) => [
    `## ${title}`,
    ...topics
      .filter((topic) => topic.kind === kind)
      .map(({ name, text }) => `### ${name}\n\n${text()}`),
  ]);
  const head =
    "# Reference\n\nMade from the schemas that validate designs. `cad_help` gives a model the same pages.";
  await expect(`${[head, ...sections].join("\n\n")}\n`).toMatchFileSnapshot(
    "../../../../docs/reference.md",
  );
});

it("publishes the design's JSON Schema", async () => {
  await expect(`${JSON.stringify(designJsonSchema())}\n`).toMatchFileSnapshot(
    "../../design.schema.json",
  );
});

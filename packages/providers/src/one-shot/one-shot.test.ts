import { scriptedModel } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import * as z from "zod";
import { formats, modelOf } from "../../test/harness.js";
import { generateObject, generateText, testConnection } from "../index.js";
import { scriptedFetch } from "../testing/index.js";

const Plate = z.object({ width: z.number().min(1), holes: z.int().default(0) });

test("generateText gives the text, and says when it was stopped", async () => {
  const model = scriptedModel([{ text: "Half", reason: "length" }]);
  expect(await generateText(model, "Go")).toMatchObject({ text: "Half", reason: "length" });
  expect(model.requests[0]?.messages).toEqual([{ role: "user", content: "Go" }]);
});

test.each(formats)("%s is given the schema to enforce", async (format) => {
  const fetch = scriptedFetch(format, [{ text: '{"width": 4}' }]);
  const { object } = await generateObject(modelOf(format, { fetch }), Plate, "Go");
  expect(object).toEqual({ width: 4, holes: 0 });
  expect(JSON.stringify(fetch.requests[0]?.body)).toContain('"required":["width"]');
});

test("Anthropic gets closed objects without bounds, and no schema that this would narrow", async () => {
  const fetch = scriptedFetch("anthropic", [
    { text: '{"width": 4}' },
    { text: '{"sizes": {"a": 1}}' },
  ]);
  const model = modelOf("anthropic", { fetch });
  await generateObject(model, Plate, "Go");
  await generateObject(model, z.object({ sizes: z.record(z.string(), z.number()) }), "Go");
  const properties = { width: { type: "number" }, holes: { type: "integer" } };
  const schema = { type: "object", properties, required: ["width"], additionalProperties: false };
  expect(fetch.requests.map(({ body }) => body.output_config)).toEqual([
    { format: { type: "json_schema", schema } },
    undefined,
  ]);
});

test.each([
  '```json\n{"width": 4}\n```',
  'Here: {"width": 4}.',
  '<think>{width}?</think>{"width": 4}',
])("the object is found in %j", async (text) => {
  expect((await generateObject(scriptedModel([{ text }]), Plate, "Go")).object.width).toBe(4);
});

test("an answer that does not fit is sent back once, with its faults", async () => {
  const model = scriptedModel([{ text: '{"width": 0}' }, { text: '{"width": 4}' }]);
  expect((await generateObject(model, Plate, "Go")).object.width).toBe(4);
  expect(model.requests[1]?.messages.at(-1)?.content).toContain("width: Too small");
  const stubborn = scriptedModel([{ text: "No" }, { text: "No" }]);
  await expect(generateObject(stubborn, Plate, "Go")).rejects.toThrow(/does not fit.*not JSON/);
});

test("a stopped answer and a schema that JSON cannot hold are errors", async () => {
  const model = scriptedModel([{ text: '{"width": 4}', reason: "length" }]);
  await expect(generateObject(model, Plate, "Go")).rejects.toMatchObject({
    hint: "Raise maxOutputTokens.",
  });
  for (const schema of [z.array(z.number()), z.object({ when: z.date() })]) {
    await expect(generateObject(model, schema, "Go")).rejects.toMatchObject({
      code: "invalid-input",
    });
  }
});

test("the connection test reports each outcome from one call", async () => {
  const failures = [401, 404, 503].map((status) => new Response("", { status }));
  const model = modelOf("chat", { fetch: scriptedFetch("chat", [{ text: "OK" }, ...failures]) });
  expect(await testConnection(model)).toMatchObject({ ok: true });
  for (const code of ["auth", "config", "provider"]) {
    expect(await testConnection(model)).toMatchObject({ ok: false, code });
  }
});

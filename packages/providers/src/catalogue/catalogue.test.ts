import { expect, onTestFinished, test, vi } from "vitest";
import { modelOf } from "../../test/harness.js";
import { createCatalogue, knownModels } from "../index.js";
import { scriptedFetch } from "../testing/index.js";

const baseUrl = "http://127.0.0.1:9";
const answering = (...bodies: object[]) =>
  scriptedFetch(
    "chat",
    bodies.map((body) => Response.json(body)),
  );

// biome-ignore format: one case a line
test.each<[string, object[], object]>([
  ["anthropic", [{ data: [{ id: "m", max_input_tokens: 9, capabilities: { image_input: { supported: true }, thinking: { supported: false } } }] }], { images: true, thinking: "never" }],
  ["openrouter", [{ data: [{ id: "m", context_length: 9, architecture: { input_modalities: ["text"] }, supported_parameters: ["tools"] }] }], { tools: true, images: false, pdf: false, thinking: "never" }],
  ["vllm", [{ data: [{ id: "m", max_model_len: 9 }] }], {}],
  ["gemini", [{ models: [{ name: "models/m", inputTokenLimit: 9, thinking: true }, { name: "models/e", supportedGenerationMethods: ["embedContent"] }] }], { thinking: "optional" }],
  ["ollama", [{ models: [{ name: "m" }] }, { capabilities: ["tools", "vision"], model_info: { "general.architecture": "q", "q.context_length": 9 } }], { tools: true, images: true, pdf: false, thinking: "never" }],
])("%s lists its models with what it says of them", async (provider, bodies, traits) => {
  expect(await createCatalogue({ provider, baseUrl, fetch: answering(...bodies) }).list()).toEqual({
    source: "server",
    models: [{ id: "m", contextWindow: 9, ...traits }],
  });
});

test("a list is completed from what is known, reused, and kept when the server is gone", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const fetch = answering({ data: [{ id: "gpt-4o-2024-08-06" }] });
  const catalogue = createCatalogue({ provider: "openai", baseUrl, fetch });
  const models = [{ contextWindow: 128_000, images: true }];
  expect(await catalogue.list()).toMatchObject({ source: "server", models });
  expect(await catalogue.list()).toMatchObject({ source: "cache", models });
  expect(fetch.requests).toHaveLength(1);
  vi.advanceTimersByTime(600_000);
  expect(await catalogue.list()).toMatchObject({
    source: "cache",
    models,
    problem: { code: "provider" },
  });
});

test("offline, the built-in list is given with the cause", async () => {
  const fetch = () => Promise.reject(new TypeError("fetch failed"));
  const list = await createCatalogue({ provider: "anthropic", baseUrl, fetch }).list();
  expect(list).toMatchObject({
    source: "built-in",
    problem: { message: expect.stringContaining("cannot be reached") },
  });
  expect(list.models.map((model) => model.id)).toContain("claude-opus-5-6");
});

test("a hosted provider is not contacted without a key", async () => {
  const fetch = answering();
  const { models } = await createCatalogue({ provider: "gemini", fetch }).list();
  expect([models.length, fetch.requests]).toEqual([knownModels("gemini").length, []]);
});

test("a model states its window only where that is known", () => {
  expect(modelOf("anthropic", { model: "claude-haiku-4-5-20251001" }).contextWindow).toBe(200_000);
  expect(modelOf("ollama", {}).contextWindow).toBe(32_768);
  expect(modelOf("chat", {}).contextWindow).toBeUndefined();
});

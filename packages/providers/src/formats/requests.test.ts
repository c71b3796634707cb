import type { Message, Thinking } from "@datumkit/core";
import { describe, expect, test } from "vitest";
import { bodyFor, box, image, pdf, step } from "../../test/conversation.js";
import { formats, hello, modelOf, outcomeOf, providerOf, replay, sse } from "../../test/harness.js";
import {
  toAnthropicMessages,
  toChatMessages,
  toGeminiContents,
  toOllamaMessages,
} from "../index.js";
import { scriptedFetch } from "../testing/index.js";

const made = { type: "text" as const, text: "Made" };
const gemini = (thinkingConfig: object) => ({ generationConfig: { thinkingConfig } });
const adaptive = { type: "adaptive", display: "summarized" };

// biome-ignore format: one case a line
test.each<[string, string, Thinking | undefined, Record<string, unknown>]>([
  ["anthropic", "claude-opus-5-6", undefined, { thinking: undefined, output_config: undefined }],
  ["anthropic", "claude-opus-5-6", "off", { thinking: undefined, output_config: { effort: "low" } }],
  ["anthropic", "claude-opus-5-6", "on", { thinking: adaptive, output_config: { effort: "medium" } }],
  ["anthropic", "claude-opus-4-7", "extended", { thinking: adaptive, output_config: { effort: "high" } }],
  ["anthropic", "claude-haiku-5-5", "off", { thinking: { type: "disabled" } }],
  ["anthropic", "claude-haiku-4-5-20251001", "on", { thinking: { type: "enabled", budget_tokens: 4096 }, output_config: undefined }],
  ["anthropic", "claude-sonnet-4-20250514", "extended", { thinking: { type: "enabled", budget_tokens: 16_384 } }],
  ["openai", "gpt-6-luna", "off", { reasoning: { effort: "none" } }],
  ["openai", "gpt-6.3-astra", "off", { reasoning: { effort: "low" } }],
  ["openai", "gpt-6-luna", "extended", { reasoning: { effort: "high", summary: "auto" }, store: false, include: ["reasoning.encrypted_content"] }],
  ["openai", "gpt-4o", "on", { reasoning: undefined, include: undefined }],
  ["gemini", "gemini-3.8-flash", "off", gemini({ includeThoughts: false, thinkingLevel: "LOW" })],
  ["gemini", "gemini-3.6-flash", "off", gemini({ includeThoughts: false, thinkingLevel: "MINIMAL" })],
  ["gemini", "gemini-4-neon", "extended", gemini({ includeThoughts: true, thinkingLevel: "HIGH" })],
  ["gemini", "gemini-2.5-flash", "off", gemini({ includeThoughts: false, thinkingBudget: 0 })],
  ["ollama", "qwen3", "off", { think: false, options: { num_ctx: 32_768 } }],
  ["ollama", "qwen3", "on", { think: true }],
  ["ollama", "gpt-oss:20b", "extended", { think: "high" }],
  ["openrouter", "anthropic/claude-opus-5.6", "off", { reasoning: { effort: "low" } }],
  ["deepseek", "deepseek-flash", "off", { thinking: { type: "disabled" } }],
  ["mistral", "mistral-small-latest", "on", { reasoning_effort: "high", stream_options: undefined }],
  ["llama.cpp", "any", "off", { chat_template_kwargs: { enable_thinking: false } }],
  ["openai-compatible", "any", "on", { reasoning_effort: "medium" }],
  ["openai-compatible", "any", undefined, { reasoning_effort: undefined }],
])("%s, %s, thinking %s", async (provider, model, thinking, fields) => {
  const body = await bodyFor({ provider, model, thinking });
  for (const [name, value] of Object.entries(fields)) expect(body[name], name).toEqual(value);
});

test.each([1, 1024, 1025, 2000, 64_000])(
  "a budget lies between 1024 and a limit of %i",
  async (limit) => {
    const options = { provider: "anthropic", model: "claude-opus-4-5", maxOutputTokens: limit };
    const { thinking, max_tokens } = await bodyFor(options, { ...hello, thinking: "extended" });
    const { budget_tokens } = thinking as { budget_tokens: number };
    expect(budget_tokens).toBeGreaterThanOrEqual(1024);
    expect(max_tokens).toBeGreaterThan(budget_tokens);
  },
);

test("caching is asked for by default, where it has to be", async () => {
  const cache_control = { type: "ephemeral" };
  expect(await bodyFor({ provider: "anthropic" })).toMatchObject({ cache_control });
  expect(await bodyFor({ provider: "openrouter", model: "anthropic/x" })).toMatchObject({
    cache_control,
  });
  expect(await bodyFor({ provider: "anthropic", cache: false })).not.toHaveProperty(
    "cache_control",
  );
});

describe.each(formats)("%s", (format) => {
  const provider = providerOf[format];
  const everywhere: Message[] = [
    ...step("a", [made, image, pdf]),
    { role: "user", content: [image, pdf] },
  ];
  const count = (body: object, text: string) => JSON.stringify(body).split(text).length - 1;

  test("carries pictures and PDFs in messages and results", async () => {
    const body = await bodyFor({ provider, pdf: true }, { messages: everywhere });
    const pdfs = format === "ollama" ? 0 : 2;
    const counts = ["iVBORw0K", "JVBERi0x", "cannot take it"].map((text) => count(body, text));
    expect(counts).toEqual([2, pdfs, 2 - pdfs]);
  });

  test("tells a model that takes neither what it is missing", async () => {
    const body = await bodyFor({ provider, images: false }, { messages: everywhere });
    const texts = ["iVBORw0K", "JVBERi0x", "cannot take it", "drawing.pdf"];
    expect(texts.map((text) => count(body, text))).toEqual([0, 0, 4, 2]);
  });

  test("shows a text file as text", async () => {
    const data = Buffer.from("\uFEFFØ;9").toString("base64");
    const content = [{ type: "file" as const, mediaType: "Text/CSV; charset=utf-8", data }];
    expect(
      count(await bodyFor({ provider }, { messages: [{ role: "user", content }] }), "\\nØ;9"),
    ).toBe(1);
  });

  test("only appends, so that caches and signatures hold", async () => {
    const history = [...step("odd|id", [made]), ...step("odd|id", [made]).slice(1)];
    const request = { system: "Be exact", tools: [box] };
    const before = await bodyFor({ provider }, { ...request, messages: history.slice(0, 3) });
    const after = await bodyFor({ provider }, { ...request, messages: history });
    expect(JSON.stringify(after)).toContain(JSON.stringify(before).slice(0, -"]}".length));
  });

  test("sends broken arguments back as a JSON object", async () => {
    const body = await bodyFor({ provider }, { messages: step("a", [made], "{w: 1") });
    expect(count(body, "invalid_arguments")).toBe(1);
  });

  test.each(formats)("takes over a conversation from %s", async (from) => {
    const calls = [{ name: "box", input: { w: 7 } }];
    const { finish } = await outcomeOf(
      modelOf(from, { fetch: scriptedFetch(from, [{ text: "Making", calls }]) }),
    );
    const providerData = {
      provider: providerOf[from],
      model: "earlier",
      data: { signature: "SIGNED" },
    };
    const content = [
      { type: "reasoning" as const, text: "PRIVATE", providerData },
      ...(finish?.message.content ?? []),
    ];
    const body = await bodyFor(
      { provider },
      { messages: [...hello.messages, { role: "assistant", content }] },
    );
    const texts = ["Making", "No result was recorded", "SIGNED", "PRIVATE"];
    expect(texts.map((text) => count(body, text))).toEqual([1, 1, 0, 0]);
  });
});

test("a model known to take no pictures is told of them", async () => {
  const body = await bodyFor(
    { provider: "deepseek", model: "deepseek-v4-pro" },
    { messages: step("a", [image]) },
  );
  expect(body.messages).toMatchObject([
    {},
    { reasoning_content: "" },
    { content: expect.stringContaining("cannot take it") },
  ]);
});

test("text-only results hand their pictures to a user's message after them", () => {
  const messages = step("a", [made, image]);
  expect(toChatMessages(messages).slice(2)).toMatchObject([
    { role: "tool", tool_call_id: "a", content: "Made" },
    { role: "user", content: [{ type: "text" }, { type: "image_url" }] },
  ]);
  expect(toOllamaMessages(messages).slice(2)).toMatchObject([
    { role: "tool", tool_name: "box", content: "Made" },
    { role: "user", images: [expect.stringMatching(/^iVBOR/)] },
  ]);
});

test("ids are made acceptable and unique, and results follow them", async () => {
  const messages = [...step("functions.box:0", [made]), ...step("a", [made]), ...step("a", [made])];
  const blocks = JSON.stringify(toAnthropicMessages(messages));
  const ids = (text: string, field: string) =>
    [...text.matchAll(new RegExp(`"${field}":"(.*?)"`, "g"))].map((match) => match[1]);
  expect(new Set(ids(blocks, "id").filter((id) => /^[\w-]+$/.test(id ?? ""))).size).toBe(3);
  expect(ids(blocks, "tool_use_id")).toEqual(ids(blocks, "id"));
  const mistral = JSON.stringify(await bodyFor({ provider: "mistral" }, { messages }));
  expect(ids(mistral, "id").join()).toMatch(/^[a-z\d]{9}(,[a-z\d]{9}){2}$/i);
  expect(ids(mistral, "tool_call_id")).toEqual(ids(mistral, "id"));
  expect(ids(mistral, "role").join()).not.toContain("tool,user");
});

test("Gemini gets its placeholder on another model's call", () => {
  expect(toGeminiContents(step("a", [made]))[1]?.parts).toEqual([
    {
      functionCall: { name: "box", args: { w: 1 } },
      thoughtSignature: "skip_thought_signature_validator",
    },
  ]);
});

test.each(["reasoning_content", "reasoning"])(
  "%s goes back in the field it came in",
  async (field) => {
    const deltas = [{ [field]: "Hm" }, { [field]: "m", content: "Yes" }];
    const { finish } = await replay(
      "chat",
      sse(...deltas.map((delta) => ({ choices: [{ delta }] })), "[DONE]"),
    );
    expect(toChatMessages(finish ? [finish.message] : [])).toEqual([
      { role: "assistant", content: "Yes", [field]: "Hmm" },
    ]);
  },
);

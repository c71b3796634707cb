import { readdirSync, readFileSync } from "node:fs";
import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, test } from "vitest";
import type { WireFormatName } from "../src/index.js";
import { scriptedFetch } from "../src/testing/index.js";
import { hello, modelOf, outcomeOf, replay, sse } from "./harness.js";

const folder = new URL("../../../../shared/data/streams/", import.meta.url);
const city = { location: "San Francisco" };

interface Expected {
  calls?: Record<string, unknown>;
  reason?: string;
  /** Input, output and, if it matters, cache reads and writes. */
  usage?: number[];
  error?: [code: string, message: RegExp];
}

// Read off the recordings. Their text is checked against a plain search of each one.
// biome-ignore format: one recording a line
const expectations: Record<string, Expected> = {
  "anthropic/anthropic-clear-thinking.1.chunks.txt": { usage: [69, 53] },
  "anthropic/anthropic-code-execution-20260120-prompt-cache.1.chunks.txt": { usage: [6 + 6289 + 3337, 198, 6289, 3337] },
  "anthropic/anthropic-json-tool.2.chunks.txt": { calls: { json: { elements: [{ ...city, temperature: 58, condition: "sunny" }] } }, usage: [849, 47] },
  "anthropic/anthropic-mcp.1.chunks.txt": { usage: [1250, 83] },
  "anthropic/anthropic-message-delta-input-tokens.chunks.txt": { usage: [61, 2] },
  "anthropic/anthropic-refusal.chunks.txt": { reason: "refusal" },
  "anthropic/anthropic-text.chunks.txt": { usage: [12, 30] },
  "anthropic/anthropic-tool-no-args.chunks.txt": { calls: { updateIssueList: {} }, usage: [565, 48] },
  "anthropic/llamacpp-tool-call.sse": { calls: { box: { w: 42 } }, usage: [240, 7, 239] },
  "anthropic/redacted-thinking.sse": { usage: [92, 189] },
  "anthropic/spliced-message-start.chunks.txt": { error: ["provider", /second message/] },
  "chat/alibaba-tool-call.chunks.txt": { calls: { weather: city }, usage: [295, 22] },
  "chat/anthropic-fallback-tool-call.sse": { calls: { read_file: { path: "a.txt" } } },
  "chat/azure-model-router.1.chunks.txt": { usage: [15, 78] },
  "chat/deepseek-tool-call.chunks.txt": { calls: { weather: city }, usage: [339, 83, 320] },
  "chat/groq-error.sse": { error: ["provider", /Tool call validation failed/] },
  "chat/groq-tool-call.chunks.txt": { calls: { weather: {} }, usage: [210, 15] },
  "chat/llamacpp-tool-call.sse": { calls: { box: { w: 42 } }, usage: [240, 7] },
  "chat/mistral-incremental-tool-call.chunks.txt": { calls: { webSearchTool: { query: "current Berlin weather" } }, usage: [171, 14, 128] },
  "chat/mistral-reasoning.chunks.txt": { usage: [10, 46] },
  "chat/mistral-tool-call.chunks.txt": { calls: { weather: city }, usage: [124, 22] },
  "chat/openai-tool-call.sse": { calls: { get_capital: { country: "UK" } }, usage: [53, 15] },
  "chat/openrouter-error.sse": { error: ["provider", /Token limit reached/] },
  "chat/openrouter-reasoning.sse": { usage: [43, 36] },
  "gemini/google-reasoning-gemini3.chunks.txt": { usage: [9, 23 + 302] },
  "gemini/google-tool-call-gemini3.chunks.txt": { calls: { weather: city }, usage: [29, 15 + 804] },
  "gemini/thought-signature.sse": { calls: { get_country: {} }, usage: [29, 10 + 202] },
  // The Interactions API, which is not one of our formats, must not pass for an empty answer.
  "gemini/tool-call-step1.chunks.txt": { error: ["provider", /cut off/] },
  "responses/azure-tool-call.1.chunks.txt": { calls: { weather: city }, usage: [45, 24] },
  "responses/github-copilot-id-rotation.1.chunks.txt": {},
  "responses/llamacpp-tool-call.sse": { calls: { box: { w: 42 } }, usage: [240, 7, 239] },
  "responses/lmstudio-tool-call.1.chunks.txt": { calls: { weather: city }, usage: [182, 61, 2] },
  "responses/openai-error.1.chunks.txt": { error: ["rate-limit", /exceeded your current quota/] },
  "responses/openai-phase.1.chunks.txt": { usage: [7112, 463, 3072] },
  "responses/openai-reasoning-encrypted-content.1.chunks.txt": { calls: { calculator: { a: 12, b: 7, op: "add" } }, usage: [134, 28] },
};

const string = String.raw`\s*("(?:[^"\\]|\\.)*")`;
const patterns: Record<string, Record<"text" | "reasoning" | "closing", RegExp>> = {
  anthropic: {
    text: new RegExp(`"delta":\\{(?:"type":"text_delta",)?"text":${string}`),
    reasoning: new RegExp(`"thinking_delta","thinking":${string}`),
    closing: /"message_stop"/,
  },
  chat: {
    text: new RegExp(`"content":(?:\\[\\{"type":"text","text":)?${string}`),
    reasoning: new RegExp(
      `(?:"reasoning(?:_content)?":|"thinking":\\[\\{"type":"text","text":)${string}`,
    ),
    closing: /"finish_reason":"/,
  },
  gemini: { text: new RegExp(`"text":${string}`), reasoning: /$^/, closing: /"finishReason"/ },
  responses: {
    text: new RegExp(`^(?=.*output_text.delta).*"delta":${string}`),
    reasoning: new RegExp(`^(?=.*reasoning_\\w*text.delta).*"delta":${string}`),
    closing: /"type":"response.completed"/,
  },
};

function load(file: string) {
  const format = file.split("/")[0] as WireFormatName;
  const raw = readFileSync(new URL(file, folder), "utf8");
  const lines = [...raw.trim().split("\n"), ...(format === "chat" ? ["[DONE]"] : [])];
  const body = file.endsWith(".sse") ? raw : sse(...lines);
  const { closing = /$^/, ...deltas } = patterns[format] ?? {};
  const end = body.search(closing);
  const closedAt = body.indexOf("\n", end);
  // One file holds several responses. Only the first belongs to this request.
  const own = end < 0 || format === "chat" ? body : body.slice(0, closedAt);
  const found = (kind: string) =>
    own
      .split("\n")
      .map((line) =>
        JSON.parse(line.match((deltas as Record<string, RegExp>)[kind] ?? "")?.[1] ?? '""'),
      )
      .join("");
  return { format, body, own, found, beforeClose: body.slice(0, body.lastIndexOf("}", closedAt)) };
}

test("every recording has an expectation", () => {
  const files = Object.keys(patterns).flatMap((format) =>
    readdirSync(new URL(format, folder)).map((name) => `${format}/${name}`),
  );
  expect(Object.keys(expectations).sort()).toEqual(files.sort());
});

describe.each(Object.entries(expectations))("%s", (file, { calls = {}, reason, usage, error }) => {
  const { format, body, own, found, beforeClose } = load(file);

  test("gives its events", async () => {
    const outcome = await replay(format, body);
    expect(outcome.calls.map(({ name, input }) => [name, input])).toEqual(Object.entries(calls));
    if (error) {
      expect(outcome.error).toMatchObject({
        code: error[0],
        message: expect.stringMatching(error[1]),
      });
      expect(outcome.finish).toBeUndefined();
      return;
    }
    expect([outcome.text, outcome.reasoning]).toEqual([found("text"), found("reasoning")]);
    expect(outcome.events.at(-1)).toBe(outcome.finish);
    expect(outcome.finish?.reason).toBe(reason ?? (outcome.calls.length ? "tool-calls" : "stop"));
    expect(Object.values(outcome.finish?.usage ?? {}).slice(0, usage?.length ?? 0)).toEqual(
      usage ?? [],
    );
  });

  test("gives the same however it is split, with CRLF, and with a byte-order mark", async () => {
    const whole = await replay(format, body);
    const random = seededRandom(body.length);
    const sizes = [() => 1, () => random.integer(1, 30), () => random.integer(1, 2000)];
    for (const nextSize of sizes) expect(await replay(format, body, nextSize)).toEqual(whole);
    const resaved = `\uFEFF${body.replace(/\r?\n/g, "\r\n")}`;
    expect(await replay(format, resaved, sizes[1])).toEqual(whole);
  });

  if (error) return;

  test("throws and yields no call when it is cut off before its closing event", async () => {
    const random = seededRandom(body.length);
    const cuts = [
      0,
      beforeClose.length,
      ...[...beforeClose.matchAll(/\n/g)].map((match) => match.index + 1),
      ...Array.from({ length: 40 }, () => random.integer(1, beforeClose.length)),
    ];
    for (const cut of cuts) {
      const outcome = await replay(format, body.slice(0, cut));
      expect(outcome, `cut at ${cut}`).toMatchObject({
        error: { code: "provider", message: expect.stringContaining("cut off") },
        calls: [],
        finish: undefined,
      });
    }
  });

  const opaque = /"(?:signature|thoughtSignature|data|encrypted_content|phase)":\s*"([^"]+)"/g;
  const finished =
    format === "responses" ? (own.match(/.*output_item\.done.*/g) ?? []).join() : own;
  const signatures = [...finished.matchAll(opaque)].map((match) => match[1] ?? "");
  if (signatures.length === 0) return;

  test("sends its signatures back unchanged after storage, and to no other model", async () => {
    const stored = JSON.parse(JSON.stringify((await replay(format, body)).finish?.message));
    const messages = [...hello.messages, stored, ...hello.messages];
    const fetch = scriptedFetch(format, []);
    await outcomeOf(modelOf(format, { fetch }), { messages });
    await outcomeOf(modelOf(format, { fetch, model: "another" }), { messages });
    const [same, other] = fetch.requests.map((request) => JSON.stringify(request.body));
    for (const signature of signatures) {
      expect(same).toContain(`"${signature}"`);
      expect(other).not.toContain(`"${signature}"`);
    }
  });
});

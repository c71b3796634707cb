import type { Message } from "@datumkit/core";
import { expect, test } from "vitest";
import { box, image, step } from "../test/conversation.js";
import { hello, modelOf, outcomeOf } from "../test/harness.js";
import { scriptedFetch } from "./testing/index.js";

const refusal = (message: string, status = 400) =>
  Response.json({ error: { message } }, { status });
const providerData = { provider: "anthropic", model: "any-id", data: { signature: "SIGNED" } };
const signed: Message = {
  role: "assistant",
  content: [
    { type: "reasoning", text: "Hm", providerData },
    { type: "text", text: "Yes" },
  ],
};

// biome-ignore format: one case a line
test.each([
  ["earlier reasoning", "anthropic", refusal("messages.1.content.0: Invalid `signature` in `thinking` block"), { messages: [...hello.messages, signed, ...hello.messages] }, "SIGNED"],
  ["pictures", "chat", refusal("image input is not supported - hint: provide the mmproj", 500), { messages: step("a", [image]) }, "iVBOR"],
  ["pictures", "chat", refusal("No endpoints found that support image input", 404), { messages: step("a", [image]) }, "iVBOR"],
  ["pictures", "ollama", refusal("this model is missing data required for image input", 500), { messages: step("a", [image]) }, "iVBOR"],
  ["pictures", "chat", refusal("At most 0 image(s) may be provided in one prompt."), { messages: step("a", [image]) }, "iVBOR"],
  ["an enforced schema", "chat", refusal("This response_format type is unavailable"), { ...hello, outputSchema: { type: "object" } }, "response_format"],
  ["the thinking setting", "ollama", refusal('"llama3" does not support thinking'), { ...hello, thinking: "on" }, "think"],
  ["token counts", "chat", refusal("Unknown field: stream_options", 422), hello, "stream_options"],
  ["the older name of the token limit", "chat", refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."), { ...hello, maxOutputTokens: 9 }, "max_tokens"],
  ["prompt caching", "anthropic", refusal("cache_control: Extra inputs are not permitted"), hello, "cache_control"],
] as const)("a call is made again without %s, and says so", async (without, format, failure, request, sent) => {
  const fetch = scriptedFetch(format, [failure, { text: "Hi" }]);
  const outcome = await outcomeOf(modelOf(format, { fetch }), request);
  expect(outcome).toMatchObject({ text: "Hi", retries: [{ without, delayMs: 0 }] });
  expect(fetch.requests.map(({ body }) => JSON.stringify(body).includes(sent))).toEqual([true, false]);
});

test("a refused picture stays a note, and a new one is tried", async () => {
  const fetch = scriptedFetch("chat", [refusal("Unsupported image"), {}, {}]);
  const model = modelOf("chat", { fetch });
  const messages = step("a", [image]);
  await outcomeOf(model, { messages });
  await outcomeOf(model, { messages: [...messages, ...step("b", [{ ...image }])] });
  expect(JSON.stringify(fetch.requests[2]?.body).match(/cannot take it|iVBOR/g)).toEqual([
    "cannot take it",
    "iVBOR",
  ]);
});

test("a refused thinking level is not sent again, but another level is", async () => {
  const fetch = scriptedFetch("chat", [refusal("reasoning_effort cannot be none"), {}, {}, {}]);
  const model = modelOf("chat", { fetch });
  for (const thinking of ["off", "off", "on"] as const)
    await outcomeOf(model, { ...hello, thinking });
  const efforts = fetch.requests.map(({ body }) => body.reasoning_effort);
  expect(efforts).toEqual(["none", undefined, undefined, "medium"]);
});

test("chat completions that refuse tools with reasoning get the tools alone", async () => {
  const complaint =
    "Function tools with reasoning_effort are not supported in /v1/chat/completions.";
  const fetch = scriptedFetch("chat", [refusal(complaint), {}, {}, {}]);
  const model = modelOf("chat", { fetch, model: "gpt-5.6-sol" });
  const { retries } = await outcomeOf(model, { ...hello, tools: [box] });
  await outcomeOf(model, { ...hello, tools: [box] });
  await outcomeOf(model, hello);
  expect(retries).toMatchObject([{ without: "reasoning" }]);
  const efforts = fetch.requests.map(({ body }) => body.reasoning_effort);
  expect(efforts).toEqual([undefined, "none", "none", undefined]);
});

test("a complaint about something that was not sent is an error", async () => {
  const fetch = scriptedFetch("chat", [refusal("Images and thinking are not supported")]);
  const { error } = await outcomeOf(modelOf("chat", { fetch }));
  expect([error?.code, fetch.requests.length]).toEqual(["provider", 1]);
});

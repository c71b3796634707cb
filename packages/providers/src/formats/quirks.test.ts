import { expect, test } from "vitest";
import { hello, modelOf, outcomeOf, replay, sse } from "../../test/harness.js";
import type { WireFormatName } from "../index.js";
import { scriptedFetch } from "../testing/index.js";

const call = { name: "box", arguments: '{"w":1}' };
const chunk = (delta: object, finish_reason?: string) => ({ choices: [{ delta, finish_reason }] });
const chatCall = chunk({ tool_calls: [{ index: 0, id: "a", function: call }] });
const chatStop = chunk({}, "tool_calls");

/** The answer in the stream, as the next request holds it. */
async function sentBack(format: WireFormatName, body: string): Promise<unknown> {
  const { finish, error } = await replay(format, body);
  if (!finish) throw error;
  const fetch = scriptedFetch(format, []);
  await outcomeOf(modelOf(format, { fetch }), { messages: [...hello.messages, finish.message] });
  const [, answer] = (fetch.requests[0]?.body.messages ?? []) as unknown[];
  return answer;
}

test("encrypted reasoning that arrives after its call still goes back", async () => {
  const reasoning_details = [{ type: "reasoning.encrypted", id: "a", data: "SIGNED" }];
  const body = sse(chatCall, chunk({ reasoning_details }), chatStop);
  expect(await sentBack("chat", body)).toMatchObject({ reasoning_details });
});

test("a thought signature that arrives before its call still goes back", async () => {
  const extra_content = { google: { thought_signature: "SIGNED" } };
  const body = sse(chunk({ extra_content }), chatCall, chatStop);
  expect(await sentBack("chat", body)).toMatchObject({ tool_calls: [{ extra_content }] });
});

test("a gateway's nulls in Anthropic's format do not get into a signature", async () => {
  const content_block = { type: "thinking", thinking: "Hm", signature: null };
  const body = sse(
    { type: "message_start", message: { content: null, usage: null } },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta: { signature: "SIGNED" } },
    { type: "content_block_delta", index: 1, delta: { text: "Hi" } },
    { type: "message_stop" },
  );
  expect(await sentBack("anthropic", body)).toMatchObject({
    content: [{ thinking: "Hm", signature: "SIGNED" }, { text: "Hi" }],
  });
});

test("Groq's error in a field of its own is no finished answer", async () => {
  const stopped = { ...chunk({}), x_groq: { error: "over_capacity" } };
  expect(await replay("chat", sse(chunk({ content: "Hi" }), stopped, "[DONE]"))).toMatchObject({
    error: { code: "provider", message: expect.stringContaining("over_capacity") },
    finish: undefined,
  });
});

test('a finish reason of "null" does not close the stream', async () => {
  const { error } = await replay("chat", sse(chunk({ content: "Hi" }, "null")));
  expect(error?.message).toContain("cut off");
});

test("a call that only the last event of Responses holds is not lost", async () => {
  const item = { type: "message", content: [{ text: "Hi" }] };
  const output = [item, { type: "function_call", call_id: "a", ...call }];
  const body = sse(
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { output } },
  );
  expect(await replay("responses", body)).toMatchObject({
    text: "Hi",
    calls: [{ id: "a", input: { w: 1 } }],
  });
});

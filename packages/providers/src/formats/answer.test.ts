import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, test } from "vitest";
import { formats, replay, sse } from "../../test/harness.js";
import { scriptedStream } from "../testing/index.js";

const box = { name: "box", input: { label: "Ø 9 ✓ 🔩" } };
const chatText = { choices: [{ delta: { content: "Hi" } }] };
const chatCall = (text: string) => ({
  choices: [{ delta: { tool_calls: [{ function: { name: "box", arguments: text } }] } }],
});
const chatStop = { choices: [{ finish_reason: "stop" }] };
const cutOff = {
  error: { code: "provider", message: expect.stringContaining("cut off") },
  calls: [],
};

describe.each(formats)("%s", (format) => {
  const body = scriptedStream(format, { text: "Ø ✓ 🔩", calls: [box] });

  test("characters survive a split at every byte, and the last line needs no ending", async () => {
    const outcome = await replay(format, body.trimEnd(), () => 1);
    expect(outcome).toMatchObject({ text: "Ø ✓ 🔩", calls: [box], error: undefined });
  });

  test("a cut at any byte before the closing event's end throws, and yields no call", async () => {
    for (let cut = 0; cut <= body.lastIndexOf("}"); cut++) {
      expect(await replay(format, body.slice(0, cut)), `cut at ${cut}`).toMatchObject(cutOff);
    }
  });

  test("a damaged stream finishes or throws a coded error, never both", async () => {
    const random = seededRandom(3);
    const values = [...body.matchAll(/(?<=":)("[^"]*"|\d+|\{[^{}]*\}|\[[^[\]]*\])/g)];
    for (let round = 0; round < 200; round++) {
      const { index, 0: value } = random.pick(values);
      const other = random.pick(["null", "7", "[]", "{}", '"x"', "[null]", "true", "{"]);
      const outcome = await replay(
        format,
        body.slice(0, index) + other + body.slice(index + value.length),
      );
      expect(Boolean(outcome.finish)).toBe(!outcome.error);
      if (outcome.error) expect(outcome.calls).toEqual([]);
      for (const call of outcome.calls)
        expect([typeof call.id, typeof call.name]).toEqual(["string", "string"]);
    }
  });

  test("a web page in place of a stream points to the base URL", async () => {
    const { error } = await replay(format, "<!doctype html>\n<title>Log in</title>\n");
    expect(error).toMatchObject({ code: "provider", hint: expect.stringContaining("base URL") });
  });

  test("an error sent as plain JSON with status 200 is reported", async () => {
    const { error } = await replay(format, '{"error": {"message": "No such model"}}');
    expect(error?.message).toContain("No such model");
  });
});

test.each(["chat", "anthropic", "responses"] as const)(
  "%s: the token limit drops the call it struck, and keeps the one before",
  async (format) => {
    for (const input of ['{"label": "Ø', ""]) {
      const calls = [box, { name: "box", input }];
      expect(
        await replay(format, scriptedStream(format, { calls, reason: "length" })),
      ).toMatchObject({
        calls: [box],
        finish: { reason: "length", message: { content: [box] } },
      });
    }
  },
);

test("a refusal passes on no call", async () => {
  const body = scriptedStream("anthropic", { calls: [box], reason: "refusal" });
  expect(await replay("anthropic", body)).toMatchObject({
    calls: [],
    finish: { reason: "refusal" },
  });
});

describe("minimal servers", () => {
  test("chat may end with a finish reason alone, or with [DONE] alone", async () => {
    const whole = { text: "Hi", calls: [{ input: { w: 1 } }], finish: { reason: "tool-calls" } };
    expect(await replay("chat", sse(chatText, chatCall('{"w":1}'), chatStop))).toMatchObject(whole);
    expect(await replay("chat", sse(chatText, chatCall('{"w":1}'), "[DONE]"))).toMatchObject(whole);
  });

  test("[DONE] alone does not vouch for arguments that are not whole", async () => {
    expect(await replay("chat", sse(chatCall('{"w":'), "[DONE]"))).toMatchObject(cutOff);
    expect(await replay("chat", sse(chatCall(""), "[DONE]"))).toMatchObject(cutOff);
  });

  test("half an event after the finish reason is a cut, since it may be an error", async () => {
    expect(await replay("chat", `${sse(chatCall("{}"), chatStop)}data: {"err`)).toMatchObject(
      cutOff,
    );
  });

  test("Anthropic's format needs no event names, counts or message_start", async () => {
    const body = sse(
      { type: "content_block_delta", delta: { text: "Hi" } },
      {
        type: "content_block_start",
        index: 1,
        content_block: { type: "tool_use", id: "a", ...box },
      },
      { type: "message_stop" },
    );
    expect(await replay("anthropic", body)).toMatchObject({ text: "Hi", calls: [box] });
  });

  const call = { name: "box", arguments: JSON.stringify(box.input) };
  const output = [
    { type: "message", content: [{ text: "Hi" }] },
    { type: "function_call", call_id: "a", ...call },
  ];

  test("Responses may hold its items in the last event only", async () => {
    const body = sse({ type: "response.completed", response: { output } });
    expect(await replay("responses", body)).toMatchObject({ text: "Hi", calls: [box] });
  });

  // biome-ignore format: one case a line
  test.each([
    ["chat", { choices: [{ message: { content: "Hi", tool_calls: [{ function: call }] }, finish_reason: "stop" }] }],
    ["anthropic", { type: "message", content: [{ type: "text", text: "Hi" }, { type: "tool_use", ...box }], stop_reason: "tool_use" }],
    ["responses", { object: "response", status: "completed", output }],
  ] as const)("%s may answer with plain JSON", async (format, body) => {
    const outcome = await replay(format, JSON.stringify(body, null, 2));
    expect(outcome).toMatchObject({ text: "Hi", calls: [box] });
  });
});

test("Ollama's thinking and counts are read, and its error line throws", async () => {
  const thought = `${JSON.stringify({ message: { thinking: "Hm" } })}\r\n`;
  const done = JSON.stringify({ done: true, prompt_eval_count: 5, eval_count: 2 });
  expect(await replay("ollama", thought + done)).toMatchObject({
    reasoning: "Hm",
    finish: { usage: { inputTokens: 5, outputTokens: 2 } },
  });
  const { error } = await replay("ollama", `${thought}{"error":"runner stopped"}\n`);
  expect(error?.message).toContain("runner stopped");
});

test("Gemini's blocked prompt is a refusal, and its malformed call an error", async () => {
  const blocked = await replay("gemini", sse({ promptFeedback: { blockReason: "SAFETY" } }));
  expect(blocked.finish?.reason).toBe("refusal");
  const malformed = sse({ candidates: [{ finishReason: "MALFORMED_FUNCTION_CALL" }] });
  expect((await replay("gemini", malformed)).error?.code).toBe("provider");
});

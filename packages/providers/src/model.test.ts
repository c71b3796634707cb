import { getEventListeners, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { hello, modelOf, outcomeOf, serve, sse } from "../test/harness.js";
import { createModel, type ModelOptions } from "./index.js";
import { scriptedFetch, scriptedStream } from "./testing/index.js";

const failing = (status: number, error: unknown = "Trouble", headers = {}) =>
  Response.json({ error }, { status, headers });
const word = sse({ choices: [{ delta: { content: "word" } }] });

afterEach(() => vi.useRealTimers());

/** Runs on a simulated clock, and notes when each call was made. */
async function timed(
  replies: Parameters<typeof scriptedFetch>[1],
  options?: Partial<ModelOptions>,
) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  const times: number[] = [];
  const scripted = scriptedFetch("chat", replies);
  const fetch = (url: string, init: RequestInit) => {
    times.push(Date.now());
    return scripted(url, init);
  };
  const events = [];
  try {
    for await (const event of modelOf("chat", { ...options, fetch }).stream(hello)) {
      events.push(event);
      if (event.type === "retry") setImmediate(() => vi.advanceTimersToNextTimer());
    }
    return { times, events };
  } catch (error) {
    return { times, events, error };
  }
}

describe("retries", () => {
  const outage = () => Array.from({ length: 9 }, () => failing(503));

  test("make five calls, 2, 4, 8 and 16 s apart", async () => {
    const { times, error } = await timed(outage());
    expect(times).toEqual([0, 2000, 6000, 14_000, 30_000]);
    expect(error).toMatchObject({ code: "provider", message: expect.stringContaining("503") });
  });

  test("stop doubling at 30 s", async () => {
    const { times } = await timed(outage(), { retry: { calls: 7 } });
    expect(times.slice(4)).toEqual([30_000, 60_000, 90_000]);
  });

  // biome-ignore format: one case a line
  test.each([
    ["retry-after", failing(429, "", { "retry-after": "45" }), 45_000],
    ["a retry-after of 0", failing(529, "", { "retry-after": "0" }), 0],
    ["retry-after-ms first", failing(429, "", { "retry-after": "9", "retry-after-ms": "150" }), 150],
    ["a date", failing(503, "", { "retry-after": "Thu, 01 Jan 1970 00:00:07 GMT" }), 7000],
    ["our own wait, given nonsense", failing(500, "", { "retry-after": "soon" }), 2000],
    ["Gemini's retryDelay", Response.json([{ error: { details: [{ retryDelay: "1.5s" }] } }], { status: 429 }), 1500],
    ["x-should-retry", failing(400, "", { "x-should-retry": "true" }), 2000],
    ["an overload inside the stream", new Response(sse({ error: { type: "overloaded_error" } })), 2000],
  ])("honour %s", async (_name, failure, delayMs) => {
    const { times, events } = await timed([failure, { text: "Hi" }]);
    expect(times).toEqual([0, delayMs]);
    expect(events).toMatchObject([{ type: "retry", attempt: 1, delayMs }, { text: "Hi" }, { type: "finish" }]);
  });

  // biome-ignore format: one case a line
  test.each([
    ["auth", failing(401)],
    ["auth", failing(403)],
    ["auth", failing(400, { message: "API key not valid. Please pass a valid API key.", status: "INVALID_ARGUMENT" })],
    ["config", failing(404, "model 'x' not found")],
    ["rate-limit", failing(429, { code: "insufficient_quota", message: "Check your plan" })],
    ["rate-limit", failing(402)],
    ["rate-limit", failing(429, "", { "retry-after": "3600" })],
    ["context-overflow", failing(400, { type: "invalid_request_error", message: "prompt is too long: 210000 tokens > 200000 maximum" })],
    ["context-overflow", failing(400, { code: "context_length_exceeded", message: "Too much" })],
    ["context-overflow", failing(400, { type: "exceed_context_size_error" })],
    ["context-overflow", failing(400, "The input token count (9) exceeds the maximum")],
    ["context-overflow", failing(400, "input length and `max_tokens` exceed context limit: 190000 + 32000 > 200000")],
    ["context-overflow", failing(400, "The decoder prompt (length 9000) is longer than the maximum model length of 8192")],
    ["context-overflow", failing(413)],
    ["context-overflow", failing(429, { code: "rate_limit_exceeded", message: "Request too large for m on tokens per min (TPM): Limit 30000, Requested 45000" })],
    ["provider", failing(400)],
    ["provider", failing(500, "Failed to parse tool call arguments as JSON")],
    ["provider", failing(500, "", { "x-should-retry": "false" })],
    ["provider", new Response(word + sse({ error: { type: "overloaded_error" } }))],
  ])("are not made for an error that cannot heal: %s, case %#", async (code, failure) => {
    const { times, error } = await timed([failure, { text: "Hi" }]);
    expect(error).toMatchObject({ name: "DatumkitError", code, hint: expect.any(String) });
    expect(times).toHaveLength(1);
  });

  test("follow a dropped connection, but not a server that is not running", async () => {
    const server = await serve((response) =>
      server.requests.length === 1
        ? response.destroy()
        : response.end(scriptedStream("chat", { text: "Hi" })),
    );
    const options = { baseUrl: server.url, retry: { firstDelayMs: 1 } };
    expect(await outcomeOf(modelOf("chat", options))).toMatchObject({
      text: "Hi",
      retries: [{ attempt: 1 }],
    });
    const stopped = await serve(() => {});
    stopped.close();
    expect(await outcomeOf(modelOf("chat", { baseUrl: stopped.url }))).toMatchObject({
      retries: [],
      error: { message: expect.stringContaining("ECONNREFUSED") },
    });
  });
});

describe("a server that goes quiet", () => {
  async function stalling(body?: string) {
    const hungUp: Promise<unknown>[] = [];
    const { url } = await serve((response) => {
      hungUp.push(once(response, "close"));
      if (body) response.write(body);
    });
    return { baseUrl: url, hungUp };
  }

  test.each([undefined, word])("times out, and is hung up on", async (body) => {
    const { baseUrl, hungUp } = await stalling(body);
    const { error } = await outcomeOf(
      modelOf("chat", { baseUrl, idleTimeoutMs: 300, retry: { calls: 1 } }),
    );
    expect(error).toMatchObject({ code: "provider", message: expect.stringContaining("300 ms") });
    await Promise.all(hungUp);
  });

  test("after its closing event does not hold up the answer", async () => {
    const { baseUrl, hungUp } = await stalling(scriptedStream("chat", { text: "Hi" }));
    expect((await outcomeOf(modelOf("chat", { baseUrl }))).finish?.reason).toBe("stop");
    await hungUp[0];
  });

  test("is hung up on when the reader leaves", async () => {
    const { baseUrl, hungUp } = await stalling(word);
    for await (const _event of modelOf("chat", { baseUrl }).stream(hello)) break;
    expect(hungUp).toHaveLength(1);
    await hungUp[0];
  });

  test.each([undefined, word])("is left at once on an abort", async (body) => {
    const { baseUrl, hungUp } = await stalling(body);
    const request = { ...hello, signal: AbortSignal.timeout(200) };
    expect((await outcomeOf(modelOf("chat", { baseUrl }), request)).error?.code).toBe("aborted");
    await Promise.all(hungUp);
  });
});

test("a slow reader is not a silent server", async () => {
  const fetch = scriptedFetch("chat", [
    new Response(word + sse({ choices: [{ finish_reason: "stop" }] })),
  ]);
  const types = [];
  for await (const event of modelOf("chat", { fetch, idleTimeoutMs: 50 }).stream(hello)) {
    types.push(event.type);
    await pause(100);
  }
  expect(types).toEqual(["text-delta", "finish"]);
});

describe("an abort", () => {
  test("before the start sends nothing", async () => {
    const fetch = scriptedFetch("chat", []);
    const { error } = await outcomeOf(modelOf("chat", { fetch }), {
      ...hello,
      signal: AbortSignal.abort(),
    });
    expect([error?.code, fetch.requests]).toEqual(["aborted", []]);
  });

  test.each([
    [
      "holds back events that had already arrived",
      { text: "Hi", calls: [{ name: "box", input: {} }] },
    ],
    ["ends the wait for a retry", failing(429, "", { "retry-after": "200" })],
  ])("%s", async (_name, reply) => {
    const controller = new AbortController();
    const model = modelOf("chat", { fetch: scriptedFetch("chat", [reply]) });
    const events = model.stream({ ...hello, signal: controller.signal })[Symbol.asyncIterator]();
    await events.next();
    controller.abort();
    await expect(events.next()).rejects.toMatchObject({ code: "aborted" });
    expect(await events.next()).toMatchObject({ done: true });
  });
});

test("many calls leave no listener on their signal, and reuse connections", async () => {
  const { url, requests } = await serve((response) => {
    response.write(scriptedStream("chat", { text: "Hi" }));
    setTimeout(() => response.end(), 2);
  });
  const { signal } = new AbortController();
  const model = modelOf("chat", { baseUrl: url });
  for (let step = 0; step < 20; step++) await outcomeOf(model, { ...hello, signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
  expect(new Set(requests.map((request) => request.socket)).size).toBeLessThan(10);
});

test("events keep their order when several are asked for at once", async () => {
  const fetch = scriptedFetch("chat", [{ text: "Hi", calls: [{ name: "box", input: {} }] }]);
  const events = modelOf("chat", { fetch }).stream(hello)[Symbol.asyncIterator]();
  const results = await Promise.all([events.next(), events.next(), events.next(), events.next()]);
  expect(results.map(({ value }) => value?.type)).toEqual([
    "text-delta",
    "tool-call",
    "finish",
    undefined,
  ]);
});

test("a body that never ends is refused at the limit", async () => {
  const comment = new TextEncoder().encode(`:${"x".repeat(2 ** 20)}\n`);
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(new TextEncoder().encode(word)),
    pull: (controller) => controller.enqueue(comment),
  });
  const { error } = await outcomeOf(modelOf("chat", { fetch: async () => new Response(body) }));
  expect(error?.message).toContain("256 MiB");
});

test.each<[object, RegExp]>([
  [{ provider: "nobody" }, /No provider is named "nobody"/],
  [{ model: " " }, /No model/],
  [{ apiKey: undefined }, /needs an API key/],
  [{ baseUrl: "file:///models" }, /http or https/],
  [{ provider: "openai-compatible" }, /needs a base URL/],
  [{ idleTimeoutMs: 0 }, /idleTimeoutMs/],
  [{ retry: { calls: Number.NaN } }, /retry.calls/],
])("the options %j are a config error", (options, message) => {
  const make = () => createModel({ provider: "anthropic", model: "m", apiKey: "key", ...options });
  expect(make).toThrow(
    expect.objectContaining({ code: "config", message: expect.stringMatching(message) }),
  );
});

test.each([
  [{ messages: [{ role: "system", content: "Be brief" }] }, "invalid-input"],
  [{ messages: [{ role: "user" }] }, "invalid-input"],
  [{ messages: [{ role: "user", content: [{ type: "image" }] }] }, "invalid-input"],
  [{ ...hello, thinking: "lots" }, "config"],
])("the request %j is refused before it is sent", async (request, code) => {
  const fetch = scriptedFetch("chat", []);
  const { error } = await outcomeOf(modelOf("chat", { fetch }), request as never);
  expect([error?.code, fetch.requests]).toEqual([code, []]);
});

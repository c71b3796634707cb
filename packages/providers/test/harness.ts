import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { DatumkitError, type Model, type ModelEvent, type ModelRequest } from "@datumkit/core";
import { onTestFinished } from "vitest";
import { createModel, type ModelOptions, type WireFormatName } from "../src/index.js";

/** A provider for each wire format. */
export const providerOf: Record<WireFormatName, string> = {
  anthropic: "anthropic",
  chat: "openai-compatible",
  responses: "openai",
  gemini: "gemini",
  ollama: "ollama",
};

/** Every wire format. */
export const formats = Object.keys(providerOf) as WireFormatName[];

/** The least that can be asked. */
export const hello: ModelRequest = { messages: [{ role: "user", content: "Hello" }] };

/** A model of this format, for use with an injected `fetch` or a loopback server. */
export function modelOf(format: WireFormatName, options: Partial<ModelOptions>): Model {
  const baseUrl = "http://127.0.0.1:9";
  return createModel({ provider: providerOf[format], model: "any-id", baseUrl, ...options });
}

/** All that a stream gave, and the error that ended it. */
export async function outcomeOf(model: Model, request = hello) {
  const events: ModelEvent[] = [];
  let error: DatumkitError | undefined;
  try {
    for await (const event of model.stream(request)) events.push(event);
  } catch (thrown) {
    if (!(thrown instanceof DatumkitError)) throw thrown;
    error = thrown;
  }
  const joined = (type: "text-delta" | "reasoning-delta") =>
    events.map((event) => (event.type === type ? event.text : "")).join("");
  return {
    events,
    error,
    text: joined("text-delta"),
    reasoning: joined("reasoning-delta"),
    calls: events.filter((event) => event.type === "tool-call"),
    retries: events.filter((event) => event.type === "retry"),
    finish: events.find((event) => event.type === "finish"),
  };
}

/** Streams a body through a model, in pieces of the sizes that `nextSize` gives. */
export function replay(
  format: WireFormatName,
  body: string | Uint8Array,
  nextSize = () => 2 ** 30,
) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  let at = 0;
  const stream = new ReadableStream<Uint8Array>({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      const start = at;
      at += nextSize();
      controller.enqueue(bytes.subarray(start, at));
    },
  });
  return outcomeOf(
    modelOf(format, { fetch: async () => new Response(stream), retry: { calls: 1 } }),
  );
}

/** The payloads as server-sent events with no names. */
export function sse(...payloads: (object | string)[]): string {
  return payloads
    .map(
      (payload) => `data: ${typeof payload === "string" ? payload : JSON.stringify(payload)}\n\n`,
    )
    .join("");
}

/** Serves on loopback until the test ends. */
export async function serve(
  handle: (response: ServerResponse, request: IncomingMessage, body: string) => unknown,
) {
  const requests: IncomingMessage[] = [];
  const server = createServer(async (request, response) => {
    requests.push(request);
    handle(response, request, await text(request));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}

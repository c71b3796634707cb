import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { defineTool, type Effect, type Tool, type ToolPack } from "@datumkit/core";
import type { ScriptedReply } from "@datumkit/core/testing";
import { createModel, type WireFormatName } from "@datumkit/providers";
import { scriptedStream } from "@datumkit/providers/testing";
import { onTestFinished } from "vitest";
import * as z from "zod";
import type { Agent, AgentEvent, DoneEvent } from "../src/index.js";

/** A reply, one whose connection breaks half way, or an HTTP error. */
export type Reply = ScriptedReply & { drop?: boolean; error?: { status: number; message: string } };
type Script = Reply[] | ((body: string, step: number) => Reply | Promise<Reply>);

const providers = {
  chat: "openai-compatible",
  anthropic: "anthropic",
  responses: "openai",
  gemini: "gemini",
  ollama: "ollama",
};
export const FORMATS = Object.keys(providers) as WireFormatName[];

export const call = (name: string, input: unknown = {}) => ({ calls: [{ name, input }] });
export const together = (...replies: ReturnType<typeof call>[]) => ({
  calls: replies.flatMap(({ calls }) => calls),
});
export const claim = { text: "Finished." };

/** Starts a loopback server for the test, and gives its port. */
export async function listen(handler: RequestListener): Promise<number> {
  const server = createServer(handler).listen({ port: 0, host: "127.0.0.1", backlog: 1024 });
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** A real model client, and a scripted server that it talks to over HTTP. */
export async function served(
  script: Script,
  { format = "chat" as WireFormatName, contextWindow = 100_000 } = {},
) {
  const bodies: string[] = [];
  const port = await listen(async (request, response) => {
    const body = await text(request);
    const step = bodies.push(body);
    const over: Reply = { error: { status: 400, message: "The script is over." } };
    const reply =
      typeof script === "function" ? await script(body, step) : (script[step - 1] ?? over);
    if (reply.error)
      return void response
        .writeHead(reply.error.status)
        .end(JSON.stringify({ error: reply.error }));
    response.writeHead(200, {
      "content-type": format === "ollama" ? "application/x-ndjson" : "text/event-stream",
    });
    const stream = scriptedStream(format, reply, step);
    if (reply.drop) response.write(stream.slice(0, stream.length * 0.6), () => response.destroy());
    else response.end(stream);
  });
  const baseUrl = `http://127.0.0.1:${port}`;
  const model = createModel({
    provider: providers[format],
    model: "scripted",
    baseUrl,
    contextWindow,
  });
  return { model, bodies, baseUrl };
}

/** Runs a turn to its end. */
export async function turn(
  agent: Pick<Agent, "send">,
  content: Parameters<Agent["send"]>[0] = "Go",
) {
  const events: AgentEvent[] = [];
  for await (const event of agent.send(content)) events.push(event);
  const of = <Type extends AgentEvent["type"]>(type: Type) =>
    events.filter((event): event is Extract<AgentEvent, { type: Type }> => event.type === type);
  const results = of("tool-result").flatMap(({ result, task }) => (task ? [] : [result]));
  return { ...(events.at(-1) as DoneEvent), events, of, results };
}

export function tool(name: string, effects: Effect[], run: Tool["run"] = () => ({})): Tool {
  return defineTool({ name, description: name, effects, input: z.looseObject({}), run });
}

/** A list that can be added to, read and wiped. With `wanted`, the finish gate wants that item in it. */
export function ledger(wanted?: string, more: ToolPack = {}) {
  const items: string[] = [];
  const pack: ToolPack = {
    finishCheck: async () => (wanted && !items.includes(wanted) ? [`${wanted} is missing.`] : []),
    ...more,
  };
  const add = defineTool({
    name: "add",
    description: "Adds an item.",
    input: z.object({ item: z.string() }),
    run: ({ item }) => ({ count: items.push(item), item }),
  });
  const tools = [
    add,
    tool("look", [], () => ({ items: [...items] })),
    tool("wipe", ["destructive"], () => ({ gone: items.splice(0) })),
  ];
  return { items, tools: tools.map((one): Tool => ({ ...one, pack })) };
}

/** A folder that lasts for the test, with these files in it. */
export function folder(files: Record<string, unknown> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "datumkit-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const path = (name: string) => join(dir, name);
  const write = (name: string, content: unknown) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === "string" ? content : JSON.stringify(content));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { dir, path, write };
}

/** A promise that the test settles. */
export function latch() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Runs until it is stopped, and then says so. */
export const untilStopped: Tool["run"] = (_input, { signal }) =>
  new Promise((resolve) =>
    signal.addEventListener("abort", () => resolve({ outcome: "cancelled" })),
  );

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import type { ScriptedReply } from "@datumkit/core/testing";
import { scriptedStream } from "@datumkit/providers/testing";
import { createClient, type SessionEvent } from "@datumkit/server/client";
import { onTestFinished } from "vitest";
import type { Folder } from "./harness.js";

/** Runs `datumkit serve` in a folder, with a client for it. */
export async function startServer(
  folder: Folder,
  env?: Record<string, string>,
  args: string[] = [],
) {
  const child = folder.start(["serve", "--port", "0", ...args], env);
  child.stderr.pipe(process.stderr, { end: false });
  const [line] = await once(createInterface(child.stdout), "line");
  const address: { url: string; token: string } = JSON.parse(line);
  return { child, ...address, client: createClient({ ...address, maxReconnects: 0 }) };
}

/** A chat-completions server whose answer depends on the last message: a reply, or pieces of text. */
export async function serveAnswers(
  answer: (last: { role: string; content: string }) => ScriptedReply | AsyncIterable<string>,
) {
  let step = 0;
  const server = createServer(async (request, response) => {
    const { messages } = (await json(request)) as {
      messages: { role: string; content: unknown }[];
    };
    const { role = "", content } = messages.at(-1) ?? {};
    const reply = answer({ role, content: JSON.stringify(content) });
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (!(Symbol.asyncIterator in reply))
      return void response.end(scriptedStream("chat", reply, ++step));
    for await (const content of reply) {
      const chunk = JSON.stringify({ choices: [{ index: 0, delta: { content } }] });
      if (!response.write(`data: ${chunk}\n\n`)) await once(response, "drain");
    }
    response.end(scriptedStream("chat", {}, ++step));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { LLM_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Reads events to their end. */
export async function gather(events: AsyncIterable<SessionEvent>, into: SessionEvent[] = []) {
  for await (const event of events) into.push(event);
  return into;
}

// A chat-completions server in a process of its own. A message "pieces N" gets N pieces, 10 ms apart.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

const chunk = (delta: object, finish_reason?: string) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

const server = createServer(async (request, response) => {
  const { messages } = (await json(request)) as { messages: unknown[] };
  const pieces = Number(/pieces (\d+)/.exec(JSON.stringify(messages.at(-1)))?.[1]);
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (let piece = 0; piece < pieces; piece++) {
    response.write(chunk({ content: `${piece} ` }));
    await setTimeout(10);
  }
  response.end(`${chunk({}, "stop")}data: [DONE]\n\n`);
});
await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
process.send?.((server.address() as AddressInfo).port);
process.on("disconnect", () => process.exit());

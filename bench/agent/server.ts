// The loopback model, in a process of its own. A path of /STEPS/SESSION says how many calls to make.
import { createServer } from "node:http";
import { scriptedStream } from "@datumkit/providers/testing";

const made = new Map<string, number>();
const server = createServer((request, response) => {
  const path = request.url ?? "";
  const step = (made.get(path) ?? 0) + 1;
  made.set(path, step);
  const isOver = step > Number(path.split("/")[1]);
  const reply = isOver ? { text: "Done." } : { calls: [{ name: "work", input: { step } }] };
  request.resume().on("end", () => {
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(scriptedStream("anthropic", reply, step));
  });
});
server.listen({ port: 0, host: "127.0.0.1", backlog: 1024 }, () =>
  process.send?.(server.address()),
);
process.on("disconnect", () => process.exit());

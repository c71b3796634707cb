// A server whose tool prints in each way that an engine might.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { defineTool } from "@datumkit/core";
import { serveMcp } from "../dist/index.js";

const worker = new Worker(
  `const { parentPort } = require("node:worker_threads");
  parentPort.on("message", (text) => parentPort.postMessage(process.stdout.write(text)));`,
  { eval: true, execArgv: [] },
);
worker.setMaxListeners(0);

const echo = defineTool({
  name: "echo",
  description: "Prints, and gives its input back.",
  effects: [],
  input: { type: "object" },
  async run({ index = 1, text, isRaw }) {
    console.log(JSON.stringify({ jsonrpc: "2.0", id: index, result: { content: [] } }));
    process.stdout.write("half a line");
    worker.postMessage("half a line from a worker");
    await once(worker, "message");
    if (isRaw) writeSync(1, "a line straight to the descriptor\n");
    if (isRaw && index % 500 === 0)
      execFileSync(process.execPath, ["--version"], { stdio: ["ignore", 1, 2] });
    return { index, text };
  },
});
await (await serveMcp([echo])).closed;
await worker.terminate();

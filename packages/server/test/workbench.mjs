// The real workbench, with tools that stand for each kind of effect and of trouble.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { threadId } from "node:worker_threads";
import { occt } from "@datumkit/cad-occt";
import { defineTool, sleep } from "@datumkit/core";
import { openWorkbench } from "@datumkit/server/node";

export default function open(dir) {
  const tool = (name, effects, run) =>
    defineTool({ name, description: name, effects, input: { type: "object" }, run });
  const noting = (name) => () => {
    appendFileSync(join(dir, "ran.txt"), `${name}\n`);
    return {};
  };
  const tools = [
    tool("tally", ["write"], noting("tally")),
    tool("publish", ["irreversible"], noting("publish")),
    tool("shred", ["destructive"], noting("shred")),
    tool("echo", [], (input) => ({ ...input, threadId })),
    tool("wait", [], async ({ ms }, { signal, onProgress }) => {
      onProgress({ message: "waiting" });
      await sleep(ms, signal);
      return { threadId };
    }),
    tool("spin", ["write"], ({ ms = Number.POSITIVE_INFINITY }, { onProgress }) => {
      onProgress({ message: "spinning" });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
      return { threadId };
    }),
    tool("crash", ["write"], () => process.exit(1)),
  ];
  return openWorkbench({ dir, engine: occt(), tools });
}

// Node's side of "#script-thread". The web's is in ../script/thread.ts.
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Reply, Request, Thread } from "../script/protocol.js";

/** Starts a worker on one script. It gets no environment, and so no keys. */
export function startThread(request: Request): Thread {
  const worker = new Worker(new URL("../script/worker.js", import.meta.url), {
    workerData: request,
    env: {},
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 256, stackSizeMb: 16 },
  });
  return {
    reply: once(worker, "message").then(([reply]) => reply),
    stop: () => worker.terminate(),
  };
}

/** Inside the worker, answers its request. */
export function serve(answer: (request: Request) => Promise<Reply>): void {
  void answer(workerData).then((reply) => parentPort?.postMessage(reply));
}

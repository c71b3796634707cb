// The web's side of "#script-thread". Node's is in ../node/script-thread.ts.
import type { Reply, Request, Thread } from "./protocol.js";

/** Starts a worker on one script. */
export function startThread(request: Request): Thread {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const reply = new Promise<Reply>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? "It did not load."));
  });
  worker.postMessage(request);
  return { reply, stop: () => worker.terminate() };
}

/** Inside the worker, answers its request. */
export function serve(answer: (request: Request) => Promise<Reply>): void {
  self.onmessage = ({ data }) => answer(data).then((reply) => self.postMessage(reply), reportError);
}

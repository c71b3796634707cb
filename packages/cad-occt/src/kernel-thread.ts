import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { Fault, type Step } from "@datumkit/cad/engine";
import { abortError, DatumkitError, messageOf, Queue, type WorkOptions } from "@datumkit/core";
import type { AnswerOf, InputsOf, QueryName, Reply, Request } from "./protocol.js";

/** The bounds on the kernel's work. */
export interface Limits {
  /** How long one build or query may run. Defaults to two minutes. */
  timeoutMs: number;
  /** The kernel leaks, so a worker whose heap has passed this is replaced. Defaults to 128 MB. */
  maxHeapBytes: number;
}

interface Running {
  worker: Worker;
  /** The steps whose state the worker holds. */
  steps?: readonly Step[];
  builds: number;
  /** The heap that its first part needed. A large part is not a leak. */
  firstHeapBytes: number;
  heapBytes: number;
}

/** Runs requests one at a time in a worker, which is replaced on a deadline, a crash or growth. */
export class KernelThread {
  readonly #queue = new Queue();
  /** What the first worker compiled, which spares its successors the work. */
  #module?: WebAssembly.Module;
  #running?: Running;

  constructor(private readonly limits: Limits) {}

  /** The worker, started if there is none. An idle one does not keep the process alive. */
  start(): Running {
    if (this.#running) return this.#running;

    // The path holds from both src and dist. The worker gets no environment, and so no keys.
    const file = new URL("../dist/worker.js", import.meta.url);
    const worker = new Worker(file, { workerData: this.#module, env: {}, execArgv: [] });
    const forget = () => {
      if (this.#running?.worker === worker) this.#running = undefined;
    };
    worker.on("error", forget).on("exit", forget).unref();
    this.#running = { worker, builds: 0, firstHeapBytes: 0, heapBytes: 0 };
    return this.#running;
  }

  async stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.worker.terminate();
  }

  ask<Name extends QueryName>(
    steps: readonly Step[],
    query: Name,
    inputs: InputsOf<Name>,
    work: WorkOptions = {},
  ): Promise<AnswerOf<Name>> {
    return this.#queue.run(async () => {
      let running = this.start();
      const allowed = Math.max(this.limits.maxHeapBytes, 1.5 * running.firstHeapBytes);
      if (query === "report" && running.heapBytes > allowed) {
        await this.stop();
        running = this.start();
      }
      const request = { steps: running.steps === steps ? undefined : steps, query, inputs };
      if (query === "report") running.builds++;
      running.steps = undefined;
      const reply = await this.#exchange(running.worker, request, work);
      this.#module ??= reply.module;
      running.heapBytes = reply.heapBytes;
      if (running.builds <= 1) running.firstHeapBytes = reply.heapBytes;
      if (reply.diagnostics) throw new Fault(reply.diagnostics);
      running.steps = steps;
      return reply.answer as AnswerOf<Name>;
    }, work.signal);
  }

  async #exchange(worker: Worker, request: Request, { signal, onProgress }: WorkOptions) {
    const { timeoutMs } = this.limits;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    const onExit = () => deadline.abort(new Error("It was shut down."));
    worker.once("exit", onExit);
    let doing = "";
    try {
      const stop = AbortSignal.any([deadline.signal, signal ?? deadline.signal]);
      const replies = on(worker, "message", { signal: stop }) as AsyncIterableIterator<[Reply]>;
      worker.postMessage(request);
      for await (const [reply] of replies) {
        if (!("progress" in reply)) return reply;
        doing = ` Its last report: ${reply.progress.message}.`;
        onProgress?.(reply.progress);
      }
      throw new Error("It fell silent.");
    } catch (cause) {
      const isLate = deadline.signal.reason?.name === "AbortError";
      await this.stop();
      if (signal?.aborted) throw abortError(signal);
      const reason = messageOf(deadline.signal.reason ?? cause);
      const problem = isLate ? `was stopped after ${timeoutMs / 1000} s.` : `failed: ${reason}`;
      throw new DatumkitError(isLate ? "deadline" : "engine", `The kernel ${problem}${doing}`, {
        hint: "Nothing was changed, and the next call gets a fresh kernel. Simplify that feature.",
        cause,
      });
    } finally {
      clearTimeout(timer);
      worker.off("exit", onExit).unref();
    }
  }
}

import { Worker } from "node:worker_threads";
import { Fault } from "@datumkit/cad/engine";
import { abortError, DatumkitError, messageOf, type WorkOptions } from "@datumkit/core";
import type { Job, Order, Report, Start, Thrown } from "./protocol.js";

/** How long a job that was told to stop has to do so. It is less than an executor waits. */
const GRACE_MS = 1500;
const CLOSE_MS = 5000;

/** A job, with those who wait for it. */
export interface Ticket extends Job {
  start: Start;
  work: WorkOptions & { signal: AbortSignal };
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

interface Running {
  ticket: Ticket;
  hasStarted: boolean;
  isOverdue: boolean;
  forget(): void;
}

function errorOf({ message, code, hint, diagnostics, stack }: Thrown): Error {
  if (diagnostics) return new Fault(diagnostics);
  return code
    ? new DatumkitError(code, message, { hint })
    : Object.assign(new Error(message), { stack });
}

/** One project's worker. It is ended when all that it is doing has been told to stop, and has not. */
export class Thread {
  readonly #worker: Worker;
  readonly #running = new Map<number, Running>();
  readonly exited: Promise<void>;
  #count = 0;
  /** It takes no further jobs. */
  isEnding = false;

  constructor(
    start: Start,
    private readonly pool: { onChange(): void; retry(tickets: Ticket[]): void },
  ) {
    const file = new URL(import.meta.resolve("#worker"));
    this.#worker = new Worker(file, { workerData: start, execArgv: [] });
    let cause: unknown = "It ended.";
    this.#worker.on("message", (report: Report) => this.#hear(report));
    this.#worker.on("error", (error) => {
      cause = error;
    });
    this.exited = new Promise<unknown>((resolve) => this.#worker.once("exit", resolve)).then(() =>
      this.#bury(cause),
    );
    this.#worker.unref();
  }

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  run(ticket: Ticket): void {
    const { path, inputs, subject, work } = ticket;
    const id = ++this.#count;
    let timer: NodeJS.Timeout | undefined;
    const stop = () => {
      this.#tell({ id, abort: true });
      timer = setTimeout(() => {
        running.isOverdue = true;
        this.#endIfStuck();
      }, GRACE_MS);
    };
    const forget = () => {
      clearTimeout(timer);
      work.signal.removeEventListener("abort", stop);
      this.#running.delete(id);
    };
    const running = { ticket, hasStarted: false, isOverdue: false, forget };
    try {
      this.#tell({ id, path, inputs, subject });
    } catch (error) {
      ticket.reject(error);
      return;
    }
    this.#running.set(id, running);
    work.signal.addEventListener("abort", stop);
    this.#worker.ref();
  }

  #tell(order: Order): void {
    this.#worker.postMessage(order);
  }

  #hear(report: Report): void {
    const running = this.#running.get(report.id);
    if (!running) return;
    const { ticket } = running;
    if ("started" in report) running.hasStarted = true;
    else if ("progress" in report) ticket.work.onProgress?.(report.progress);
    else {
      running.forget();
      if ("value" in report) ticket.resolve(report.value);
      else ticket.reject(errorOf(report.thrown));
      if (this.isIdle && !this.isEnding) this.#worker.unref();
      this.#endIfStuck();
      this.pool.onChange();
    }
  }

  // Someone else's long job is not ended for the sake of one that merely waits behind it.
  #endIfStuck(): void {
    const started = [...this.#running.values()].filter(({ hasStarted }) => hasStarted);
    if (started.length === 0 || !started.every(({ isOverdue }) => isOverdue)) return;
    this.isEnding = true;
    void this.#worker.terminate();
  }

  #bury(cause: unknown): void {
    const wasMeant = this.isEnding;
    const untouched: Ticket[] = [];
    this.isEnding = true;
    for (const { ticket, hasStarted, forget } of this.#running.values()) {
      forget();
      const { signal } = ticket.work;
      if (signal.aborted) ticket.reject(abortError(signal));
      else if (wasMeant && !hasStarted) untouched.push(ticket);
      else {
        const hint =
          "The next call gets a fresh one. Look at the current state before trying again.";
        ticket.reject(
          new DatumkitError("engine", `The project's worker failed: ${messageOf(cause)}`, {
            hint,
            cause,
          }),
        );
      }
    }
    this.pool.retry(untouched);
  }

  /** Lets the workbench close, and ends the worker. */
  async close(): Promise<void> {
    if (!this.isEnding) this.#tell({ close: true });
    this.isEnding = true;
    this.#worker.ref();
    const timer = setTimeout(() => this.#worker.terminate(), CLOSE_MS);
    await this.exited;
    clearTimeout(timer);
  }
}

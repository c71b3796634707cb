import { abortError, DatumkitError, type WorkOptions } from "@datumkit/core";
import type { Job, Start } from "./protocol.js";
import { Thread, type Ticket } from "./thread.js";

/** What bounds engine work. */
export interface PoolLimits {
  /** The projects that have a worker, and so an engine, at once. Defaults to 4. */
  workers: number;
  /** The jobs that run or wait at once. Defaults to 2,000. */
  maxJobs: number;
  /** How long a job may take, waiting included. Defaults to ten minutes. */
  timeoutMs: number;
}

/** The failure of a job that never reached a worker, and so changed nothing. */
export class NotStarted extends DatumkitError {}

const closing = () => new NotStarted("config", "The server is closing.");

/**
 * Runs each project's work in a thread of its own, so that no build, check or simulation holds up
 * a request. When every thread is taken, jobs wait in order for one to fall idle.
 */
export class Pool {
  /** By folder, the one used longest ago first. */
  readonly #threads = new Map<string, Thread>();
  readonly #waiting: Ticket[] = [];
  readonly #limits: PoolLimits;
  #jobs = 0;
  #isClosed = false;

  constructor({ workers = 4, maxJobs = 2000, timeoutMs = 600_000 }: Partial<PoolLimits> = {}) {
    this.#limits = { workers, maxJobs, timeoutMs };
    if (Object.values(this.#limits).every((limit) => limit >= 1)) return;
    throw new DatumkitError("config", "A limit of the pool is not 1 or more.", {
      hint: "Raise it, or leave it out.",
    });
  }

  async run(
    start: Start,
    job: Job,
    { signal: outer, onProgress }: WorkOptions = {},
  ): Promise<unknown> {
    const { maxJobs, timeoutMs } = this.#limits;
    if (this.#isClosed) throw closing();
    if (outer?.aborted) throw abortError(outer);
    if (this.#jobs >= maxJobs)
      throw new NotStarted("rate-limit", `${maxJobs} engine jobs are under way.`, {
        hint: "Try again shortly.",
      });
    const stop = new AbortController();
    const follow = () => stop.abort(outer?.reason);
    const late = () =>
      stop.abort(new DatumkitError("deadline", `The job ran past ${timeoutMs / 1000} s.`));
    const timer = setTimeout(late, timeoutMs);
    outer?.addEventListener("abort", follow);
    this.#jobs++;
    return new Promise((resolve, reject) => {
      const { signal } = stop;
      const ticket: Ticket = { ...job, start, work: { signal, onProgress }, resolve, reject };
      signal.addEventListener("abort", () => {
        const place = this.#waiting.indexOf(ticket);
        if (place < 0) return;
        this.#waiting.splice(place, 1);
        const { code, message } = abortError(signal);
        reject(new NotStarted(code, message));
        this.#dispatch();
      });
      this.#waiting.push(ticket);
      this.#dispatch();
    }).finally(() => {
      this.#jobs--;
      clearTimeout(timer);
      outer?.removeEventListener("abort", follow);
    });
  }

  #dispatch(): void {
    for (let [next] = this.#waiting; next; [next] = this.#waiting) {
      const thread = this.#threadFor(next.start);
      if (!thread) return;
      // The project's other jobs go with it, or its worker might be given away between them.
      const { dir } = next.start;
      const all = this.#waiting.splice(0);
      this.#waiting.push(...all.filter(({ start }) => start.dir !== dir));
      for (const ticket of all) if (ticket.start.dir === dir) thread.run(ticket);
    }
  }

  /** Gives nothing while the project has to wait for a worker to end. */
  #threadFor(start: Start): Thread | undefined {
    const threads = this.#threads;
    const own = threads.get(start.dir);
    if (own?.isEnding) return undefined;
    if (!own && threads.size >= this.#limits.workers) {
      const all = [...threads.values()];
      if (!all.some(({ isEnding }) => isEnding)) void all.find(({ isIdle }) => isIdle)?.close();
      return undefined;
    }
    const retry = (tickets: Ticket[]) => {
      threads.delete(start.dir);
      this.#waiting.unshift(...tickets);
      if (this.#isClosed) this.#turnAway();
      else this.#dispatch();
    };
    const thread = own ?? new Thread(start, { onChange: () => this.#dispatch(), retry });
    threads.delete(start.dir);
    threads.set(start.dir, thread);
    return thread;
  }

  #turnAway(): void {
    for (const { reject } of this.#waiting.splice(0)) reject(closing());
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#turnAway();
    await Promise.all([...this.#threads.values()].map((thread) => thread.close()));
  }
}

import { abortError } from "./error.js";

/** The longest wait that a timer takes, about 25 days. Given more, it fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Settles as the promise does, or rejects as soon as the signal fires. */
export function untilAborted<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const stop = () => reject(abortError(signal));
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}

/** Waits, unless the signal fires. */
export function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waited = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  return untilAborted(waited, signal).finally(() => clearTimeout(timer));
}

/** Runs jobs one at a time, in the order they came. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();

  /** Runs the job after those before it. If the signal fires first, the job never starts. */
  run<Value>(job: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    const before = this.#tail;
    const result = untilAborted(before, signal).then(job);
    // Only the order is kept, so that the tail holds on to no result.
    this.#tail = Promise.allSettled([before, result]).then(() => undefined);
    return result;
  }
}

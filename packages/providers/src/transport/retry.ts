import { positive } from "../connection.js";
import type { Failure } from "./failure.js";

/** How a failure that may pass is retried. */
export interface RetryOptions {
  /** The most calls for one answer, the first included. Defaults to 5. */
  calls?: number;
  /** The first wait, which then doubles. Defaults to 2 s. */
  firstDelayMs?: number;
  /** Where doubling stops. Defaults to 30 s. A wait that the server asks for may be longer. */
  maxDelayMs?: number;
}

// Past this, an error that names the wait serves a person better than silence.
const longestServerWaitMs = 300_000;

/** The options, checked and with their defaults. */
export function retryPolicy(options: RetryOptions = {}) {
  const firstDelayMs = positive("retry.firstDelayMs", options.firstDelayMs) ?? 2000;
  const maxDelayMs = positive("retry.maxDelayMs", options.maxDelayMs) ?? 30_000;
  return {
    calls: positive("retry.calls", options.calls) ?? 5,
    /** How long to wait after this call, or nothing if waiting will not help. */
    delayAfter(attempt: number, { transient, waitMs }: Failure): number | undefined {
      if (!transient || (waitMs ?? 0) > longestServerWaitMs) return undefined;
      return waitMs ?? Math.min(firstDelayMs * 2 ** (attempt - 1), maxDelayMs);
    },
  };
}

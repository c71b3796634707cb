import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { DatumkitError, untilAborted } from "@datumkit/core";
import type { Requests } from "./protocol.js";

/** FreeCAD raised an exception. It is still there, and can be asked again. */
export class Refusal extends Error {}

/** The error for a refusal that nothing has expected. */
export function failureOf(cause: Refusal): DatumkitError {
  return new DatumkitError("engine", `FreeCAD failed: ${cause.message}`, {
    hint: "Nothing was changed.",
    cause,
  });
}

/** How long one job may run unless told otherwise. */
export const USUAL_TIMEOUT_MS = 120_000;

/** The other end has gone. */
export class Hangup extends Error {}

/** Sends a request, and gives its result. */
export type Ask<Table extends Record<keyof Table, [object, unknown]> = Requests> = <
  Name extends keyof Table,
>(
  name: Name,
  inputs: Table[Name][0],
) => Promise<Table[Name][1]>;

// Once anything else has written to the channel, no later answer can be trusted.
function parsed(line: string) {
  try {
    const { result, error } = JSON.parse(line);
    return { result, error };
  } catch (cause) {
    throw new Hangup("", { cause });
  }
}

/** Requests and replies as lines of JSON, which are answered in order. */
export class Channel {
  readonly #waiting: { resolve(line: string): void; reject(error: Error): void }[] = [];
  #isOpen = true;

  constructor(
    private readonly requests: Writable,
    replies: Readable,
  ) {
    const hangUp = () => {
      this.#isOpen = false;
      for (const { reject } of this.#waiting.splice(0)) reject(new Hangup());
    };
    requests.on("error", hangUp);
    createInterface({ input: replies })
      .on("line", (line) => this.#waiting.shift()?.resolve(line))
      .on("error", hangUp);
    replies.on("close", hangUp);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** A way to ask that gives up when the signal fires. */
  asking<Table extends Record<keyof Table, [object, unknown]> = Requests>(
    signal?: AbortSignal,
  ): Ask<Table> {
    return async (name, inputs) => {
      signal?.throwIfAborted();
      if (!this.#isOpen) throw new Hangup();
      const line = new Promise<string>((resolve, reject) =>
        this.#waiting.push({ resolve, reject }),
      );
      this.requests.write(`${JSON.stringify([name, inputs])}\n`);
      const { result, error } = parsed(await untilAborted(line, signal));
      if (error === undefined) return result;
      throw new Refusal(error);
    };
  }
}

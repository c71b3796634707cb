import { DatumkitError } from "@datumkit/core";
import type { Limits } from "../limits.js";
import type { Frame, Frames } from "./route.js";

const HEARTBEAT: Frame = { type: "heartbeat", json: '{"type":"heartbeat"}' };
const HEADERS = { "content-type": "text/event-stream", "x-accel-buffering": "no" };

const textOf = ({ id, type, json }: Frame) =>
  `${id === undefined ? "" : `id: ${id}\n`}event: ${type}\ndata: ${json}\n\n`;

/** A server's open streams of events. Each is pulled by its reader, so a slow one holds one batch. */
export class Streams {
  readonly #open = new Set<AbortController>();

  constructor(
    private readonly limits: Limits,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Throws if no further stream may open. */
  expectRoom(): void {
    const { maxStreams } = this.limits;
    if (this.#open.size < maxStreams) return;
    throw new DatumkitError("rate-limit", `${maxStreams} event streams are open.`, {
      hint: "Close one, and try again.",
    });
  }

  /** The response that carries some frames, with a heartbeat in each silence. */
  respond(frames: Frames, left: AbortSignal): Response {
    const stop = new AbortController();
    const batches = frames(stop.signal)[Symbol.asyncIterator]();
    const encoder = new TextEncoder();
    const end = () => stop.abort();
    stop.signal.addEventListener("abort", () => {
      this.#open.delete(stop);
      left.removeEventListener("abort", end);
      batches.return?.().catch(this.report);
    });
    this.#open.add(stop);
    left.addEventListener("abort", end);
    if (left.aborted) end();
    let arrived: IteratorResult<readonly Frame[]> | undefined;
    let isAsking = false;
    let wake = () => {};
    const take = (result: typeof arrived) => {
      [arrived, isAsking] = [result, false];
      wake();
    };
    const fail = (error: unknown) => {
      if (!stop.signal.aborted) this.report(error);
      take({ done: true, value: undefined });
    };
    let isCancelled = false;
    const source: UnderlyingDefaultSource<Uint8Array> = {
      // Some servers and proxies hold the headers back until the first byte.
      start: (controller) => controller.enqueue(encoder.encode(":\n\n")),
      pull: async (controller) => {
        if (!arrived) {
          if (!isAsking) batches.next().then(take, fail);
          isAsking = true;
          const timer = setTimeout(() => wake(), this.limits.heartbeatMs);
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
          clearTimeout(timer);
        }
        const { done, value } = arrived ?? { value: [HEARTBEAT] };
        arrived = undefined;
        if (isCancelled) return;
        if (!done) return controller.enqueue(encoder.encode(value.map(textOf).join("")));
        controller.close();
        end();
      },
      cancel() {
        isCancelled = true;
        end();
      },
    };
    return new Response(new ReadableStream(source, { highWaterMark: 0 }), { headers: HEADERS });
  }

  /** Ends them all. */
  close(): void {
    for (const stop of this.#open) stop.abort();
  }
}

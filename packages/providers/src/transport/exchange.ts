import { abortError, isRecord, messageOf } from "@datumkit/core";
import type { Connection } from "../connection.js";
import { cutOff, Failure, reported } from "./failure.js";

const mostBytes = 256 * 2 ** 20;
const mostErrorCharacters = 2 ** 16;
const mostRedirects = 3;
const drainMs = 100;

function causeOf(error: unknown): string {
  const cause = error instanceof Error && isRecord(error.cause) ? error.cause : {};
  return [messageOf(error), cause.code ?? cause.message].filter(Boolean).join(", ");
}

function unreachable(error: unknown): Failure {
  const cause = causeOf(error);
  return new Failure(`The server cannot be reached (${cause}).`, {
    transient: !/ECONNREFUSED|ENOTFOUND|CERT|SSL|UNABLE_TO_VERIFY|bad port/.test(cause),
    hint: "Check the base URL, and that the server is running. From a browser, it must allow CORS.",
  });
}

function redirectTarget(response: Response, from: URL, redirects: number): URL {
  const location = response.headers.get("location") ?? "";
  const to = location && URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  const keepsBody = response.status === 307 || response.status === 308;
  if (to?.origin === from.origin && keepsBody && redirects < mostRedirects) return to;
  throw new Failure(`A redirect${to ? ` to ${to.origin}` : ""} was not followed.`, {
    code: "config",
    hint: "The key goes to one host only. If you trust the new address, make it the base URL.",
  });
}

/** One request and its response, ended by the caller's signal or by a silent server. */
export class Exchange {
  readonly #connection: Connection;
  readonly #signal: AbortSignal | undefined;
  readonly #controller = new AbortController();
  readonly #decoder = new TextDecoder();
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #interrupt: ((reason: unknown) => void) | undefined;
  #bytes = 0;
  #ended = false;

  constructor(connection: Connection, signal?: AbortSignal) {
    this.#connection = connection;
    this.#signal = signal;
    signal?.addEventListener("abort", this.#abort);
  }

  /** Posts the body, or makes a GET without one. Any status but success throws. */
  async send(url: URL, body?: string, redirects = 0): Promise<Response> {
    const init = { method: body ? "POST" : "GET", body, signal: this.#controller.signal };
    const response = await this.#wait(() => this.#connection.fetch(url, init), unreachable);
    const { status, type } = response;
    this.#reader = response.body?.getReader();
    if (type === "opaqueredirect" || (status >= 300 && status < 400)) {
      this.#cancelBody();
      return this.send(redirectTarget(response, url, redirects), body, redirects + 1);
    }
    if (response.ok) return response;
    // The status is worth reporting even when its body never arrives.
    throw reported(await this.text(mostErrorCharacters).catch(() => ""), response);
  }

  /** The next piece of the body, or `undefined` at its end. */
  async read(patienceMs?: number): Promise<string | undefined> {
    const reader = this.#reader;
    if (!reader) return undefined;
    const { done, value } = await this.#wait(
      () => reader.read(),
      (error) => cutOff(`the connection broke (${causeOf(error)})`),
      patienceMs,
    );
    this.#ended = done;
    if (done) return undefined;
    this.#bytes += value.length;
    if (this.#bytes > mostBytes) throw cutOff(`it is longer than ${mostBytes / 2 ** 20} MiB`);
    return this.#decoder.decode(value, { stream: true });
  }

  /** The rest of the body, until it passes the limit. */
  async text(limit: number): Promise<string> {
    let text = "";
    while (text.length <= limit) {
      const piece = await this.read();
      if (piece === undefined) break;
      text += piece;
    }
    return text;
  }

  /** Gives the body a moment to end after its answer, so that its connection is used again. */
  async drain(): Promise<void> {
    if (this.#ended) return;
    // The answer is whole, so nothing that goes wrong now matters.
    await this.read(drainMs).catch(() => {});
  }

  /** Lets go of the signal, and hangs up unless the body has ended. */
  close(): void {
    this.#signal?.removeEventListener("abort", this.#abort);
    if (!this.#ended) this.#hangUp();
  }

  readonly #abort = () => {
    this.#interrupt?.(this.#signal?.reason);
    this.#hangUp();
  };

  #hangUp(): void {
    this.#ended = true;
    this.#controller.abort();
    this.#cancelBody();
  }

  #cancelBody(): void {
    // A body that has already failed rejects again here, with nothing new to say.
    this.#reader?.cancel().catch(() => {});
  }

  /** Only time spent waiting for the server counts as idle, never that of a slow reader. */
  #wait<Value>(
    start: () => Promise<Value>,
    explain: (error: unknown) => Failure,
    idleTimeoutMs = this.#connection.idleTimeoutMs,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#signal?.aborted) throw abortError(this.#signal);
      const pending = Promise.resolve(start());
      const fail = (reason: unknown) => {
        clearTimeout(timer);
        reject(reason);
      };
      const timer = setTimeout(() => {
        const details = { transient: !this.#reader, hint: "Try again, or raise idleTimeoutMs." };
        reject(new Failure(`The server sent nothing for ${idleTimeoutMs} ms.`, details));
      }, idleTimeoutMs);
      this.#interrupt = fail;
      pending.then(
        (value) => {
          clearTimeout(timer);
          resolve(value);
        },
        (error) => fail(explain(error)),
      );
    });
  }
}

import type { Diagnostic } from "@datumkit/cad";
import { abortError, DatumkitError, type ErrorCode, messageOf } from "@datumkit/core";
import { createParser } from "eventsource-parser";

/** Where a server is, and how to reach it. */
export interface ClientOptions {
  /** What comes before `/api`. A fragment, as the studio's address has, is left out. */
  url: string;
  /** The application's token, or a bridge token. Leave it out where a cookie does its job. */
  token?: string;
  /** Replaces the global `fetch`. */
  fetch?: (request: Request) => Promise<Response>;
  /** A stream without even a heartbeat for this long counts as broken. Defaults to 20 seconds. */
  silenceMs?: number;
  /** How often in a row a session's stream is reconnected. Defaults to 8, which takes about a minute. */
  maxReconnects?: number;
}

/** A request that the server turned away. */
export class ApiError extends DatumkitError {
  readonly diagnostics: readonly Diagnostic[];

  constructor(
    readonly status: number,
    { code = "provider", message = `The server answered ${status}.`, hint, diagnostics }: ErrorBody,
  ) {
    super(diagnostics ? "invalid-input" : code === "internal" ? "engine" : code, message, { hint });
    this.diagnostics = diagnostics ?? [];
  }
}

interface ErrorBody {
  code?: ErrorCode | "internal";
  message?: string;
  hint?: string;
  diagnostics?: Diagnostic[];
}

/** The error for a connection that failed. The request may or may not have arrived. */
export function brokenOff(cause: unknown, signal: AbortSignal | undefined): DatumkitError {
  if (signal?.aborted) return abortError(signal);
  return new DatumkitError("provider", `The connection to the server failed: ${messageOf(cause)}`, {
    hint: "Check its address, and that it is running.",
    interrupted: true,
    cause,
  });
}

function requestOf(
  { url, token }: ClientOptions,
  route: string,
  input: object,
  signal?: AbortSignal,
) {
  const [method, pattern] = route.split(" ") as [string, string];
  const fields: Record<string, unknown> = { ...input };
  const path = pattern.replace(/:(\w+)/g, (_whole, name: string) => {
    const value = String(fields[name]);
    delete fields[name];
    // An address drops such a segment, and would then name another route.
    if (/^\.{0,2}$/.test(value))
      throw new DatumkitError("invalid-input", `${name} cannot be "${value}".`);
    return encodeURIComponent(value);
  });
  const address = new URL(url.replace(/#.*/, "").replace(/\/+$/, "") + path);
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  const init = { method, headers, signal, redirect: "error" as const };
  if (method === "GET" || method === "DELETE") {
    for (const [name, value] of Object.entries(fields)) {
      for (const item of value === undefined ? [] : [value].flat())
        address.searchParams.append(name, String(item));
    }
    return new Request(address, init);
  }
  headers.set("content-type", "application/json");
  return new Request(address, { ...init, body: JSON.stringify(fields) });
}

/** Makes a request, and throws unless it succeeded. */
export async function send(
  options: ClientOptions,
  route: string,
  input: object,
  signal?: AbortSignal,
) {
  const request = requestOf(options, route, input, signal);
  // The signal goes to fetch itself, since a request that has been collected no longer follows it.
  const sending = options.fetch
    ? options.fetch(request)
    : fetch(request, { signal, redirect: "error" });
  const response = await sending.catch((cause) => Promise.reject(brokenOff(cause, signal)));
  if (response.ok) return response;
  const body = await response.json().catch(() => undefined);
  throw new ApiError(
    response.status,
    body?.error ?? {
      hint: `Check that ${new URL(request.url).pathname} is a route of a datumkit server there.`,
    },
  );
}

/** The events of a response, without its heartbeats. */
export async function* eventsOf<Event>(
  { body }: Response,
  { silenceMs = 20_000 }: ClientOptions,
  signal: AbortSignal | undefined,
): AsyncGenerator<Event> {
  const reader = (body as ReadableStream<Uint8Array>).getReader();
  const decoder = new TextDecoder();
  const arrived: Event[] = [];
  const parser = createParser({
    onEvent: ({ event, data }) => event === "heartbeat" || arrived.push(JSON.parse(data)),
  });
  let failure: DatumkitError | undefined;
  const hangUp = () => void reader.cancel().catch(() => {});
  const giveUp = () => {
    failure = brokenOff("It fell silent.", signal);
    hangUp();
  };
  signal?.addEventListener("abort", giveUp);
  try {
    for (;;) {
      const timer = setTimeout(giveUp, silenceMs);
      const { done, value } = await reader
        .read()
        .catch((cause) => Promise.reject(brokenOff(cause, signal)))
        .finally(() => clearTimeout(timer));
      if (failure) throw failure;
      if (done) return;
      parser.feed(decoder.decode(value, { stream: true }));
      yield* arrived.splice(0);
    }
  } finally {
    signal?.removeEventListener("abort", giveUp);
    hangUp();
  }
}

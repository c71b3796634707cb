import { DatumkitError, sleep } from "@datumkit/core";
import type { SessionEvent } from "../sessions/events.js";
import { ApiError, brokenOff, type ClientOptions, eventsOf, send } from "./transport.js";
import type { Arguments, CallOptions, InputOf, OutputOf, RouteName, StreamName } from "./types.js";

const EVENTS = "GET /api/ai/sessions/events";
const FIRST_WAIT_MS = 250;

/** A server's routes, with the types of its schemas. A failure throws a coded error. */
export interface Client {
  /** Calls a route by its method and path, such as `GET /api/ai/status`. */
  call<Name extends Exclude<RouteName, StreamName>>(
    route: Name,
    ...rest: Arguments<Name>
  ): Promise<OutputOf<Name>>;
  /** Reads a route's events over one connection. */
  stream<Name extends StreamName>(
    route: Name,
    ...rest: Arguments<Name>
  ): AsyncGenerator<OutputOf<Name>>;
  /** Sends a message, and yields each event once until no turn is left. It reconnects, and never sends twice. */
  chat(
    request: InputOf<"POST /api/ai/chat/stream">,
    options?: CallOptions,
  ): AsyncGenerator<SessionEvent>;
  /** Yields each of a session's events after an id once. It reconnects. */
  events(request: InputOf<typeof EVENTS>, options?: CallOptions): AsyncGenerator<SessionEvent>;
}

const isPassing = (error: unknown) =>
  error instanceof ApiError
    ? error.status === 429 || error.status >= 502
    : error instanceof DatumkitError && error.interrupted;

/** Makes a client. It needs only `fetch`, so it runs in a browser too. */
export function createClient(options: ClientOptions): Client {
  const { maxReconnects = 8 } = options;

  async function* stream<Event>(route: string, input = {}, { signal }: CallOptions = {}) {
    yield* eventsOf<Event>(await send(options, route, input, signal), options, signal);
  }

  async function* resume(
    request: InputOf<typeof EVENTS>,
    { signal }: CallOptions = {},
    first?: Response,
  ): AsyncGenerator<SessionEvent> {
    let last: SessionEvent | undefined;
    for (let failures = 0, response = first; ; response = undefined) {
      try {
        response ??= await send(
          options,
          EVENTS,
          { ...request, after: last?.id ?? request.after },
          signal,
        );
        if (request.follow) failures = 0;
        for await (last of eventsOf<SessionEvent>(response, options, signal)) {
          failures = 0;
          yield last;
        }
        const isOver = last ? "waiting" in last && last.waiting === 0 : !first;
        if (isOver && !request.follow) return;
        throw brokenOff("Its stream ended early.", signal);
      } catch (error) {
        if (!isPassing(error) || failures >= maxReconnects) throw error;
        await sleep(FIRST_WAIT_MS * 2 ** Math.min(failures++, 7), signal);
      }
    }
  }

  return {
    async call(route, ...[input = {}, { signal } = {}]) {
      const response = await send(options, route, input, signal);
      if (response.headers.has("x-datumkit-raw")) return response;
      return response.json().catch((cause) => Promise.reject(brokenOff(cause, signal)));
    },
    stream: stream as Client["stream"],
    async *chat(request, work = {}) {
      const { sessionId = crypto.randomUUID(), projectId } = request;
      const response = await send(
        options,
        "POST /api/ai/chat/stream",
        { ...request, sessionId },
        work.signal,
      );
      const after = Number(response.headers.get("x-datumkit-after"));
      yield* resume({ sessionId, projectId, after }, work, response);
    },
    events: (request, work) => resume(request, work),
  };
}

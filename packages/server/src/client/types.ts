import type * as z from "zod";
import type { Events, Raw } from "../http/route.js";
import type { Routes } from "../routes/index.js";

/** A route, as its method and path. */
export type RouteName = keyof Routes;

/** The routes that answer with a stream of events. */
export type StreamName = {
  [Name in RouteName]: Routes[Name]["output"] extends Events<unknown> ? Name : never;
}[RouteName];

/** A route's fields, of its path and its query or body together. */
export type InputOf<Name extends RouteName> = z.input<Routes[Name]["input"]>;

/** What a route answers: its JSON, one of its events, or the whole response if it is neither. */
export type OutputOf<Name extends RouteName> =
  Routes[Name]["output"] extends Events<infer Event>
    ? Exclude<Event, { type: "heartbeat" }>
    : Routes[Name]["output"] extends Raw
      ? Response
      : z.output<Routes[Name]["output"]>;

/** Lets a request be stopped. That only stops the waiting: a turn goes on until it is aborted. */
export interface CallOptions {
  signal?: AbortSignal;
}

/** The input may be left out where no field is needed. */
export type Arguments<Name extends RouteName> =
  Record<string, never> extends InputOf<Name>
    ? [input?: InputOf<Name>, options?: CallOptions]
    : [input: InputOf<Name>, options?: CallOptions];

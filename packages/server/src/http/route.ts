import * as z from "zod";
import type { Call } from "./call.js";

/** An answer that is a stream of server-sent events. */
export interface Events<Event> {
  kind: "events";
  schema: z.ZodType<Event>;
}

/** An answer that is not JSON. The handler makes the whole response. */
export interface Raw {
  kind: "raw";
  mediaType: string;
}

/** An event as it is sent. Only one with an `id` can be resumed from. */
export interface Frame {
  id?: number;
  type: string;
  json: string;
}

/** Gives a stream's events in batches, until the signal fires. It is asked for more only as the reader keeps up. */
export type Frames = (signal: AbortSignal) => AsyncIterable<readonly Frame[]>;

/** What a route answers. */
export type Output = z.ZodType | Events<unknown> | Raw;

type Answer<Out extends Output> = Out extends z.ZodType
  ? z.input<Out>
  : Out extends Raw
    ? Response
    : Frames;

/** One route: what the handler, the OpenAPI document and the client's types are all made from. */
export interface Route<Input extends z.ZodObject = z.ZodObject, Out extends Output = Output> {
  summary: string;
  /** The fields of the path, together with those of the query (GET, DELETE) or of the JSON body. */
  input: Input;
  output: Out;
  /** `bridge` also admits bridge tokens, and `admin` only callers with `isAdmin`. */
  access?: "bridge" | "admin";
  /** Its body may be as large as `maxUploadBytes`. */
  isUpload?: boolean;
  handle(input: z.output<Input>, call: Call): Answer<Out> | Promise<Answer<Out>>;
}

/** Makes a route. */
export function route<Input extends z.ZodObject, Out extends Output>(
  definition: Route<Input, Out>,
): Route<Input, Out> {
  return definition;
}

/** The output of a route that streams these events. */
export const events = <Event>(schema: z.ZodType<Event>): Events<Event> => ({
  kind: "events",
  schema,
});

/** The output of a route that makes its own response. */
export const raw = (mediaType: string): Raw => ({ kind: "raw", mediaType });

/** An object of another package's type. The OpenAPI document gives only the description. */
export function described<Value>(description: string): z.ZodType<Value, Value> {
  return z.looseObject({}).describe(description) as never;
}

/** The output of a route that has nothing to tell but that it took effect. */
export const done = z.object({ ok: z.literal(true) });

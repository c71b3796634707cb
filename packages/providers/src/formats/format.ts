import type { ModelRequest, ToolSpec } from "@datumkit/core";
import type { ModelInfo, Traits } from "../catalogue/known-models.js";
import type { Framing } from "../transport/framing.js";
import type { Vendor } from "../vendors.js";
import type { Answer } from "./answer.js";
import type { Recipient } from "./history.js";

/** A request, together with all that is known of the model it goes to. */
export interface Call extends ModelRequest, Required<Recipient> {
  tools: readonly ToolSpec[];
  vendor: Vendor;
  traits: Traits;
  cache: boolean;
  contextWindow: number | undefined;
}

/** Fetches JSON from a path of the server, by POST if there is a body. */
export type FetchJson = (path: string, body?: object) => Promise<unknown>;

/** A protocol for talking to models. */
export interface WireFormat {
  /** The header that takes the bare key. Left out, the key is a bearer token. */
  keyHeader?: string;
  headers?: Record<string, string>;
  /** The window to ask for, where the client has to choose it. */
  defaultContextWindow?: number;
  /** The path under which the endpoints lie, given that of the base URL. */
  root(basePath: string): string;
  path(model: string): string;
  body(call: Call): object;
  framing: Framing;
  /** Takes the place of the JSON parser, and gives what it would. */
  parse?: (data: string) => unknown;
  /** Makes the function that adds each payload of one stream to the answer. */
  reader(answer: Answer): (payload: never) => void;
  listModels(fetchJson: FetchJson): Promise<ModelInfo[]>;
}

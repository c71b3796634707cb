import type { ToolSpec } from "../tools/tool.js";
import type { AssistantPart, Message, ToolCallPart } from "./message.js";

/** One call to a model. */
export interface ModelRequest {
  system?: string;
  messages: readonly Message[];
  tools?: readonly ToolSpec[];
  maxOutputTokens?: number;
  signal?: AbortSignal;
}

/** Tokens counted by the provider. */
export interface Usage {
  /** The whole prompt, cached tokens included. */
  inputTokens: number;
  /** The whole answer, reasoning included. */
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
}

/** Why a model stopped. */
export type FinishReason = "stop" | "tool-calls" | "length" | "refusal" | "other";

/** The last event of a stream that ended properly. */
export interface FinishEvent {
  type: "finish";
  reason: FinishReason;
  /** The whole answer, to be appended to the conversation as it is. */
  message: { role: "assistant"; content: AssistantPart[] };
  usage: Usage;
}

/** What a model streams. */
export type ModelEvent =
  | { type: "text-delta"; text: string }
  | { type: "reasoning-delta"; text: string }
  | ToolCallPart
  | FinishEvent;

/** A language model of any provider. */
export interface Model {
  readonly provider: string;
  readonly id: string;
  /** Streams one answer. A failed or cut-off stream throws, and yields no half-finished call. */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
}

import type { ErrorCode } from "../error.js";
import type { JsonSchema } from "../tools/input.js";
import type { ToolSpec } from "../tools/tool.js";
import type { AssistantPart, Message, ToolCallPart } from "./message.js";

/** How much a model reasons before it answers. One that cannot stop takes `off` as "least". */
export type Thinking = "off" | "on" | "extended";

/** One call to a model. */
export interface ModelRequest {
  system?: string;
  messages: readonly Message[];
  tools?: readonly ToolSpec[];
  maxOutputTokens?: number;
  /** Replaces the model's own setting for this call. */
  thinking?: Thinking;
  /** It is left out for a model that refuses it. */
  temperature?: number;
  /** Asks for JSON of this shape. Not every server enforces it, so validate the answer. */
  outputSchema?: JsonSchema;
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

/** Adds the counts of one call to a running total. */
export function addUsage(total: Usage, usage: Usage): void {
  for (const name of Object.keys(usage) as (keyof Usage)[]) {
    total[name] = (total[name] ?? 0) + (usage[name] ?? 0);
  }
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

/** A call failed before any of its answer was shown, and will be made again. */
export interface RetryEvent {
  type: "retry";
  /** The number of the call that failed, from 1. */
  attempt: number;
  delayMs: number;
  code: ErrorCode;
  message: string;
  /** What the next call goes without, when the server refused only that. */
  without?: string;
}

/** What a model streams. */
export type ModelEvent =
  | { type: "text-delta"; text: string }
  | { type: "reasoning-delta"; text: string }
  | ToolCallPart
  | RetryEvent
  | FinishEvent;

/** A language model of any provider. */
export interface Model {
  readonly provider: string;
  readonly id: string;
  /** The most tokens that a prompt may hold, where that is known. */
  readonly contextWindow?: number;
  /** Streams one answer. A failed or cut-off stream throws, and yields no half-finished call. */
  stream(request: ModelRequest): AsyncIterable<ModelEvent>;
}

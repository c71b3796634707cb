import { DatumkitError } from "../error.js";
import {
  type AssistantPart,
  type ContentPart,
  type Message,
  partsOf,
  type ToolResultPart,
} from "./message.js";
import { repairConversation } from "./repair.js";

type Part = AssistantPart | ContentPart | ToolResultPart;

const tokensForFraming = 4;
const tokensForImage = 1600;

function tokensOfText(text: string): number {
  // Numbers and JSON run to about three characters a token, and other scripts to about one.
  const ascii = text.replace(/[^\0-\x7f]+/g, "").length;
  return Math.ceil(ascii / 3) + text.length - ascii;
}

function tokensOfPart(part: Part): number {
  switch (part.type) {
    case "image":
      return tokensForImage;
    case "file": {
      const base64PerToken = part.mediaType === "application/pdf" ? 30 : 4;
      return Math.max(tokensForImage, Math.ceil(part.data.length / base64PerToken));
    }
    case "tool-call":
      return tokensOfText(part.name + JSON.stringify(part.input ?? {}));
    case "tool-result":
      return tokensOfParts(part.content);
    default:
      return tokensOfText(part.text);
  }
}

function tokensOfParts(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + tokensOfPart(part), tokensForFraming);
}

/** A rough count of a message's tokens, with no tokeniser. A provider's `usage` is the real one. */
export function estimateTokens(message: Message): number {
  return tokensOfParts(partsOf<Part>(message));
}

/**
 * The messages without their reasoning. Use it on all that follows an edit to a conversation,
 * because a provider may tie a signature to everything before it.
 */
export function withoutReasoning(messages: readonly Message[]): Message[] {
  return messages.flatMap((message): Message[] => {
    if (message.role !== "assistant" || typeof message.content === "string") return [message];
    const content = message.content.filter((part) => part.type !== "reasoning");
    return content.length > 0 ? [{ ...message, content }] : [];
  });
}

/** How far {@link trimConversation} trims. */
export interface TrimOptions {
  maxTokens: number;
  /** Counts one message. Defaults to {@link estimateTokens}. */
  countTokens?: (message: Message) => number;
}

/**
 * The newest part of a conversation that fits, repaired. It starts with a user's message, and a
 * call is kept or dropped together with its result. The last request and the last step always
 * stay, even when they alone are too long. Once anything is dropped, reasoning is dropped too.
 */
export function trimConversation(messages: readonly Message[], options: TrimOptions): Message[] {
  const { maxTokens, countTokens = estimateTokens } = options;
  if (!(maxTokens >= 0)) {
    throw new DatumkitError("invalid-input", `maxTokens cannot be ${maxTokens}.`, {
      hint: "Give a number of tokens, zero or more.",
    });
  }
  const whole = repairConversation(messages);
  if (whole.reduce((sum, message) => sum + countTokens(message), 0) <= maxTokens) return whole;

  const plain = withoutReasoning(whole);
  const sizes = plain.map((message) => countTokens(message));
  let rest = sizes.reduce((sum, size) => sum + size, 0);
  let request: { message: Message; size: number } | undefined;
  let cut: { start: number; opening: Message[] } = { start: 0, opening: [] };
  for (const [start, message] of plain.entries()) {
    const size = sizes[start] ?? 0;
    if (message.role !== "tool") {
      // A cut inside a turn keeps the request that the remaining steps answer.
      const opening = message.role === "assistant" ? request : undefined;
      cut = { start, opening: opening ? [opening.message] : [] };
      if (rest + (opening?.size ?? 0) <= maxTokens) break;
    }
    if (message.role === "user") request = { message, size };
    rest -= size;
  }
  return [...cut.opening, ...plain.slice(cut.start)];
}

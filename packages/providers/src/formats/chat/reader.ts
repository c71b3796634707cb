import type { FinishReason } from "@datumkit/core";
import { cutOff, reported } from "../../transport/failure.js";
import { type Answer, usageOf } from "../answer.js";
import { Draft } from "../draft.js";
import { type CallPiece, callAssembler } from "./calls.js";

interface Detail {
  type?: string;
  index?: number;
  text?: string;
  summary?: string;
  signature?: string;
}

interface Delta {
  content?: string | { text?: string; thinking?: string | { text?: string }[] }[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: Detail[] | null;
  tool_calls?: CallPiece[] | null;
  extra_content?: object;
}

interface Payload {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null; error?: unknown }[];
  usage?: {
    prompt_tokens?: number;
    completion_tokens?: number;
    prompt_cache_hit_tokens?: number;
    prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  } | null;
  x_groq?: { error?: string | null };
}

const reasons = new Map<string, FinishReason>([
  ["stop", "stop"],
  ["tool_calls", "tool-calls"],
  ["function_call", "tool-calls"],
  ["length", "length"],
  ["max_tokens", "length"],
  ["model_length", "length"],
  ["content_filter", "refusal"],
]);

/** Joins the pieces of a detail, since its signature covers the whole text. */
function addDetail(details: Detail[], piece: Detail): void {
  const last = details.at(-1);
  const field = piece.type === "reasoning.summary" ? "summary" : "text";
  const continues = last && last.type === piece.type && last.index === piece.index;
  if (!continues || piece.type === "reasoning.encrypted" || (last.signature && piece[field])) {
    details.push({ ...piece });
    return;
  }
  const joined = (last[field] ?? "") + (piece[field] ?? "");
  Object.assign(last, Object.fromEntries(Object.entries(piece).filter(([, value]) => value)));
  last[field] = joined;
}

/** Reads the chunks of a chat completion. */
export function chatReader(answer: Answer): (payload: Payload) => void {
  const addPiece = callAssembler(answer);
  const details: Detail[] = [];
  let reasoning: Draft | undefined;
  // A signature that came in a delta by itself, and waits for a call.
  let signature: object | undefined;
  let refused = false;

  function think(field: string, text: string | undefined): Draft {
    if (!reasoning) {
      // It may arrive last, where it would pass for reasoning that led to nothing.
      reasoning = Object.assign(new Draft("reasoning"), { data: { field } });
      answer.drafts.unshift(reasoning);
    }
    answer.append(reasoning, text);
    return reasoning;
  }

  function say(text: string | undefined): void {
    if (text) answer.append(answer.current("text"), text);
  }

  function extend(delta: Delta): void {
    const { content, reasoning_content, reasoning_details, tool_calls, extra_content } = delta;
    const thought = reasoning_content || delta.reasoning;
    if (thought) think(reasoning_content ? "reasoning_content" : "reasoning", thought);
    if (reasoning_details) {
      for (const piece of reasoning_details) {
        addDetail(details, piece);
        const draft = think("reasoning", thought ? undefined : (piece.text ?? piece.summary));
        draft.data = { ...draft.data, details };
      }
    }
    if (typeof content === "string") say(content);
    else if (content) {
      for (const { text, thinking = [] } of content) {
        if (typeof thinking === "string") think("content", thinking);
        else for (const piece of thinking) think("content", piece.text);
        say(text);
      }
    }
    if (delta.refusal) {
      refused = true;
      say(delta.refusal);
    }
    if (tool_calls) for (const piece of tool_calls) addPiece(piece);
    signature = extra_content ?? signature;
    const call = signature && answer.drafts.findLast((draft) => draft.type === "tool-call");
    if (!call) return;
    call.data ??= { extra_content: signature };
    signature = undefined;
  }

  return ({ choices, usage, x_groq }) => {
    if (x_groq?.error) throw cutOff(`the server gave up (${x_groq.error})`);
    if (usage) {
      const cached = usage.prompt_tokens_details;
      const read = cached?.cached_tokens ?? usage.prompt_cache_hit_tokens;
      const written = cached?.cache_write_tokens;
      answer.usage = usageOf(usage.prompt_tokens, usage.completion_tokens, read, written);
    }
    const choice = choices?.[0];
    if (!choice) return;
    if (choice.error) throw reported(JSON.stringify(choice));
    const delta = choice.delta ?? choice.message;
    if (delta) extend(delta);
    const stated = choice.finish_reason;
    if (!stated || stated === "null") return;
    if (/error|abort|insufficient|malformed/i.test(stated)) {
      throw cutOff(`the server gave up (${stated})`);
    }
    // Reading goes on, because counts or an error can still follow.
    answer.reason = refused ? "refusal" : (reasons.get(stated.toLowerCase()) ?? "other");
    answer.whole = true;
  };
}

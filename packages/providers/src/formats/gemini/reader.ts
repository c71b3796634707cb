import type { FinishReason } from "@datumkit/core";
import { Failure } from "../../transport/failure.js";
import { type Answer, usageOf } from "../answer.js";
import type { GeminiPart } from "./request.js";

interface Payload {
  candidates?: {
    content?: { parts?: GeminiPart[] };
    finishReason?: string;
    finishMessage?: string;
  }[];
  promptFeedback?: { blockReason?: string };
  usageMetadata?: {
    promptTokenCount?: number;
    candidatesTokenCount?: number;
    thoughtsTokenCount?: number;
    cachedContentTokenCount?: number;
  };
}

function reasonOf(stated: string, detail = ""): FinishReason {
  if (stated === "STOP") return "stop";
  if (stated === "MAX_TOKENS") return "length";
  if (/SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|ARMOR/.test(stated)) return "refusal";
  if (!/MALFORMED|TOOL_CALL|SIGNATURE/.test(stated)) return "other";
  throw new Failure(`The model gave no usable answer (${stated}). ${detail}`, {
    transient: stated.startsWith("MALFORMED"),
    objection: stated.endsWith("SIGNATURE"),
  });
}

/** Reads the chunks of `streamGenerateContent`. */
export function geminiReader(answer: Answer): (payload: Payload) => void {
  function add({ text, thought, thoughtSignature: signature, functionCall }: GeminiPart): void {
    if (functionCall) {
      const { id, name, args } = functionCall;
      const data =
        id || signature ? { ...(id && { id }), ...(signature && { signature }) } : undefined;
      answer.open("tool-call", { id, name, text: JSON.stringify(args ?? {}), data });
    } else if (text || signature) {
      const type = thought ? "reasoning" : "text";
      const current = answer.current(type);
      // A signature closes its part.
      const draft = current.data ? answer.open(type) : current;
      answer.append(draft, text);
      if (signature) draft.data = { signature };
    }
  }

  return ({ candidates, promptFeedback, usageMetadata: counts }) => {
    const { content, finishReason, finishMessage } = candidates?.[0] ?? {};
    for (const part of content?.parts ?? []) add(part);
    if (counts?.promptTokenCount !== undefined) {
      const output = (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0);
      answer.usage = usageOf(counts.promptTokenCount, output, counts.cachedContentTokenCount);
    }
    if (promptFeedback?.blockReason) answer.reason = "refusal";
    else if (finishReason && !finishReason.endsWith("UNSPECIFIED")) {
      answer.reason = reasonOf(finishReason, finishMessage);
    }
    answer.whole = answer.reason !== undefined;
  };
}

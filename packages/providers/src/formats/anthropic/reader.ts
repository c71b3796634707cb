import type { FinishReason } from "@datumkit/core";
import { parseJson } from "@datumkit/core";
import { cutOff } from "../../transport/failure.js";
import { type Answer, usageOf } from "../answer.js";
import type { Draft } from "../draft.js";

type Counts = Record<string, number | null | undefined>;

interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string | null;
  data?: string;
  id?: string;
  name?: string;
  input?: object;
}

interface WholeMessage {
  id?: string;
  content?: Block[] | null;
  stop_reason?: string | null;
  usage?: Counts;
}

interface Payload extends WholeMessage {
  type: string;
  index?: number;
  message?: WholeMessage;
  content_block?: Block;
  delta?: Partial<Block> & { partial_json?: string; stop_reason?: string | null };
}

const reasons = new Map<string, FinishReason>([
  ["end_turn", "stop"],
  ["stop_sequence", "stop"],
  ["tool_use", "tool-calls"],
  ["max_tokens", "length"],
  ["model_context_window_exceeded", "length"],
  ["refusal", "refusal"],
]);

const plainDelta =
  /^\{"type":"content_block_delta","index":(\d),"delta":\{"type":"text_delta","text":"([ !#-[\]-\uffff]*)"\} *\} *$/;

/** Parses an event. Most are text with no escapes, which a pattern reads at far less cost. */
export function parseAnthropicEvent(data: string): unknown {
  const match = plainDelta.exec(data);
  if (!match) return parseJson(data);
  const delta = { type: "text_delta", text: match[2] };
  return { type: "content_block_delta", index: Number(match[1]), delta };
}

/** Reads the events of the Messages API. */
export function anthropicReader(answer: Answer): (payload: Payload) => void {
  // A block that the provider runs itself is kept as `null`, so that its deltas are passed over.
  const blocks = new Map<number | undefined, Draft | null>();
  const counts: Record<string, number> = {};
  const givenWhole = new Set<Draft>();

  function note(stopReason: string | null | undefined, usage: Counts = {}): void {
    if (stopReason) answer.reason = reasons.get(stopReason) ?? "other";
    // Counts are running totals.
    for (const name in usage) if (typeof usage[name] === "number") counts[name] = usage[name];
    const { cache_read_input_tokens: read, cache_creation_input_tokens: written } = counts;
    const input = (counts.input_tokens ?? 0) + (read ?? 0) + (written ?? 0);
    answer.usage = usageOf(input, counts.output_tokens, read, written);
  }

  function start(block: Block): Draft | null {
    const { type, id, name, input } = block;
    const signature = block.signature ?? "";
    if (type === "redacted_thinking") {
      return answer.open("reasoning", { data: { redacted: block.data } });
    }
    if (type === "tool_use") {
      const text = input && Object.keys(input).length > 0 ? JSON.stringify(input) : "";
      const draft = answer.open("tool-call", { id, name, text, unfinished: true });
      if (text) givenWhole.add(draft);
      return draft;
    }
    if (type !== "text" && type !== "thinking") return null;
    const draft =
      type === "text" ? answer.open("text") : answer.open("reasoning", { data: { signature } });
    answer.append(draft, block.text ?? block.thinking);
    return draft;
  }

  function stop(draft: Draft | null | undefined): void {
    if (draft) draft.unfinished = false;
  }

  function extend({ index, delta = {} }: Payload): void {
    const draft = blocks.get(index);
    if (draft === null) return;
    if (draft === undefined) {
      if (delta.partial_json) throw cutOff("the start of a tool call is missing");
      if (delta.text) answer.append(answer.current("text"), delta.text);
    } else if (delta.signature && draft.data) {
      draft.data.signature += delta.signature;
    } else {
      if (delta.partial_json && givenWhole.size > 0 && givenWhole.delete(draft)) draft.text = "";
      answer.append(draft, delta.text ?? delta.partial_json ?? delta.thinking);
    }
  }

  function begin({ content, stop_reason, usage }: WholeMessage = {}): void {
    if (answer.drafts.length > 0) throw cutOff("a second message began inside the first");
    for (const block of content ?? []) stop(start(block));
    note(stop_reason, usage);
  }

  return (payload) => {
    switch (payload.type) {
      case "content_block_delta":
        return extend(payload);
      case "content_block_start":
        blocks.set(payload.index, payload.content_block ? start(payload.content_block) : null);
        return;
      case "content_block_stop":
        return stop(blocks.get(payload.index));
      case "message_start":
        return begin(payload.message);
      case "message_delta":
        return note(payload.delta?.stop_reason, payload.usage);
      case "message_stop":
        return answer.finish();
      case "message":
        begin(payload);
        return answer.finish();
    }
  };
}

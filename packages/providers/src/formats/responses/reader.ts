import { cutOff, reported } from "../../transport/failure.js";
import { type Answer, usageOf } from "../answer.js";
import type { Draft } from "../draft.js";

type Pieces = { text?: string; refusal?: string }[] | null;

interface Item {
  type: string;
  id?: string;
  status?: string;
  call_id?: string;
  name?: string;
  arguments?: string;
  phase?: string | null;
  content?: Pieces;
  summary?: Pieces;
  encrypted_content?: string | null;
}

interface WholeResponse {
  status?: string;
  output?: Item[];
  error?: unknown;
  incomplete_details?: { reason?: string } | null;
  usage?: {
    input_tokens?: number;
    output_tokens?: number;
    input_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  } | null;
}

interface Payload extends WholeResponse {
  type?: string;
  object?: string;
  delta?: string;
  arguments?: string;
  output_index?: number;
  summary_index?: number;
  item?: Item;
  response?: WholeResponse;
}

function joined(pieces: Pieces | undefined, between: string): string {
  return (pieces ?? []).map((piece) => piece.text ?? piece.refusal ?? "").join(between);
}

/** Nothing is stored on the server, so an item is worth sending back only if it holds its content. */
function reasoningData({ id, summary, content, encrypted_content }: Item) {
  if (!encrypted_content && !content?.length) return undefined;
  const held = encrypted_content ? { encrypted_content } : { content };
  return { item: { type: "reasoning", id, summary: summary ?? [], ...held } };
}

/** Reads the events of the Responses API. Deltas are for show; the finished item is trusted. */
export function responsesReader(answer: Answer): (payload: Payload) => void {
  const streaming: { text?: Draft; reasoning?: Draft } = {};
  const calls = new Map<string | number | undefined, Draft>();
  const finishedTypes = new Set<string>();
  let refused = false;

  function extend(type: "text" | "reasoning", text: string | undefined): Draft {
    const draft = streaming[type] ?? answer.open(type);
    streaming[type] = draft;
    answer.append(draft, text);
    return draft;
  }

  function settle(type: "text" | "reasoning", text: string, data: Draft["data"]): void {
    const draft = extend(type, streaming[type]?.text ? undefined : text);
    draft.text = text || draft.text;
    draft.data = type === "reasoning" || draft.text ? data : undefined;
    streaming[type] = undefined;
  }

  function openCall({ call_id, name }: Item, index?: number): Draft {
    const draft = answer.open("tool-call", { id: call_id, name, unfinished: true });
    for (const key of [call_id, index, undefined]) calls.set(key, draft);
    return draft;
  }

  function finishItem(item: Item, index?: number): void {
    const { type, id, phase } = item;
    finishedTypes.add(type);
    if (type === "message") {
      refused ||= item.content?.some((piece) => piece.refusal) ?? false;
      settle("text", joined(item.content, ""), { ...(id && { id }), ...(phase && { phase }) });
    } else if (type === "reasoning") {
      const text = joined(item.summary, "\n\n") || joined(item.content, "");
      settle("reasoning", text, reasoningData(item));
    } else if (type === "function_call") {
      const begun = [calls.get(item.call_id), index === undefined ? undefined : calls.get(index)];
      const draft = begun.find((call) => call?.unfinished) ?? openCall(item);
      draft.id = item.call_id ?? draft.id;
      draft.name = item.name ?? draft.name;
      draft.text = item.arguments || draft.text;
      draft.unfinished = item.status === "incomplete";
      if (id) draft.data = { id };
    }
  }

  function finish(response: WholeResponse = {}, status = response.status): void {
    if (status === "failed" || response.error) throw reported(JSON.stringify(response.error ?? ""));
    if (status !== "completed" && status !== "incomplete") throw cutOff(`it was ${status}`);
    // Ids may change between events, so only a type that never streamed is surely new.
    const unseen = (response.output ?? []).filter((item) => !finishedTypes.has(item.type));
    for (const item of unseen) finishItem(item);
    const { input_tokens, output_tokens, input_tokens_details: cached } = response.usage ?? {};
    const written = cached?.cache_write_tokens;
    answer.usage = usageOf(input_tokens, output_tokens, cached?.cached_tokens, written);
    if (refused || response.incomplete_details?.reason === "content_filter")
      answer.reason = "refusal";
    else answer.reason = status === "incomplete" ? "length" : "stop";
    answer.finish();
  }

  return (payload) => {
    const { type, delta, item, output_index: index, response } = payload;
    switch (type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        extend("text", delta);
        return;
      case "response.reasoning_summary_text.delta":
      case "response.reasoning_text.delta":
        extend("reasoning", delta);
        return;
      case "response.reasoning_summary_part.added":
        if (payload.summary_index) extend("reasoning", "\n\n");
        return;
      case "response.function_call_arguments.delta":
      case "response.function_call_arguments.done": {
        const draft = calls.get(index);
        if (!draft?.unfinished) return;
        if (payload.arguments) draft.text = payload.arguments;
        else answer.append(draft, delta);
        return;
      }
      case "response.output_item.added":
        if (item?.type === "function_call") openCall(item, index);
        return;
      case "response.output_item.done":
        return item && finishItem(item, index);
      case "response.completed":
        return finish(response, response?.status ?? "completed");
      case "response.incomplete":
        return finish(response, "incomplete");
      case "response.failed":
        return finish(response, "failed");
      case undefined:
        if (payload.object === "response") finish(payload);
    }
  };
}

import { type Message, toOpenAITool } from "@datumkit/core";
import { dataUrl, isText, type Shown, textIn } from "../attachments.js";
import { effortOf } from "../effort.js";
import type { Call } from "../format.js";
import { placeholderSignature } from "../gemini/request.js";
import {
  isCall,
  type PastCall,
  type PastPart,
  type PastResult,
  pastText,
  type Recipient,
  turnsFor,
} from "../history.js";
import { type ChatDialect, thinkingFields } from "./dialect.js";

function contentPart(part: Shown) {
  if (part.type === "text") return { type: "text" as const, text: part.text };
  if (part.type === "image")
    return { type: "image_url" as const, image_url: { url: dataUrl(part) } };
  return { type: "file" as const, file: { filename: part.name, file_data: dataUrl(part) } };
}

/** A user's message. Text alone is a string, which every server takes. */
export function chatUserMessage(parts: Shown[]) {
  const plain = parts.every(isText);
  return { role: "user" as const, content: plain ? textIn(parts) : parts.map(contentPart) };
}

/** The message that answers the call with this id. */
export function chatResult(id: string, content: Shown[]) {
  return { role: "tool" as const, tool_call_id: id, content: textIn(content) };
}

interface ChatCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
  extra_content?: object;
}

interface AssistantMessage {
  role: "assistant";
  content: string | null;
  tool_calls?: ChatCall[];
}

function toolCall({ id, name, input, data }: PastCall): ChatCall {
  const called = { name, arguments: JSON.stringify(input) };
  const call: ChatCall = { id, type: "function", function: called };
  if (data?.extra_content) call.extra_content = data.extra_content;
  return call;
}

/** Reasoning goes back in the field that it came in. */
function reasoningFields(parts: PastPart[], dialect: ChatDialect): object {
  const reasoning = parts.filter((part) => part.type === "reasoning");
  if (reasoning.length === 0) return dialect.reasoningRequired ? { reasoning_content: "" } : {};
  const details = reasoning.flatMap((part) => part.data.details ?? []);
  if (details.length > 0) return { reasoning_details: details };
  const text = pastText(parts, "reasoning");
  const field = reasoning[0]?.data.field;
  if (field === "reasoning") return { reasoning: text };
  if (field === "content") {
    const thinking = { type: "thinking", thinking: [{ type: "text", text }] };
    const said = pastText(parts, "text");
    return { content: said ? [thinking, { type: "text", text: said }] : [thinking] };
  }
  return { reasoning_content: text };
}

function assistantMessage(parts: PastPart[], dialect: ChatDialect): AssistantMessage {
  const calls = parts.filter(isCall).map(toolCall);
  const first = calls[0];
  if (first && dialect.signedCalls && !calls.some((call) => call.extra_content)) {
    first.extra_content = { google: { thought_signature: placeholderSignature } };
  }
  const message: AssistantMessage = first
    ? { role: "assistant", content: null, tool_calls: calls }
    : { role: "assistant", content: "" };
  // Most steps of a loop are calls alone.
  if (calls.length === parts.length && !dialect.reasoningRequired) return message;
  const content = pastText(parts, "text") || message.content;
  return { ...message, content, ...reasoningFields(parts, dialect) };
}

/** A message of the chat completions API. */
export type ChatMessage =
  ReturnType<typeof chatUserMessage> | AssistantMessage | ReturnType<typeof chatResult>;

/** A conversation as the `messages` of a chat completion. */
export function toChatMessages(
  messages: readonly Message[],
  recipient: Recipient = {},
  dialect: ChatDialect = {},
): ChatMessage[] {
  const formatted: ChatMessage[] = [];
  const addressed = { provider: "openai-compatible", ...recipient, textResults: true };
  const addResult = ({ call, content }: PastResult) => formatted.push(chatResult(call.id, content));
  turnsFor(messages, addressed, dialect.callIds).forEach((turn) => {
    if (turn.role === "assistant") {
      formatted.push(assistantMessage(turn.parts, dialect));
    } else if (turn.role === "tool") {
      turn.results.forEach(addResult);
    } else {
      if (dialect.answerAfterResults && formatted.at(-1)?.role === "tool") {
        formatted.push({ role: "assistant", content: "I have the results." });
      }
      formatted.push(chatUserMessage(turn.parts));
    }
  });
  return formatted;
}

/** The body of a streaming call. */
export function chatBody(call: Call) {
  const { system, outputSchema: schema } = call;
  const dialect = call.vendor.chat ?? {};
  const effort = effortOf(call);
  const format = dialect.jsonModeOnly
    ? { type: "json_object" }
    : { type: "json_schema", json_schema: { name: "answer", schema } };
  return {
    model: call.model,
    stream: true,
    stream_options: dialect.usageUnasked ? undefined : { include_usage: true },
    [dialect.limitField ?? "max_tokens"]: call.maxOutputTokens,
    temperature: call.temperature,
    tools: call.tools.length > 0 ? call.tools.map(toOpenAITool) : undefined,
    response_format: schema && format,
    ...(effort && thinkingFields[dialect.thinking ?? "effort"](effort)),
    ...(call.cache && dialect.caching?.models.test(call.model) && dialect.caching.fields),
    messages: [
      ...(system ? [{ role: "system", content: system }] : []),
      ...toChatMessages(call.messages, call, dialect),
    ],
  };
}

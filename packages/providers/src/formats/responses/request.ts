import type { Message, ToolSpec } from "@datumkit/core";
import { dataUrl, isText, type Shown, textIn } from "../attachments.js";
import { effortOf } from "../effort.js";
import type { Call } from "../format.js";
import { type PastPart, type Recipient, turnsFor } from "../history.js";

type Phase = "commentary" | "final_answer";

interface ReasoningItem {
  type: "reasoning";
  id: string;
  summary: { type: "summary_text"; text: string }[];
  content?: { type: "reasoning_text"; text: string }[];
  encrypted_content?: string;
}

function contentPart(part: Shown) {
  if (part.type === "text") return { type: "input_text" as const, text: part.text };
  if (part.type === "image") {
    return { type: "input_image" as const, image_url: dataUrl(part), detail: "auto" as const };
  }
  return { type: "input_file" as const, filename: part.name, file_data: dataUrl(part) };
}

function contentOf(parts: Shown[]) {
  return parts.every(isText) ? textIn(parts) : parts.map(contentPart);
}

/** The item that answers the call with this id. */
export function responsesResult(id: string, content: Shown[]) {
  return { type: "function_call_output" as const, call_id: id, output: contentOf(content) };
}

function answerItem(part: PastPart, withIds: boolean) {
  if (part.type === "reasoning") return part.data.item as ReasoningItem;
  const id = withIds ? (part.data?.id as string | undefined) : undefined;
  if (part.type === "tool-call") {
    const call = { call_id: part.id, name: part.name, arguments: JSON.stringify(part.input) };
    return { type: "function_call" as const, ...(id && { id }), ...call };
  }
  const phase = part.data?.phase as Phase | undefined;
  const message = { type: "message" as const, role: "assistant" as const, ...(phase && { phase }) };
  if (!id) return { ...message, content: part.text };
  const content = [{ type: "output_text" as const, text: part.text, annotations: [] }];
  return { ...message, id, status: "completed" as const, content };
}

/** An input item of the Responses API. */
export type ResponsesItem =
  | { type: "message"; role: "user"; content: ReturnType<typeof contentOf> }
  | ReturnType<typeof answerItem>
  | ReturnType<typeof responsesResult>;

/** A conversation as the `input` of OpenAI's Responses API, for use with `store: false`. */
export function toResponsesInput(
  messages: readonly Message[],
  recipient: Recipient = {},
): ResponsesItem[] {
  const turns = turnsFor(messages, { provider: "openai", ...recipient }, /^[\w-]{1,64}$/);
  return turns.flatMap((turn): ResponsesItem[] => {
    if (turn.role === "user")
      return [{ type: "message", role: "user", content: contentOf(turn.parts) }];
    if (turn.role === "tool") {
      return turn.results.map(({ call, content }) => responsesResult(call.id, content));
    }
    // An item's id ties it to the reasoning before it, so the two go back together or not at all.
    const withIds = turn.parts.some((part) => part.type === "reasoning");
    return turn.parts.map((part) => answerItem(part, withIds));
  });
}

/** A tool as the Responses API takes it. Unless `strict` is false, optional fields become required. */
export function toResponsesTool({ name, description, inputSchema }: ToolSpec) {
  const parameters = { ...inputSchema, type: "object" };
  return { type: "function" as const, name, description, parameters, strict: false };
}

/** The body of a streaming call. */
export function responsesBody(call: Call) {
  const { outputSchema: schema, maxOutputTokens } = call;
  const effort = effortOf(call);
  return {
    model: call.model,
    stream: true,
    store: false,
    instructions: call.system || undefined,
    // The API refuses a limit below 16.
    max_output_tokens: maxOutputTokens && Math.max(16, maxOutputTokens),
    temperature: call.temperature,
    tools: call.tools.length > 0 ? call.tools.map(toResponsesTool) : undefined,
    reasoning: effort && { effort, summary: call.thinking === "off" ? undefined : "auto" },
    include: call.traits.thinking === "never" ? undefined : ["reasoning.encrypted_content"],
    text: schema && { format: { type: "json_schema", name: "answer", schema, strict: false } },
    input: toResponsesInput(call.messages, call),
  };
}

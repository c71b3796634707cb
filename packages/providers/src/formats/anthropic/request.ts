import { type Message, toAnthropicTool } from "@datumkit/core";
import type { Shown } from "../attachments.js";
import { effortOf, thinkingBudgets } from "../effort.js";
import type { Call } from "../format.js";
import { type PastPart, type PastResult, type Recipient, turnsFor } from "../history.js";
import { closedSchema } from "./schema.js";

function anthropicBlock(part: Shown) {
  if (part.type === "text") return { type: "text" as const, text: part.text };
  const source = { type: "base64" as const, data: part.data };
  if (part.type === "image") {
    return { type: "image" as const, source: { ...source, media_type: part.mediaType } };
  }
  const document = { ...source, media_type: part.mediaType };
  return { type: "document" as const, source: document, title: part.name };
}

interface ResultBlock {
  type: "tool_result";
  tool_use_id: string;
  content?: ReturnType<typeof anthropicBlock>[];
  is_error?: boolean;
}

/** The block that answers the call with this id. */
export function anthropicResult(id: string, { content, isError }: Omit<PastResult, "call">) {
  const block: ResultBlock = { type: "tool_result", tool_use_id: id };
  if (content.length > 0) block.content = content.map(anthropicBlock);
  if (isError) block.is_error = true;
  return block;
}

function answerBlock(part: PastPart) {
  if (part.type === "text") return { type: "text" as const, text: part.text };
  if (part.type === "tool-call") {
    return { type: "tool_use" as const, id: part.id, name: part.name, input: part.input };
  }
  const { redacted, signature } = part.data;
  return typeof redacted === "string"
    ? { type: "redacted_thinking" as const, data: redacted }
    : { type: "thinking" as const, thinking: part.text, signature: String(signature) };
}

type UserBlock = ReturnType<typeof anthropicBlock> | ResultBlock;

/** A message of Anthropic's Messages API. */
export type AnthropicMessage =
  | { role: "user"; content: UserBlock[] }
  | { role: "assistant"; content: ReturnType<typeof answerBlock>[] };

/** A conversation as the `messages` of Anthropic's Messages API. */
export function toAnthropicMessages(
  messages: readonly Message[],
  recipient: Recipient = {},
): AnthropicMessage[] {
  const formatted: AnthropicMessage[] = [];
  turnsFor(messages, { provider: "anthropic", ...recipient }, /^[\w-]{1,64}$/).forEach((turn) => {
    if (turn.role === "assistant") {
      formatted.push({ role: "assistant", content: turn.parts.map(answerBlock) });
      return;
    }
    const content =
      turn.role === "user"
        ? turn.parts.map(anthropicBlock)
        : turn.results.map((result) => anthropicResult(result.call.id, result));
    const last = formatted.at(-1);
    if (last?.role === "user") last.content.push(...content);
    else formatted.push({ role: "user", content });
  });
  return formatted;
}

// Every model up to 4.5. Later ones refuse a budget, or prefer an effort.
const takesBudget = /claude-(3|\w+-4([-.][0-5])?(?![-.]?\d\b))/;
const leastBudget = 1024;

function thinkingOf(call: Call) {
  const { thinking, model } = call;
  const usualLimit = /claude-3-(?!7)/.test(model) ? 4096 : 32_000;
  const limit = call.maxOutputTokens ?? usualLimit;
  const effort = effortOf(call);
  if (!thinking || !effort) return { limit };
  if (effort === "none") return { limit, thinking: { type: "disabled" } };
  if (thinking === "off") return { limit, effort };
  if (!takesBudget.test(model)) {
    return { limit, effort, thinking: { type: "adaptive", display: "summarized" } };
  }
  const budget = Math.max(
    leastBudget,
    Math.min(thinkingBudgets[thinking], Math.floor(limit * 0.75)),
  );
  return {
    limit: limit > budget ? limit : limit + budget,
    thinking: { type: "enabled", budget_tokens: budget },
  };
}

/** The body of a streaming call. */
export function anthropicBody(call: Call) {
  const { limit, thinking, effort } = thinkingOf(call);
  const schema = call.outputSchema && closedSchema(call.outputSchema);
  const format = schema && { type: "json_schema", schema };
  return {
    model: call.model,
    max_tokens: limit,
    stream: true,
    temperature: call.temperature,
    system: call.system || undefined,
    tools: call.tools.length > 0 ? call.tools.map(toAnthropicTool) : undefined,
    thinking,
    output_config: effort || format ? { effort, format } : undefined,
    cache_control: call.cache ? { type: "ephemeral" } : undefined,
    messages: toAnthropicMessages(call.messages, call),
  };
}

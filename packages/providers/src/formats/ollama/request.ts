import { type Message, toOpenAITool } from "@datumkit/core";
import { type Shown, textIn } from "../attachments.js";
import { effortOf } from "../effort.js";
import type { Call } from "../format.js";
import { type PastPart, pastText, type Recipient, turnsFor } from "../history.js";

/** A message of Ollama's own chat API. */
export interface OllamaMessage {
  role: "user" | "assistant" | "tool";
  content: string;
  thinking?: string;
  images?: string[];
  tool_calls?: { function: { name: string; arguments: Record<string, unknown> } }[];
  tool_name?: string;
}

function userMessage(parts: Shown[]): OllamaMessage {
  const images = parts.flatMap((part) => (part.type === "image" ? part.data : []));
  return { role: "user", content: textIn(parts), ...(images.length > 0 && { images }) };
}

function assistantMessage(parts: PastPart[]): OllamaMessage {
  const thinking = pastText(parts, "reasoning");
  const calls = parts.flatMap((part) =>
    part.type === "tool-call" ? { function: { name: part.name, arguments: part.input } } : [],
  );
  return {
    role: "assistant",
    content: pastText(parts, "text"),
    ...(thinking && { thinking }),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}

/** A conversation as the `messages` of Ollama's own chat API, which has no place for PDFs. */
export function toOllamaMessages(
  messages: readonly Message[],
  recipient: Recipient = {},
): OllamaMessage[] {
  const addressed = { provider: "ollama", ...recipient, pdf: false, textResults: true };
  return turnsFor(messages, addressed).flatMap((turn) => {
    if (turn.role === "user") return userMessage(turn.parts);
    if (turn.role === "assistant") return assistantMessage(turn.parts);
    return turn.results.map(
      ({ call, content }): OllamaMessage => ({
        role: "tool",
        tool_name: call.name,
        content: textIn(content),
      }),
    );
  });
}

/** The body of a streaming call. */
export function ollamaBody(call: Call) {
  const effort = effortOf(call);
  const takesLevels = call.model.includes("gpt-oss") && effort !== "none";
  return {
    model: call.model,
    stream: true,
    tools: call.tools.length > 0 ? call.tools.map(toOpenAITool) : undefined,
    think: effort && (takesLevels ? effort : call.thinking !== "off"),
    format: call.outputSchema,
    // Left to itself, Ollama picks a small window and silently cuts the prompt to fit.
    options: {
      num_ctx: call.contextWindow,
      num_predict: call.maxOutputTokens,
      temperature: call.temperature,
    },
    messages: [
      ...(call.system ? [{ role: "system", content: call.system }] : []),
      ...toOllamaMessages(call.messages, call),
    ],
  };
}

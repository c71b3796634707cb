import type { Message } from "@datumkit/core";
import { type Shown, textIn } from "../attachments.js";
import { effortOf, thinkingBudgets } from "../effort.js";
import type { Call } from "../format.js";
import {
  isCall,
  type PastCall,
  type PastPart,
  type PastResult,
  type Recipient,
  turnsFor,
} from "../history.js";

/** Google's stand-in for the signature of a call that another model made. */
export const placeholderSignature = "skip_thought_signature_validator";

// These take a thinking budget, no attachments inside a result, and calls without signatures.
const beforeGemini3 = /gemini-[12]\./;

interface InlineData {
  inlineData: { mimeType: string; data: string };
}

/** A part of a Gemini message. */
export interface GeminiPart extends Partial<InlineData> {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: { id?: string; name: string; args: Record<string, unknown> };
  functionResponse?: {
    id?: string;
    name: string;
    response: Record<string, unknown>;
    parts?: InlineData[];
  };
}

/** A message of Gemini's `generateContent`. */
export interface GeminiContent {
  role: "user" | "model";
  parts: GeminiPart[];
}

function inlineData({ mediaType, data }: Exclude<Shown, { type: "text" }>): InlineData {
  return { inlineData: { mimeType: mediaType, data } };
}

/** Only an id that Gemini gave goes back. Other results are matched by their order. */
function identity({ name, data }: PastCall) {
  return { ...(typeof data?.id === "string" && { id: data.id }), name };
}

function answerParts(parts: PastPart[], old: boolean): GeminiPart[] {
  const firstCall = parts.find(isCall);
  return parts.map((part) => {
    const placeholder = part === firstCall && !old ? placeholderSignature : undefined;
    const thoughtSignature = (part.data?.signature as string | undefined) ?? placeholder;
    const signed = thoughtSignature && { thoughtSignature };
    if (part.type === "tool-call") {
      return { functionCall: { ...identity(part), args: part.input }, ...signed };
    }
    return { text: part.text, ...(part.type === "reasoning" && { thought: true }), ...signed };
  });
}

function resultPart({ call, content, isError }: PastResult): GeminiPart {
  const parts = content.filter((part) => part.type !== "text").map(inlineData);
  const response = { [isError ? "error" : "output"]: textIn(content) };
  return { functionResponse: { ...identity(call), response, ...(parts.length > 0 && { parts }) } };
}

/** A conversation as the `contents` of Gemini's `generateContent`. */
export function toGeminiContents(
  messages: readonly Message[],
  recipient: Recipient = {},
): GeminiContent[] {
  const old = beforeGemini3.test(recipient.model ?? "");
  const addressed = { provider: "gemini", ...recipient, ...(old && { textResults: true }) };
  return turnsFor(messages, addressed).map((turn) => {
    if (turn.role === "assistant") return { role: "model", parts: answerParts(turn.parts, old) };
    if (turn.role === "tool") return { role: "user", parts: turn.results.map(resultPart) };
    const parts = turn.parts.map((part) =>
      part.type === "text" ? { text: part.text } : inlineData(part),
    );
    return { role: "user", parts };
  });
}

function thinkingConfig(call: Call) {
  const { thinking, model } = call;
  const effort = effortOf(call);
  if (!thinking || !effort) return undefined;
  const includeThoughts = thinking !== "off";
  if (!beforeGemini3.test(model)) {
    return { includeThoughts, thinkingLevel: effort === "none" ? "MINIMAL" : effort.toUpperCase() };
  }
  const least = effort === "none" ? 0 : 128;
  return {
    includeThoughts,
    thinkingBudget: thinking === "off" ? least : thinkingBudgets[thinking],
  };
}

/** The body of a streaming call. */
export function geminiBody(call: Call) {
  const { system, outputSchema } = call;
  // The plain `parameters` field lacks `$ref`, `const`, tuples and much else.
  const functionDeclarations = call.tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    parametersJsonSchema: inputSchema,
  }));
  return {
    systemInstruction: system ? { parts: [{ text: system }] } : undefined,
    tools: functionDeclarations.length > 0 ? [{ functionDeclarations }] : undefined,
    generationConfig: {
      maxOutputTokens: call.maxOutputTokens,
      temperature: call.temperature,
      thinkingConfig: thinkingConfig(call),
      responseMimeType: outputSchema && "application/json",
      responseJsonSchema: outputSchema,
    },
    contents: toGeminiContents(call.messages, call),
  };
}

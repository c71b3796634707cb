import {
  type AssistantPart,
  isRecord,
  type Message,
  type ProviderData,
  partsOf,
  repairConversation,
  type ToolResultPart,
} from "@datumkit/core";
import { isText, type Shown, shownTo, textIn } from "./attachments.js";

/** Whom a conversation is formatted for. */
export interface Recipient {
  /** Signatures and reasoning go back only to the provider that made them. */
  provider?: string;
  /** If given, they go back only to the model that made them. */
  model?: string;
  /** Whether it takes pictures. Defaults to true. */
  images?: boolean;
  /** Whether it takes PDFs. Defaults to true where the format has a place for them. */
  pdf?: boolean;
  /** Whether its tool results hold only text, so that their attachments have to follow them. */
  textResults?: boolean;
  /** Attachments and provider data that its server has refused. */
  withheld?: WeakSet<object>;
}

/** A call to a tool, with an id and arguments that the recipient accepts. */
export interface PastCall {
  type: "tool-call";
  id: string;
  name: string;
  input: Record<string, unknown>;
  data?: Record<string, unknown>;
}

/** A part of a past answer. `data` is there only if the recipient made it. */
export type PastPart =
  | PastCall
  | { type: "text"; text: string; data?: Record<string, unknown> }
  | { type: "reasoning"; text: string; data: Record<string, unknown> };

/** A tool's result, with the call that it answers. */
export interface PastResult {
  call: PastCall;
  content: Shown[];
  isError: boolean;
}

/** A message, ready to be put in a wire format. */
export type Turn =
  | { role: "user"; parts: Shown[] }
  | { role: "assistant"; parts: PastPart[] }
  | { role: "tool"; results: PastResult[] };

/** Replaces ids that do not fit or that repeat. An id depends only on the calls before it. */
function renamer(accepted: RegExp | undefined): (id: string) => string {
  const used = new Set<string>();
  return (id) => {
    if (!accepted) return id;
    let chosen = id;
    for (let count = used.size; !accepted.test(chosen) || used.has(chosen); count++) {
      chosen = `c${String(count).padStart(8, "0")}`;
    }
    used.add(chosen);
    return chosen;
  };
}

function ownData(providerData: ProviderData, { provider, model, withheld }: Recipient) {
  if (providerData.provider !== provider) return undefined;
  if ((model && providerData.model !== model) || withheld?.has(providerData)) return undefined;
  return providerData.data;
}

function pastPart(part: AssistantPart, recipient: Recipient, rename: (id: string) => string) {
  const data = part.providerData && ownData(part.providerData, recipient);
  if (part.type === "tool-call") {
    // Servers refuse a history whose arguments are not a JSON object.
    const given = part.input ?? {};
    const input = isRecord(given) ? given : { invalid_arguments: given };
    return { type: part.type, id: rename(part.id), name: part.name, input, data };
  }
  if (data) return { type: part.type, text: part.text, data };
  const { type, text } = part;
  return type === "text" && /\S/.test(text) ? { type, text } : undefined;
}

const hasAttachments = ({ content }: { content: Shown[] }) => !content.every(isText);

/** Whether the part is a call. */
export const isCall = (part: PastPart) => part.type === "tool-call";

/**
 * Repairs a conversation, and keeps of it what this recipient can be sent. It runs over the whole
 * history for every call, so it avoids `flatMap` and `for…of`, which are slow until compiled.
 */
export function turnsFor(
  messages: readonly Message[],
  recipient: Recipient,
  acceptedIds?: RegExp,
): Turn[] {
  const rename = renamer(acceptedIds);
  const past = (part: AssistantPart): PastPart | undefined => pastPart(part, recipient, rename);
  const turns: Turn[] = [];
  let calls: PastCall[] = [];
  // Repair leaves exactly one result for each call, in their order.
  const answered = ({ content, isError = false }: ToolResultPart, index: number) => ({
    call: calls[index] as PastCall,
    content: shownTo(recipient, content),
    isError,
  });
  repairConversation(messages).forEach((message) => {
    if (message.role === "user") {
      turns.push({ role: "user", parts: shownTo(recipient, partsOf(message)) });
    } else if (message.role === "assistant") {
      const parts = partsOf(message).map(past).filter(Boolean) as PastPart[];
      // Reasoning that led to nothing, as when the token limit struck, is refused as well.
      while (parts.at(-1)?.type === "reasoning") parts.pop();
      calls = parts.filter(isCall);
      if (parts.length > 0) turns.push({ role: "assistant", parts });
    } else {
      const results = message.content.map(answered);
      turns.push({ role: "tool", results });
      if (recipient.textResults && results.some(hasAttachments)) {
        turns.push({ role: "user", parts: takeAttachments(results) });
      }
    }
  });
  return turns;
}

/** The text of a past answer's parts of one type. */
export function pastText(parts: readonly PastPart[], type: "text" | "reasoning"): string {
  return parts.reduce((text, part) => (part.type === type ? text + part.text : text), "");
}

/** For results that hold only text: moves their attachments out, for a user's message after them. */
export function takeAttachments(
  results: { call: { id: string; name: string }; content: Shown[] }[],
): Shown[] {
  const attachments: Shown[] = [];
  for (const result of results.filter(hasAttachments)) {
    const { call, content } = result;
    const label = `[Attached to the result of the tool ${call.name}, call ${call.id}:]`;
    attachments.push(
      { type: "text", text: label },
      ...content.filter((part) => part.type !== "text"),
    );
    result.content = [
      { type: "text", text: textIn(content) || "[See the attachment that follows.]" },
    ];
  }
  return attachments;
}

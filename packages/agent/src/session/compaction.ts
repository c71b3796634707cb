import {
  type AssistantPart,
  abortError,
  type ContentPart,
  estimateTokens,
  type Message,
  partsOf,
  type ToolResultPart,
} from "@datumkit/core";
import { contextUpdate } from "../context/update.js";
import { tolerantly } from "../hooks.js";
import { consult } from "../loop/model-call.js";
import { charactersIn, type Turn, windowOf } from "../loop/turn.js";
import { bulleted, clipped } from "../text.js";

/** Shares of the window. */
const FULL = 0.8;
const TAIL = 0.2;
const REQUESTS = 0.2;
const ATTACHMENTS = 0.15;
const SUMMARY = 0.1;
const TRANSCRIPT = 0.6;

const tokensOf = (content: string | ContentPart[]) => estimateTokens({ role: "user", content });

/** Where the kept messages start. That is always at an answer, so no call parts from its result. */
function cutOf(messages: readonly Message[], budget: number): number {
  let cut = 0;
  let tokens = 0;
  for (let index = messages.length - 1; index > 0; index--) {
    const message = messages[index] as Message;
    tokens += estimateTokens(message);
    if (tokens > budget && cut > 0) break;
    if (message.role === "assistant") cut = index;
  }
  return cut;
}

function lineOf(part: AssistantPart | ContentPart | ToolResultPart): string {
  if (part.type === "text") return part.text;
  if (part.type === "tool-call") return clipped(`${part.name} ${JSON.stringify(part.input)}`, 1500);
  if (part.type === "tool-result") return clipped(part.content.map(lineOf).join(" "), 1500);
  return part.type === "reasoning" ? "" : `[${part.type}]`;
}

/** As many of the texts as fit: the first, which sets the task, and then the newest. */
function fitting(texts: readonly string[], budget: number): string[] {
  const [first, ...rest] = texts;
  if (first === undefined) return [];
  const newest: string[] = [];
  const opening = clipped(first, charactersIn(rest.length > 0 ? budget / 2 : budget));
  let left = budget - tokensOf(opening);
  for (const text of rest.toReversed()) {
    // One long paste must not push out the short wishes before it.
    if (tokensOf(text) > left) continue;
    left -= tokensOf(text);
    newest.push(text);
  }
  return [opening, ...newest.reverse()];
}

async function summaryOf(turn: Turn, messages: readonly Message[], window: number) {
  const lines = messages.map((message) => {
    const parts = partsOf<AssistantPart | ContentPart | ToolResultPart>(message);
    return `${message.role}: ${parts.map(lineOf).join("\n")}`;
  });
  const transcript = fitting(lines, window * TRANSCRIPT).join("\n\n");
  const summary = await tolerantly(turn, "summary", () => consult(turn, "summary", transcript));
  if (turn.signal.aborted) throw abortError(turn.signal);
  return clipped(summary ?? "", charactersIn(window * SUMMARY));
}

/**
 * Puts a summary in the place of older messages, and says whether there were any. What the user
 * asked for is kept word for word beside it, since a summary may lose a figure.
 */
export async function compact(turn: Turn, window: number, tail = window * TAIL): Promise<boolean> {
  const { session } = turn;
  const { messages, tokens: before } = session;
  const cut = cutOf(messages, tail);
  if (cut < 2) return false;
  const summary = await summaryOf(turn, messages.slice(0, cut), window);
  const said = [...new Set(session.requests.toReversed())].reverse();
  const requests = fitting(said, window * REQUESTS);
  const kept = new Set(messages.slice(cut).flatMap((message) => partsOf<unknown>(message)));
  const attachments = session.attachments.filter((part) => !kept.has(part));
  const hasRoom = attachments.length === 0 || tokensOf(attachments) <= window * ATTACHMENTS;
  const missing = said.length - requests.filter((request) => said.includes(request)).length;
  const leftOut = [
    missing > 0 && `the exact words of ${missing} of the user's messages`,
    !hasRoom && "the attachments",
    !summary && "a summary of the earlier work",
  ].filter((what) => what !== false);
  const text = turn.prompt("compacted", {
    requests: bulleted(requests),
    summary,
    leftOut: leftOut.join("; ") || "nothing else",
  });
  const content: ContentPart[] = [{ type: "text", text }, ...(hasRoom ? attachments : [])];
  const keep = messages.length - cut;
  await session.append({ type: "compaction", message: { role: "user", content }, keep });
  const update = await contextUpdate(turn);
  if (update) {
    const message = { role: "user" as const, content: update.text };
    await session.append({ type: "message", message, context: update.context });
  }
  await turn.emit({ type: "compaction", before, after: session.tokens, leftOut });
  return true;
}

/** Compacts a conversation that has nearly filled the model's window. */
export async function compactIfFull(turn: Turn): Promise<void> {
  const { session } = turn;
  const window = windowOf(turn);
  if (session.tokens <= window * FULL) return;
  // Where the tools alone nearly fill the window, compacting at every step would gain nothing.
  const older = session.messages.slice(1, cutOf(session.messages, window * TAIL));
  const gain = older.reduce((sum, message) => sum + estimateTokens(message), 0);
  if (gain > window * SUMMARY) await compact(turn, window);
}

import {
  type ContentPart,
  DatumkitError,
  estimateTokens,
  partsOf,
  type UserMessage,
} from "@datumkit/core";
import { contextUpdate } from "../context/update.js";
import { screenPrompt } from "../hooks.js";
import { closeOpenCalls } from "./calls.js";
import type { Ending, Turn } from "./turn.js";

/** Brings a session that another process may have left at any point into step with this agent. */
export async function prepareSession(turn: Turn): Promise<void> {
  const { session, system, offer, workMode } = turn;
  await closeOpenCalls(turn);
  if ((session.get("workMode") ?? "act") !== workMode) await session.set("workMode", workMode);
  const setup = JSON.stringify({ system, tools: offer.specs });
  if (session.setup === setup) return;
  await session.append({
    type: "setup",
    setup,
    tokens: estimateTokens({ role: "user", content: setup }),
  });
}

/** Adds the user's message with the context that goes with it, or says why a hook blocked it. */
export async function openTurn(
  turn: Turn,
  content: UserMessage["content"],
): Promise<Ending | undefined> {
  const { session } = turn;
  const given = partsOf({ content });
  const words = given.find((part) => part.type === "text");
  const prompt = await screenPrompt(turn, {
    text: words?.text ?? "",
    parts: given.filter((part) => part !== words),
  });
  if ("block" in prompt) return { reason: "blocked", text: "", problems: [prompt.block] };
  const { text, parts } = prompt;
  if (!text.trim() && parts.length === 0) {
    throw new DatumkitError("invalid-input", "The message is empty.", {
      hint: "Say what you want.",
    });
  }
  await prepareSession(turn);
  if (!session.title && text.trim()) await session.rename(text);
  const update = await contextUpdate(turn);
  const texts = [update?.text ?? "", text].filter((one) => one.trim());
  const all: ContentPart[] = [
    ...texts.map((one) => ({ type: "text" as const, text: one })),
    ...parts,
  ];
  const message = { role: "user" as const, content: update || parts.length > 0 ? all : text };
  await session.append({ type: "message", message, request: text, context: update?.context });
  return undefined;
}

import {
  abortError,
  addUsage,
  type ContentPart,
  DatumkitError,
  estimateTokens,
  type FinishEvent,
  type ModelRequest,
  sleep,
  textOf,
} from "@datumkit/core";
import type { PromptName } from "../prompts/prompts.js";
import type { Turn } from "./turn.js";

const LONGEST_WAIT_MS = 30_000;

async function count(turn: Turn, { usage, message }: FinishEvent, promptTokens: number) {
  const { spent } = turn;
  addUsage(spent.usage, usage);
  spent.tokens += usage.inputTokens + usage.outputTokens || promptTokens + estimateTokens(message);
  await turn.emit({ type: "usage", usage, total: { ...spent.usage } });
}

/**
 * Makes one model call, and counts what it cost. If the answer breaks off, only this call is made
 * again: none of its tool calls has run, and every earlier step is in the conversation.
 */
export async function callModel(
  turn: Turn,
  request: ModelRequest,
  { tokens, isShown }: { tokens: number; isShown: boolean },
): Promise<FinishEvent> {
  const { model, signal, limits } = turn;
  for (let attempt = 1; ; attempt++) {
    let hasBegun = false;
    try {
      for await (const event of model.stream({ ...request, signal })) {
        if (event.type === "finish") {
          await count(turn, event, tokens);
          return event;
        }
        hasBegun ||= event.type !== "retry";
        // A call is announced when it is about to run, which that of a broken answer never is.
        if (event.type === "retry" || (isShown && event.type !== "tool-call"))
          await turn.emit(event);
      }
      throw new DatumkitError("provider", "The model's stream ended without a finish event.");
    } catch (error) {
      if (signal.aborted) throw abortError(signal);
      if (!(error instanceof DatumkitError) || attempt > limits.maxResumes) throw error;
      const { code, message, interrupted } = error;
      if (!interrupted && !(hasBegun && code === "provider")) throw error;
      turn.spent.tokens += tokens;
      const delayMs = Math.min(limits.resumeDelayMs * 2 ** (attempt - 1), LONGEST_WAIT_MS);
      await turn.emit({ type: "retry", attempt, delayMs, code, message, restarts: isShown });
      await sleep(delayMs, signal);
    }
  }
}

/** Asks the model one thing in a role, outside the conversation and without tools. */
export async function consult(
  turn: Turn,
  role: PromptName,
  content: string | ContentPart[],
): Promise<string> {
  const asked = { role: "user" as const, content };
  const request = { system: turn.prompt(role), messages: [asked] };
  const how = { tokens: estimateTokens(asked), isShown: false };
  return textOf((await callModel(turn, request, how)).message).trim();
}

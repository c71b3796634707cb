import { abortError, DatumkitError, type FinishEvent, textOf } from "@datumkit/core";
import { compact, compactIfFull } from "../session/compaction.js";
import { callModel } from "./model-call.js";
import type { Turn } from "./turn.js";

/** The limit that forbids another model call, if one does. */
export function limitReached({ steps, spent, limits }: Turn) {
  if (steps >= limits.maxSteps) {
    const problem = `The model was still at work after ${limits.maxSteps} steps.`;
    return { reason: "step-limit" as const, problem };
  }
  if (spent.tokens < limits.maxTokens) return undefined;
  const problem = `The turn has spent ${spent.tokens} tokens, and its limit is ${limits.maxTokens}.`;
  return { reason: "token-limit" as const, problem };
}

function answer(turn: Turn): Promise<FinishEvent> {
  const { system, session, offer } = turn;
  const request = { system: system || undefined, messages: session.messages, tools: offer.specs };
  return callModel(turn, request, { tokens: session.tokens, isShown: true });
}

/** Gets the model's next answer, which is in the session before any of its calls can run. */
export async function takeStep(turn: Turn): Promise<FinishEvent> {
  if (turn.signal.aborted) throw abortError(turn.signal);
  await compactIfFull(turn);
  await turn.emit({ type: "step", step: ++turn.steps });
  const finish = await answer(turn).catch(async (error) => {
    const overflows = error instanceof DatumkitError && error.code === "context-overflow";
    // The server knows its window better than any table does.
    if (overflows && (await compact(turn, turn.session.tokens))) return answer(turn);
    throw error;
  });
  const { message, usage } = finish;
  if (textOf(message).trim() || message.content.some(({ type }) => type !== "text")) {
    const tokens = usage.inputTokens > 0 ? usage.inputTokens + usage.outputTokens : undefined;
    await turn.session.append({ type: "message", message, tokens });
  }
  return finish;
}

import { abortError, isFailure, messageOf, type ToolResult } from "@datumkit/core";
import { runCalls } from "../loop/calls.js";
import type { Turn } from "../loop/turn.js";
import { type Step, substitute, valueAt } from "./steps.js";

/**
 * Runs a plan of tool calls with no model, and says why it stopped if a step fails. Each step goes
 * into the conversation as a call, so it is permitted, stored and recovered like any other.
 */
export async function runPlan(turn: Turn, steps: readonly Step[]): Promise<string[]> {
  const { session, signal } = turn;
  const results = new Map<string, ToolResult>();
  for (const [index, step] of steps.entries()) {
    if (signal.aborted) throw abortError(signal);
    const failure = (why: string) => {
      const rest = steps.slice(index + 1).map(({ id }) => id);
      return [
        `Step ${step.id} failed: ${why}${rest.length > 0 ? ` Not run: ${rest.join(", ")}.` : ""}`,
      ];
    };
    let input: unknown;
    try {
      input = substitute(step.input ?? {}, (name, path) => valueAt(results.get(name), name, path));
    } catch (error) {
      return failure(messageOf(error));
    }
    const id = `plan_${crypto.randomUUID().slice(0, 8)}`;
    const call = { type: "tool-call" as const, id, name: step.tool ?? "", input };
    await session.append({ type: "message", message: { role: "assistant", content: [call] } });
    const [result] = (await runCalls(turn, [call])) as [ToolResult];
    if (isFailure(result)) return failure(result.message ?? `${result.outcome}.`);
    results.set(step.id, result);
  }
  return [];
}

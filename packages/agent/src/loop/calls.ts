import type { CompletedCall, ToolCallPart, ToolResult } from "@datumkit/core";
import type { DiagnosticEvent } from "../events.js";
import { tolerantly } from "../hooks.js";
import { charactersIn, isWriting, type Turn, windowOf, workOf } from "./turn.js";
import { noteDoubt, refusalOfRepeat } from "./uncertain.js";

const isWrite = (turn: Turn, part: ToolCallPart) => isWriting(turn, turn.offer.resolve(part).name);

async function execute(turn: Turn, part: ToolCallPart): Promise<CompletedCall> {
  const { name, input } = turn.offer.resolve(part);
  await turn.emit({ type: "tool-call", id: part.id, name, input });
  const bar = turn.withheld.includes(name)
    ? `${name} is not for a background task.`
    : isWrite(turn, part) && turn.lock;
  // A signal of its own, since Node warns when many reads at once listen to the same one.
  const work = { ...workOf(turn), signal: AbortSignal.any([turn.signal]) };
  let result: ToolResult = bar
    ? { outcome: "refused", code: "barred", message: bar }
    : (refusalOfRepeat(turn, { name, input }) ??
      (await turn.executor.execute({ name, input }, work)));
  for (const hooks of turn.hooks) {
    const call = { name, input, result };
    const changed = await tolerantly(turn, hooks.name, () => hooks.afterTool?.(call, turn));
    if (changed?.outcome) result = changed;
  }
  return { name, input, result };
}

async function record(turn: Turn, { id }: ToolCallPart, call: CompletedCall): Promise<void> {
  const shown = Math.min(turn.limits.maxToolOutput, charactersIn(windowOf(turn) / 4));
  await noteDoubt(turn, call);
  await turn.session.append({ type: "result", call, shown });
  await turn.emit({ type: "tool-result", id, ...call });
  const { diagnostics } = call.result;
  for (const found of Array.isArray(diagnostics) ? diagnostics : []) {
    const { severity = "info", message } = (found ?? {}) as Partial<DiagnosticEvent>;
    if (message) await turn.emit({ type: "diagnostic", severity, source: call.name, message });
  }
}

/**
 * Runs an answer's calls. Reads that stand together run together. A write runs alone, and only once
 * every result before it is stored.
 */
export async function runCalls(turn: Turn, parts: readonly ToolCallPart[]): Promise<ToolResult[]> {
  const results: ToolResult[] = [];
  const running: [ToolCallPart, Promise<CompletedCall>][] = [];
  const finishRunning = async () => {
    for (const [part, pending] of running.splice(0)) {
      const call = await pending;
      await record(turn, part, call);
      results.push(call.result);
    }
  };
  for (const part of parts) {
    const isAlone = isWrite(turn, part);
    if (isAlone) await finishRunning();
    running.push([part, execute(turn, part)]);
    if (isAlone) await finishRunning();
  }
  await finishRunning();
  return results;
}

const lost: ToolResult = {
  outcome: "uncertain",
  message:
    "The session was interrupted during this call. Its change may or may not have been made.",
  hint: "Look at the current state before changing anything.",
};
const unrun: ToolResult = {
  outcome: "cancelled",
  message: "The session was interrupted, and this call changed nothing.",
};

/**
 * Answers the calls that a crash left open, and runs none of them. Only the first can have been a
 * write under way, since a write starts after all results before it are stored.
 */
export async function closeOpenCalls(turn: Turn): Promise<void> {
  const open = turn.session.openCalls.map((part, index) => {
    const { name, input } = turn.offer.resolve(part);
    // A tool that has gone since may have been a write.
    const mayWrite = isWrite(turn, part) || !turn.executor.registry.get(name);
    return { part, call: { name, input, result: index === 0 && mayWrite ? lost : unrun } };
  });
  for (const { part, call } of open) await record(turn, part, call);
}

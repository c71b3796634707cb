import type { AgentEvent } from "@datumkit/agent";
import { DatumkitError, isFailure, type ToolResult } from "@datumkit/core";
import type { Ending, Happening } from "./events.js";

const KINDS: Record<string, Extract<Ending, { type: "error" }>["kind"]> = {
  config: "config",
  auth: "config",
  "invalid-input": "config",
  provider: "provider",
  "rate-limit": "provider",
  "context-overflow": "provider",
  aborted: "aborted",
};

/** The end of a turn that threw. What is not coded tells the client nothing of its cause. */
export function endingOfError(
  error: unknown,
  report: (error: unknown) => void,
  wasSent: boolean,
): Ending {
  if (error instanceof DatumkitError) {
    const { code, hint } = error;
    const message = wasSent ? error.message : `${error.message} The message was not sent.`;
    return { type: "error", kind: KINDS[code] ?? "internal", code, message, hint, wasSent };
  }
  report(error);
  return {
    type: "error",
    kind: "internal",
    code: "internal",
    message: "The server failed.",
    wasSent,
  };
}

function mutationOf(result: ToolResult, isWrite: boolean): boolean | null {
  return result.outcome === "uncertain" ? null : isWrite && !isFailure(result);
}

/** Makes the function that gives each of an agent's events as the API words it, if it does. */
export function translator(isWrite: (tool: string) => boolean) {
  let last: { name: string; callId: string; mutationApplied: boolean | null } | undefined;
  return (event: AgentEvent): Happening | undefined => {
    switch (event.type) {
      case "text-delta":
        return { type: "delta", text: event.text };
      case "reasoning-delta":
        return { type: "reasoning", text: event.text };
      case "tool-call":
        return { type: "tool_call", callId: event.id, name: event.name, input: event.input };
      case "tool-result": {
        const { id: callId, name, result, task: taskId } = event;
        const isDryRun = Object(event.input).dryRun === true;
        last = { name, callId, mutationApplied: mutationOf(result, isWrite(name) && !isDryRun) };
        return { type: "tool_result", ...last, ok: !isFailure(result), result, taskId };
      }
      case "diagnostic": {
        if (event.source !== last?.name) return event;
        const { severity, message } = event;
        const { callId, mutationApplied } = last;
        return { type: "tool_diagnostic", callId, severity, message, mutationApplied };
      }
      case "context": {
        const { type, ...report } = event;
        return { type, report };
      }
      case "task": {
        const { type, id: taskId, ...rest } = event;
        return { type, task: { taskId, ...rest } };
      }
      case "checks-failed":
        return { type: "checks_failed", problems: event.problems };
      case "done": {
        const { calls: _calls, ...ending } = event;
        return ending;
      }
      // A request is told with its id when it is made, and an error when it is thrown.
      case "permission":
      case "question":
      case "decision":
      case "error":
        return undefined;
      default:
        return event;
    }
  };
}

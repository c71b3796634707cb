import {
  createExecutor,
  type Executor,
  isFailure,
  parseJson,
  resultContent,
  type Tool,
  type ToolResult,
  type WorkOptions,
} from "@datumkit/core";
import { shownTo } from "../formats/attachments.js";

/** Tools, which then run with the default permissions, or an executor with those of your choice. */
export type ToolSource = Iterable<Tool> | Executor;

/** Tools for a vendor's SDK, in the shapes of that SDK. */
export interface SdkTools<Definition, Reply, Input> {
  /** For the request's `tools`. */
  tools: Definition[];
  /** The advice of the tools' packs, for the system prompt. */
  instructions: string;
  /** Runs the reply's calls in order, and gives what to append after it. Empty if it made none. */
  answer(reply: Reply, options?: WorkOptions): Promise<Input[]>;
}

/** The executor itself, or one with the default permissions. */
export function executorOf(source: ToolSource): Executor {
  return "execute" in source ? source : createExecutor(source);
}

/** The input in a call's arguments. Text that is not JSON is left for the executor to refuse. */
export function inputOf(text: string): unknown {
  return text.trim() === "" ? {} : (parseJson(text) ?? text);
}

const notRun: ToolResult = {
  outcome: "refused",
  code: "cut-off",
  message: "The answer was stopped before it was complete, so this call was not run.",
  hint: "Make the call again, in smaller steps if it was long.",
};

/** Runs calls in order, and gives each result as a model is shown it. Stopped answers run none. */
export async function runCalls(
  executor: Executor,
  calls: { id: string; name: string; input: unknown }[],
  { stopped, ...options }: WorkOptions & { stopped: boolean },
) {
  const results = [];
  for (const call of calls) {
    const result = stopped ? notRun : await executor.execute(call, options);
    results.push({ call, content: shownTo({}, resultContent(result)), isError: isFailure(result) });
  }
  return results;
}

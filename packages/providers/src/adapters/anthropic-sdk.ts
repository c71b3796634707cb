import type { toAnthropicTool } from "@datumkit/core";
import { type AnthropicMessage, anthropicResult } from "../formats/anthropic/request.js";
import { executorOf, runCalls, type SdkTools, type ToolSource } from "./run-call.js";

/** What is read of a message from Anthropic's SDK. */
export interface AnthropicReply {
  content: readonly { type: string; id?: string; name?: string; input?: unknown }[];
  stop_reason: string | null;
}

/** Hands tools to `messages.create` of Anthropic's SDK. */
export function anthropicTools(
  source: ToolSource,
): SdkTools<ReturnType<typeof toAnthropicTool>, AnthropicReply, AnthropicMessage> {
  const executor = executorOf(source);
  return {
    tools: executor.registry.toAnthropic(),
    instructions: executor.registry.instructions,
    async answer({ content, stop_reason }, options) {
      const calls = content.flatMap(({ type, id = "", name = "", input }) =>
        type === "tool_use" ? { id, name, input } : [],
      );
      const stopped = stop_reason !== "tool_use" && stop_reason !== "end_turn";
      const results = await runCalls(executor, calls, { ...options, stopped });
      const blocks = results.map((result) => anthropicResult(result.call.id, result));
      return blocks.length > 0 ? [{ role: "user", content: blocks }] : [];
    },
  };
}

import type { toOpenAITool } from "@datumkit/core";
import { type ChatMessage, chatResult, chatUserMessage } from "../formats/chat/request.js";
import { takeAttachments } from "../formats/history.js";
import {
  type ResponsesItem,
  responsesResult,
  toResponsesTool,
} from "../formats/responses/request.js";
import { executorOf, inputOf, runCalls, type SdkTools, type ToolSource } from "./run-call.js";

/** What is read of a response from OpenAI's SDK. */
export interface ResponsesReply {
  output: readonly { type: string; call_id?: unknown; name?: unknown; arguments?: unknown }[];
  status?: string;
}

/** What is read of a chat completion from OpenAI's SDK. */
export interface ChatReply {
  choices: readonly {
    message: {
      tool_calls?: readonly { id: string; function?: { name: string; arguments: string } }[] | null;
    };
    finish_reason: string | null;
  }[];
}

/** Hands tools to `responses.create` of OpenAI's SDK. */
export function openAiTools(
  source: ToolSource,
): SdkTools<ReturnType<typeof toResponsesTool>, ResponsesReply, ResponsesItem> {
  const executor = executorOf(source);
  return {
    tools: [...executor.registry].map(toResponsesTool),
    instructions: executor.registry.instructions,
    async answer({ output, status = "completed" }, options) {
      const calls = output
        .filter((item) => item.type === "function_call")
        .map((item) => ({
          id: String(item.call_id),
          name: String(item.name),
          input: inputOf(String(item.arguments ?? "")),
        }));
      const results = await runCalls(executor, calls, {
        ...options,
        stopped: status !== "completed",
      });
      return results.map(({ call, content }) => responsesResult(call.id, content));
    },
  };
}

/** Hands tools to `chat.completions.create` of OpenAI's SDK. */
export function openAiChatTools(
  source: ToolSource,
): SdkTools<ReturnType<typeof toOpenAITool>, ChatReply, ChatMessage> {
  const executor = executorOf(source);
  return {
    tools: executor.registry.toOpenAI(),
    instructions: executor.registry.instructions,
    async answer({ choices: [choice] }, options) {
      const calls = (choice?.message.tool_calls ?? []).flatMap(({ id, function: called }) =>
        called ? { id, name: called.name, input: inputOf(called.arguments) } : [],
      );
      const stopped =
        choice?.finish_reason === "length" || choice?.finish_reason === "content_filter";
      const results = await runCalls(executor, calls, { ...options, stopped });
      const attachments = takeAttachments(results);
      const messages = results.map(({ call, content }) => chatResult(call.id, content));
      return attachments.length > 0 ? [...messages, chatUserMessage(attachments)] : messages;
    },
  };
}

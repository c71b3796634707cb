import type { FinishReason } from "@datumkit/core";
import type { ScriptedReply } from "@datumkit/core/testing";
import type { WireFormatName } from "../formats/table.js";

interface Script {
  text: string;
  calls: { id: string; name: string; input: unknown; json: string }[];
  reason: FinishReason;
}

const data = (payload: object) => `data: ${JSON.stringify(payload)}\n\n`;
const named = (type: string, fields: object = {}) => `event: ${type}\n${data({ type, ...fields })}`;

function chat({ text, calls, reason }: Script): string[] {
  const stated = { "tool-calls": "tool_calls", refusal: "content_filter" }[reason as string];
  const head = {
    id: "chatcmpl-scripted",
    object: "chat.completion.chunk",
    created: 0,
    model: "scripted",
  };
  const chunk = (delta: object, finish_reason: string | null = null) =>
    data({ ...head, choices: [{ index: 0, delta, finish_reason }] });
  return [
    chunk({ role: "assistant", content: text }),
    ...calls.map(({ id, name, json }, index) =>
      chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: json } }] }),
    ),
    chunk({}, stated ?? reason),
    "data: [DONE]\n\n",
  ];
}

function anthropic({ text, calls, reason }: Script): string[] {
  const stated = { stop: "end_turn", "tool-calls": "tool_use", length: "max_tokens" }[
    reason as string
  ];
  const blocks = [
    ...(text
      ? [
          [
            { type: "text", text: "" },
            { type: "text_delta", text },
          ],
        ]
      : []),
    ...calls.map(({ id, name, json }) => [
      { type: "tool_use", id, name, input: {} },
      { type: "input_json_delta", partial_json: json },
    ]),
  ];
  const usage = { input_tokens: 0, output_tokens: 0 };
  const message = { id: "msg_scripted", type: "message", role: "assistant", model: "scripted" };
  return [
    named("message_start", { message: { ...message, content: [], usage } }),
    ...blocks.flatMap(([content_block, delta], index) => [
      named("content_block_start", { index, content_block }),
      named("content_block_delta", { index, delta }),
      named("content_block_stop", { index }),
    ]),
    named("message_delta", { delta: { stop_reason: stated ?? reason }, usage }),
    named("message_stop"),
  ];
}

function responses({ text, calls, reason }: Script): string[] {
  const content = [{ type: "output_text", text, annotations: [] }];
  const output = [
    ...(text ? [{ type: "message", id: "msg_scripted", role: "assistant", content }] : []),
    ...calls.map(({ id, name, json }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: json,
    })),
  ];
  const why = { length: "max_output_tokens", refusal: "content_filter" }[reason as string];
  const status = why ? "incomplete" : "completed";
  const response = { id: "resp_scripted", object: "response", model: "scripted" };
  const incomplete_details = why ? { reason: why } : null;
  return [
    named("response.created", { response: { ...response, status: "in_progress", output: [] } }),
    ...output.flatMap((item, output_index) => [
      named("response.output_item.added", { output_index, item }),
      named("response.output_item.done", { output_index, item }),
    ]),
    named(`response.${status}`, { response: { ...response, status, output, incomplete_details } }),
  ];
}

function gemini({ text, calls, reason }: Script): string[] {
  const stated = { length: "MAX_TOKENS", refusal: "SAFETY", other: "OTHER" }[reason as string];
  const parts = [
    { text },
    ...calls.map(({ name, input }) => ({ functionCall: { name, args: input } })),
  ];
  const candidate = { content: { role: "model", parts }, finishReason: stated ?? "STOP" };
  return [data({ candidates: [candidate] })];
}

function ollama({ text, calls, reason }: Script): string[] {
  const tool_calls = calls.map(({ name, input }) => ({ function: { name, arguments: input } }));
  return [
    { message: { role: "assistant", content: text, tool_calls }, done: false },
    {
      message: { role: "assistant", content: "" },
      done: true,
      done_reason: reason === "length" ? reason : "stop",
    },
  ].map((line) => `${JSON.stringify(line)}\n`);
}

const writers = { chat, anthropic, responses, gemini, ollama };

/**
 * The body with which a server of this format would stream the reply. Call ids are
 * `call_STEP_INDEX`, so give each reply of a conversation its own `step`.
 */
export function scriptedStream(format: WireFormatName, reply: ScriptedReply, step = 1): string {
  const calls = (reply.calls ?? []).map(({ name, input }, index) => ({
    id: `call_${step}_${index}`,
    name,
    input,
    json: typeof input === "string" ? input : JSON.stringify(input ?? {}),
  }));
  const reason = reply.reason ?? (calls.length > 0 ? "tool-calls" : "stop");
  return writers[format]({ text: reply.text ?? "", calls, reason }).join("");
}

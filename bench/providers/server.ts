// The loopback model server. It runs in its own process, so that its CPU time is not counted.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { argument, delta, deltaCount, steps, type Workload } from "./workloads.ts";

interface Reply {
  pieces: string[];
  callId?: string;
}

function replyTo(workload: Workload, step: number): Reply {
  if (workload === "deltas") return { pieces: Array(deltaCount).fill(delta) };
  if (step === steps) return { pieces: ["Done."] };
  const input = workload === "argument" ? argument : { step };
  return { pieces: JSON.stringify(input).match(/.{1,8}/g) ?? [], callId: `call_${step}` };
}

function chat({ pieces, callId }: Reply): string[] {
  const head = { id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model: "m" };
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    ...head,
    choices: [{ index: 0, delta, finish_reason }],
  });
  const opening = {
    index: 0,
    id: callId,
    type: "function",
    function: { name: "tool_0", arguments: "" },
  };
  const chunks = [
    chunk({ role: "assistant", ...(callId ? { tool_calls: [opening] } : { content: "" }) }),
    ...pieces.map((piece) =>
      chunk(
        callId
          ? { tool_calls: [{ index: 0, function: { arguments: piece } }] }
          : { content: piece },
      ),
    ),
    chunk({}, callId ? "tool_calls" : "stop"),
    { ...head, choices: [], usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 } },
  ];
  return [...chunks.map((payload) => JSON.stringify(payload)), "[DONE]"].map(
    (data) => `data: ${data}\n\n`,
  );
}

function anthropic({ pieces, callId }: Reply): string[] {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: "m",
    content: [],
    usage,
  };
  const content_block = callId
    ? { type: "tool_use", id: callId, name: "tool_0", input: {} }
    : { type: "text", text: "" };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block },
    ...pieces.map((text) => ({
      type: "content_block_delta",
      index: 0,
      delta: callId
        ? { type: "input_json_delta", partial_json: text }
        : { type: "text_delta", text },
    })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: callId ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
}

const server = createServer(async (request, response) => {
  const body = (await json(request)) as { model: Workload; messages: { role: string }[] };
  const step = body.messages.filter((message) => message.role === "assistant").length;
  const write = request.url?.includes("/messages") ? anthropic : chat;
  const events = write(replyTo(body.model, step));
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (let start = 0; start < events.length; start += 100) {
    response.write(events.slice(start, start + 100).join(""));
    await setImmediate();
  }
  response.end();
});
server.listen(0, "127.0.0.1", () => process.send?.(server.address()));
process.on("disconnect", () => process.exit());

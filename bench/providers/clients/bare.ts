// The floor: fetch, an SSE parser and JSON.parse, with no checks, retries or time-outs.
import { createParser } from "eventsource-parser";
import { type Client, type Seen, toolResult, tools } from "../workloads.ts";

export const run: Client = async (format, workload, url) => {
  const isChat = format === "chat";
  const offered = tools.map(({ name, description, inputSchema }) =>
    isChat
      ? { type: "function", function: { name, description, parameters: inputSchema } }
      : { name, description, input_schema: inputSchema },
  );
  const messages: object[] = [{ role: "user", content: "Go" }];
  const seen: Seen = { text: "", inputs: [] };
  for (;;) {
    const response = await fetch(`${url}/v1/${isChat ? "chat/completions" : "messages"}`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: "Bearer unused" },
      body: JSON.stringify({ model: workload, stream: true, tools: offered, messages }),
    });
    let id = "";
    let text = "";
    const parser = createParser({
      onEvent({ data }) {
        if (data === "[DONE]") return;
        const event = JSON.parse(data);
        const delta = isChat ? event.choices[0]?.delta : event.delta;
        id ||= (isChat ? delta?.tool_calls?.[0] : event.content_block)?.id ?? "";
        seen.text += (isChat ? delta?.content : delta?.text) ?? "";
        text += (isChat ? delta?.tool_calls?.[0].function.arguments : delta?.partial_json) ?? "";
      },
    });
    const decoder = new TextDecoder();
    for await (const bytes of response.body ?? [])
      parser.feed(decoder.decode(bytes, { stream: true }));
    if (!id) return seen;
    const input = JSON.parse(text);
    seen.inputs.push(input);
    if (workload !== "loop") return seen;
    if (isChat) {
      const call = { id, type: "function", function: { name: "tool_0", arguments: text } };
      messages.push(
        { role: "assistant", tool_calls: [call] },
        { role: "tool", tool_call_id: id, content: toolResult },
      );
    } else {
      messages.push(
        { role: "assistant", content: [{ type: "tool_use", id, name: "tool_0", input }] },
        { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: toolResult }] },
      );
    }
  }
};

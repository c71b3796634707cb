import type { Message } from "@datumkit/core";
import { createModel } from "@datumkit/providers";
import { type Client, type Seen, toolResult, tools } from "../workloads.ts";

export const run: Client = async (format, workload, url) => {
  const provider = format === "chat" ? "openai-compatible" : "anthropic";
  const model = createModel({ provider, model: workload, apiKey: "unused", baseUrl: `${url}/v1` });
  const messages: Message[] = [{ role: "user", content: "Go" }];
  const seen: Seen = { text: "", inputs: [] };
  for (;;) {
    let id = "";
    for await (const event of model.stream({ messages, tools })) {
      if (event.type === "text-delta") seen.text += event.text;
      else if (event.type === "finish") messages.push(event.message);
      else if (event.type === "tool-call") {
        id = event.id;
        seen.inputs.push(event.input);
      }
    }
    if (!id || workload !== "loop") return seen;
    const content = [{ type: "text" as const, text: toolResult }];
    messages.push({
      role: "tool",
      content: [{ type: "tool-result", id, name: "tool_0", content }],
    });
  }
};

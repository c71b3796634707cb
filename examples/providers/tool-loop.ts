// A whole tool loop on this package alone. @datumkit/agent is this loop with sessions and hooks.
import { createExecutor, isFailure, type Message, type Model, resultContent } from "@datumkit/core";
import { registry } from "./tools.ts";

export async function ask(model: Model, prompt: string, show: (text: string) => void) {
  const executor = createExecutor(registry);
  const messages: Message[] = [{ role: "user", content: prompt }];
  for (let step = 0; step < 10 && messages.at(-1)?.role !== "assistant"; step++) {
    for await (const event of model.stream({ messages, tools: [...registry] })) {
      if (event.type === "text-delta") show(event.text);
      if (event.type !== "finish") continue;
      messages.push(event.message);
      for (const call of event.message.content.filter((part) => part.type === "tool-call")) {
        const result = await executor.execute(call);
        const outcome = { content: resultContent(result), isError: isFailure(result) };
        const { id, name } = call;
        messages.push({ role: "tool", content: [{ type: "tool-result", id, name, ...outcome }] });
      }
    }
  }
  return messages;
}

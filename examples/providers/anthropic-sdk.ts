// datumkit tools in a loop on Anthropic's SDK.
import type Anthropic from "@anthropic-ai/sdk";
import { anthropicTools } from "@datumkit/providers";
import { registry } from "./tools.ts";

export async function askWithAnthropic(client: Anthropic, model: string, prompt: string) {
  const { tools, answer } = anthropicTools(registry);
  const messages: Anthropic.MessageParam[] = [{ role: "user", content: prompt }];
  for (let step = 0; step < 10; step++) {
    const request = { model, max_tokens: 4096, tools, messages };
    const reply = await client.messages.stream(request).finalMessage();
    const results = await answer(reply);
    if (results.length === 0) {
      return reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");
    }
    messages.push({ role: "assistant", content: reply.content }, ...results);
  }
  throw new Error("The model was still calling tools after ten steps.");
}

// datumkit tools in loops on OpenAI's SDK, for each of its two APIs.
import { openAiChatTools, openAiTools } from "@datumkit/providers";
import type OpenAI from "openai";
import { registry } from "./tools.ts";

export async function askWithResponses(client: OpenAI, model: string, prompt: string) {
  const { tools, answer } = openAiTools(registry);
  let input: OpenAI.Responses.ResponseInput = [{ role: "user", content: prompt }];
  let previous_response_id: string | undefined;
  for (let step = 0; step < 10; step++) {
    const request = { model, tools, input, previous_response_id };
    const reply = await client.responses.stream(request).finalResponse();
    input = await answer(reply);
    if (input.length === 0) return reply.output_text;
    previous_response_id = reply.id;
  }
  throw new Error("The model was still calling tools after ten steps.");
}

export async function askWithChat(client: OpenAI, model: string, prompt: string) {
  const { tools, answer } = openAiChatTools(registry);
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: prompt }];
  for (let step = 0; step < 10; step++) {
    const reply = await client.chat.completions
      .stream({ model, tools, messages })
      .finalChatCompletion();
    const results = await answer(reply);
    if (results.length === 0) return reply.choices[0]?.message.content;
    messages.push(...reply.choices.map((choice) => choice.message), ...results);
  }
  throw new Error("The model was still calling tools after ten steps.");
}

import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { isStepCount, jsonSchema, streamText } from "ai";
import { type Client, type Seen, steps, toolResult, tools } from "../workloads.ts";

export const run: Client = async (format, workload, url) => {
  const options = { apiKey: "unused", baseURL: `${url}/v1` };
  const offered = tools.map(({ name, description, inputSchema }) => [
    name,
    { description, inputSchema: jsonSchema(inputSchema), execute: () => toolResult },
  ]);
  const { stream } = streamText({
    model:
      format === "chat" ? createOpenAI(options).chat(workload) : createAnthropic(options)(workload),
    prompt: "Go",
    maxOutputTokens: 4096,
    tools: Object.fromEntries(offered),
    stopWhen: isStepCount(workload === "loop" ? steps + 1 : 1),
  });
  const seen: Seen = { text: "", inputs: [] };
  for await (const part of stream) {
    if (part.type === "text-delta") seen.text += part.text;
    else if (part.type === "tool-call") seen.inputs.push(part.input);
  }
  return seen;
};

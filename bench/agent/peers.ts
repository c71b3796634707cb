import { createAnthropic } from "@ai-sdk/anthropic";
import { Agent } from "@earendil-works/pi-agent-core";
import { streamSimple } from "@earendil-works/pi-ai/api/anthropic-messages";
import { isStepCount, jsonSchema, streamText } from "ai";
import { type Contender, contextWindow, spec } from "./job.ts";

const { name, description, inputSchema } = spec;

export const contenders: Record<string, Contender> = {
  async pi(_steps, baseUrl, work) {
    const model = {
      id: "m",
      name: "m",
      api: "anthropic-messages" as const,
      provider: "anthropic",
      baseUrl,
      input: ["text" as const],
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
      reasoning: false,
      contextWindow,
      maxTokens: 4096,
    };
    const execute = async () => ({
      content: [{ type: "text" as const, text: work() }],
      details: {},
    });
    const tools = [{ name, label: name, description, parameters: inputSchema as never, execute }];
    await new Agent({
      initialState: { model, tools },
      streamFn: (_model, context, options) =>
        streamSimple(model, context, { ...options, apiKey: "unused" }),
    }).prompt("Go");
  },
  async ai(steps, url, work) {
    await streamText({
      model: createAnthropic({ apiKey: "unused", baseURL: `${url}/v1` })("m"),
      prompt: "Go",
      maxOutputTokens: 4096,
      tools: { [name]: { description, inputSchema: jsonSchema(inputSchema), execute: work } },
      stopWhen: isStepCount(steps + 1),
    }).consumeStream();
  },
};

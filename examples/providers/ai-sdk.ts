// datumkit tools in the Vercel AI SDK's own loop.
import { aiSdkTools } from "@datumkit/providers";
import { isStepCount, jsonSchema, type LanguageModel, streamText } from "ai";
import { registry } from "./tools.ts";

export async function askWithAiSdk(model: LanguageModel, prompt: string): Promise<string> {
  const tools = aiSdkTools(registry, jsonSchema);
  return streamText({ model, tools, prompt, stopWhen: isStepCount(10) }).text;
}

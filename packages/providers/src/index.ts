export {
  generateObject,
  generateText,
  type ObjectResult,
  type Prompt,
  type TextResult,
} from "@datumkit/core";
export * from "./adapters/ai-sdk.js";
export * from "./adapters/anthropic-sdk.js";
export * from "./adapters/openai-sdk.js";
export type { SdkTools, ToolSource } from "./adapters/run-call.js";
export * from "./catalogue/catalogue.js";
export { knownModels, type ModelInfo, type Traits } from "./catalogue/known-models.js";
export type { ConnectionOptions } from "./connection.js";
export * from "./directory.js";
export { type Environment, type ModelOverrides, modelFromEnv } from "./environment.js";
export { type AnthropicMessage, toAnthropicMessages } from "./formats/anthropic/request.js";
export type { ChatDialect } from "./formats/chat/dialect.js";
export { type ChatMessage, toChatMessages } from "./formats/chat/request.js";
export { type GeminiContent, type GeminiPart, toGeminiContents } from "./formats/gemini/request.js";
export type { Recipient } from "./formats/history.js";
export { type OllamaMessage, toOllamaMessages } from "./formats/ollama/request.js";
export {
  type ResponsesItem,
  toResponsesInput,
} from "./formats/responses/request.js";
export type { WireFormatName } from "./formats/table.js";
export * from "./model.js";
export * from "./one-shot/connection-test.js";

export type { RetryOptions } from "./transport/retry.js";
export { type ProviderName, providerNames, type Vendor, vendors } from "./vendors.js";

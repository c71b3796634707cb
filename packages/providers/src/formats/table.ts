import {
  listAnthropicModels,
  listGeminiModels,
  listOllamaModels,
  listOpenAiModels,
} from "../catalogue/listings.js";
import { jsonLines, serverSentEvents } from "../transport/framing.js";
import { anthropicReader, parseAnthropicEvent } from "./anthropic/reader.js";
import { anthropicBody } from "./anthropic/request.js";
import { chatReader } from "./chat/reader.js";
import { chatBody } from "./chat/request.js";
import type { WireFormat } from "./format.js";
import { geminiReader } from "./gemini/reader.js";
import { geminiBody } from "./gemini/request.js";
import { ollamaReader } from "./ollama/reader.js";
import { ollamaBody } from "./ollama/request.js";
import { responsesReader } from "./responses/reader.js";
import { responsesBody } from "./responses/request.js";

/** The name of a wire format. */
export type WireFormatName = "anthropic" | "chat" | "responses" | "gemini" | "ollama";

/** Every wire format. Each `root` also takes a base URL that was pasted with too much of a path. */
export const wireFormats: Record<WireFormatName, WireFormat> = {
  anthropic: {
    keyHeader: "x-api-key",
    headers: { "anthropic-version": "2023-06-01" },
    root: (base) => `${base.replace(/\/v1(\/messages)?$/, "")}/v1`,
    path: () => "/messages",
    body: anthropicBody,
    framing: serverSentEvents,
    parse: parseAnthropicEvent,
    reader: anthropicReader,
    listModels: listAnthropicModels,
  },
  chat: {
    root: (base) => base.replace(/\/chat\/completions$/, ""),
    path: () => "/chat/completions",
    body: chatBody,
    framing: serverSentEvents,
    reader: chatReader,
    listModels: listOpenAiModels,
  },
  responses: {
    root: (base) => base.replace(/\/responses$/, ""),
    path: () => "/responses",
    body: responsesBody,
    framing: serverSentEvents,
    reader: responsesReader,
    listModels: listOpenAiModels,
  },
  gemini: {
    keyHeader: "x-goog-api-key",
    root: (base) => (/\/v1(alpha|beta)?$/.test(base) ? base : `${base}/v1beta`),
    path(model) {
      const name = encodeURIComponent(model.replace(/^models\//, ""));
      return `/models/${name}:streamGenerateContent?alt=sse`;
    },
    body: geminiBody,
    framing: serverSentEvents,
    reader: geminiReader,
    listModels: listGeminiModels,
  },
  ollama: {
    defaultContextWindow: 32_768,
    root: (base) => `${base.replace(/\/(v1|api(\/chat)?)$/, "")}/api`,
    path: () => "/chat",
    body: ollamaBody,
    framing: jsonLines,
    reader: ollamaReader,
    listModels: listOllamaModels,
  },
};

import type { ChatDialect } from "./formats/chat/dialect.js";
import type { WireFormatName } from "./formats/table.js";

/** All that sets one provider apart from others that speak its wire format. */
export interface Vendor {
  format: WireFormatName;
  /** As the vendor's own SDK means it. Left out, the user has to give one. */
  baseUrl?: string;
  /** Where the endpoints lie when the base URL is a bare host. */
  defaultPath?: string;
  /** Further hosts of the vendor's, to which its key may go. */
  hosts?: RegExp;
  /** The usual environment variables for its key. */
  keyVariables?: string[];
  /** The variable with which its own SDK is pointed at another server. */
  urlVariable?: string;
  /** The header that takes the bare key, where the wire format's usual one will not do. */
  keyHeader?: string;
  /** Sent to the vendor's own hosts only. */
  headers?: Record<string, string>;
  /** Model ids that are surely its own. */
  family?: RegExp;
  /** For a server that holds one model, and answers to any name. */
  defaultModel?: string;
  /** Whether the endpoint takes PDFs. */
  pdf?: boolean;
  /** What its chat-completions endpoint wants. */
  chat?: ChatDialect;
}

const openAiChat: ChatDialect = { limitField: "max_completion_tokens", callIds: /^.{1,40}$/ };

const rows = {
  anthropic: {
    format: "anthropic",
    baseUrl: "https://api.anthropic.com",
    keyVariables: ["ANTHROPIC_API_KEY"],
    urlVariable: "ANTHROPIC_BASE_URL",
    headers: { "anthropic-dangerous-direct-browser-access": "true" },
    family: /^claude-/,
    pdf: true,
  },
  openai: {
    format: "responses",
    baseUrl: "https://api.openai.com/v1",
    hosts: /^[a-z]+\.api\.openai\.com$/,
    keyVariables: ["OPENAI_API_KEY"],
    urlVariable: "OPENAI_BASE_URL",
    family: /^(gpt-\d|o\d)/,
    pdf: true,
    chat: openAiChat,
  },
  gemini: {
    format: "gemini",
    baseUrl: "https://generativelanguage.googleapis.com",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    urlVariable: "GOOGLE_GEMINI_BASE_URL",
    family: /^(models\/)?gemini-/,
    pdf: true,
    chat: { signedCalls: true },
  },
  openrouter: {
    format: "chat",
    baseUrl: "https://openrouter.ai/api/v1",
    keyVariables: ["OPENROUTER_API_KEY"],
    pdf: true,
    chat: {
      thinking: "reasoning",
      caching: { models: /^~?anthropic\//, fields: { cache_control: { type: "ephemeral" } } },
    },
  },
  deepseek: {
    format: "chat",
    baseUrl: "https://api.deepseek.com",
    keyVariables: ["DEEPSEEK_API_KEY"],
    family: /^deepseek-/,
    chat: { thinking: "switch", reasoningRequired: true, jsonModeOnly: true },
  },
  minimax: {
    format: "anthropic",
    baseUrl: "https://api.minimax.io/anthropic",
    hosts: /^api\.minimaxi\.com$/,
    keyVariables: ["MINIMAX_API_KEY"],
    family: /^minimax-/i,
  },
  groq: {
    format: "chat",
    baseUrl: "https://api.groq.com",
    defaultPath: "/openai/v1",
    keyVariables: ["GROQ_API_KEY"],
    chat: { limitField: "max_completion_tokens" },
  },
  mistral: {
    format: "chat",
    baseUrl: "https://api.mistral.ai",
    defaultPath: "/v1",
    keyVariables: ["MISTRAL_API_KEY"],
    family: /^(mistral|magistral|ministral|codestral|devstral)-/,
    chat: {
      thinking: "high-effort",
      callIds: /^[a-zA-Z0-9]{9}$/,
      usageUnasked: true,
      answerAfterResults: true,
    },
  },
  vercel: {
    format: "chat",
    baseUrl: "https://ai-gateway.vercel.sh/v1",
    keyVariables: ["AI_GATEWAY_API_KEY"],
    pdf: true,
    chat: {
      thinking: "reasoning",
      caching: { models: /./, fields: { providerOptions: { gateway: { caching: "auto" } } } },
    },
  },
  azure: {
    format: "responses",
    hosts: /^[\w-]+\.(openai|cognitiveservices|services\.ai)\.azure\.com$/,
    defaultPath: "/openai/v1",
    keyVariables: ["AZURE_OPENAI_API_KEY", "AZURE_API_KEY"],
    keyHeader: "api-key",
    pdf: true,
    chat: openAiChat,
  },
  bedrock: {
    format: "chat",
    hosts: /^bedrock-(runtime|mantle)\.[a-z]{2}(-[a-z]+)+-\d\.(amazonaws\.com|api\.aws)$/,
    defaultPath: "/openai/v1",
    keyVariables: ["AWS_BEARER_TOKEN_BEDROCK"],
    chat: { limitField: "max_completion_tokens" },
  },
  ollama: {
    format: "ollama",
    baseUrl: "http://127.0.0.1:11434",
    hosts: /^ollama\.com$/,
    keyVariables: ["OLLAMA_API_KEY"],
  },
  "llama.cpp": {
    format: "chat",
    baseUrl: "http://127.0.0.1:8080",
    defaultPath: "/v1",
    defaultModel: "default",
    chat: { thinking: "template" },
  },
  vllm: {
    format: "chat",
    baseUrl: "http://127.0.0.1:8000",
    defaultPath: "/v1",
    chat: { thinking: "template" },
  },
  lmstudio: { format: "chat", baseUrl: "http://127.0.0.1:1234", defaultPath: "/v1" },
  "openai-compatible": { format: "chat", defaultModel: "default" },
} satisfies Record<string, Vendor>;

/** The name of a provider. */
export type ProviderName = keyof typeof rows;

/** Every provider, by name. */
export const vendors: Readonly<Record<ProviderName, Vendor>> = rows;

/** The name of every provider. */
export const providerNames = Object.keys(rows) as readonly ProviderName[];

/** The provider whose own hosted service is at this address. */
export function hostedAt(url: URL): ProviderName | undefined {
  if (url.protocol !== "https:") return undefined;
  return providerNames.find((name) => {
    const { baseUrl, hosts } = vendors[name];
    return hosts?.test(url.host) || `${baseUrl}/`.startsWith(`${url.origin}/`);
  });
}

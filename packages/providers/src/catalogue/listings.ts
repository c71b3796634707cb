import type { FetchJson } from "../formats/format.js";
import type { ModelInfo } from "./known-models.js";

type Support = { supported?: boolean };

interface AnthropicEntry {
  id: string;
  max_input_tokens?: number | null;
  capabilities?: { image_input?: Support; pdf_input?: Support; thinking?: Support } | null;
}

// Each server names these differently.
interface OpenAiEntry {
  id: string;
  context_length?: number;
  context_window?: number;
  max_context_length?: number;
  max_model_len?: number;
  meta?: { n_ctx?: number } | null;
  architecture?: { input_modalities?: string[] };
  supported_parameters?: string[];
  capabilities?: { function_calling?: boolean; vision?: boolean };
}

interface GeminiEntry {
  name: string;
  inputTokenLimit?: number;
  thinking?: boolean;
  supportedGenerationMethods?: string[];
}

interface OllamaDetails {
  capabilities?: string[];
  model_info?: Record<string, unknown>;
}

function thinkingIf(supported: boolean | undefined): ModelInfo["thinking"] {
  if (supported === undefined) return undefined;
  return supported ? "optional" : "never";
}

/** Lists the models of a server that speaks Anthropic's format. */
export async function listAnthropicModels(fetchJson: FetchJson): Promise<ModelInfo[]> {
  const { data } = (await fetchJson("/models?limit=1000")) as { data: AnthropicEntry[] };
  return data.map(({ id, max_input_tokens, capabilities }) => ({
    id,
    contextWindow: max_input_tokens ?? undefined,
    images: capabilities?.image_input?.supported,
    pdf: capabilities?.pdf_input?.supported,
    thinking: thinkingIf(capabilities?.thinking?.supported),
  }));
}

/** Lists the models of a server that speaks one of OpenAI's formats. */
export async function listOpenAiModels(fetchJson: FetchJson): Promise<ModelInfo[]> {
  const { data } = (await fetchJson("/models")) as { data: OpenAiEntry[] };
  return data.map(({ id, architecture, supported_parameters: takes, capabilities, ...sizes }) => ({
    id,
    contextWindow:
      sizes.context_length ??
      sizes.context_window ??
      sizes.max_context_length ??
      sizes.max_model_len ??
      sizes.meta?.n_ctx,
    tools: takes?.includes("tools") ?? capabilities?.function_calling,
    images: architecture?.input_modalities?.includes("image") ?? capabilities?.vision,
    pdf: architecture?.input_modalities?.includes("file"),
    thinking: thinkingIf(takes?.includes("reasoning")),
  }));
}

/** Lists the Gemini models that can hold a conversation. */
export async function listGeminiModels(fetchJson: FetchJson): Promise<ModelInfo[]> {
  const { models } = (await fetchJson("/models?pageSize=1000")) as { models: GeminiEntry[] };
  return models
    .filter((model) => model.supportedGenerationMethods?.includes("generateContent") ?? true)
    .map(({ name, inputTokenLimit, thinking }) => ({
      id: name.replace(/^models\//, ""),
      contextWindow: inputTokenLimit,
      thinking: thinkingIf(thinking),
    }));
}

/** Lists the models that Ollama has pulled, asking it about each. */
export async function listOllamaModels(fetchJson: FetchJson): Promise<ModelInfo[]> {
  const { models } = (await fetchJson("/tags")) as { models: { name: string }[] };
  const listed: ModelInfo[] = [];
  for (const { name } of models) {
    // One model that cannot be described should not hide the others.
    const details = await fetchJson("/show", { model: name }).catch(() => ({}));
    const { capabilities, model_info: info = {} } = details as OllamaDetails;
    const window = info[`${info["general.architecture"]}.context_length`];
    listed.push({
      id: name,
      contextWindow: typeof window === "number" ? window : undefined,
      tools: capabilities?.includes("tools"),
      images: capabilities?.includes("vision"),
      pdf: false,
      thinking: thinkingIf(capabilities?.includes("thinking")),
    });
  }
  return listed;
}

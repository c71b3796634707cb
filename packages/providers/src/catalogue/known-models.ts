import type { ModelListing } from "@datumkit/core";
import type { ProviderName } from "../vendors.js";

/** A model that a provider offers. */
export type ModelInfo = ModelListing;

/** What is known of a model. A field that is left out is unknown. */
export type Traits = Omit<ModelInfo, "id">;

type Row = [
  window: number,
  thinking: Traits["thinking"],
  input: "text" | "images" | "pdf",
  ids: string,
];

// As of January 2027, newest first. The table only informs: any other id works too.
// biome-ignore format: one row a line
const table: Partial<Record<ProviderName, Row[]>> = {
  anthropic: [
    [1_000_000, "always", "pdf", "claude-sonnet-5-6 claude-opus-5-6 claude-sonnet-5-5 claude-opus-5-5"],
    [1_000_000, "always", "pdf", "claude-fable-5-2 claude-fable-5-1 claude-fable-5"],
    [1_000_000, "optional", "pdf", "claude-haiku-5-5 claude-sonnet-5 claude-opus-5"],
    [1_000_000, "optional", "pdf", "claude-opus-4-8 claude-opus-4-7 claude-opus-4-6 claude-sonnet-4-6"],
    [200_000, "optional", "pdf", "claude-opus-4-5 claude-sonnet-4-5 claude-haiku-4-5"],
  ],
  openai: [
    [272_000, "always", "pdf", "gpt-6.2-sol gpt-6.1-sol gpt-6.3-astra gpt-6.2-astra gpt-6-astra"],
    [272_000, "optional", "pdf", "gpt-6.1-terra gpt-6-sol gpt-6-luna"],
    [272_000, "optional", "pdf", "gpt-5.6-sol gpt-5.6-terra gpt-5.6-luna gpt-5.5"],
    [272_000, "optional", "pdf", "gpt-5.4 gpt-5.4-mini gpt-5.4-nano gpt-5.2 gpt-5.1"],
    [1_047_576, "never", "pdf", "gpt-4.1 gpt-4.1-mini"],
    [128_000, "never", "pdf", "gpt-4o gpt-4o-mini"],
  ],
  gemini: [
    [1_048_576, "always", "pdf", "gemini-3.8-flash gemini-3.7-flash gemini-3.1-pro-preview"],
    [1_048_576, "always", "pdf", "gemini-4-argon gemini-4-carbon gemini-4-hydrogen gemini-4-neon"],
    [1_048_576, "always", "pdf", "gemini-flash-latest gemini-pro-latest gemini-2.5-pro"],
    [1_048_576, "optional", "pdf", "gemini-3.6-flash gemini-3.5-flash gemini-3.5-flash-lite"],
    [1_048_576, "optional", "pdf", "gemini-2.5-flash gemini-2.5-flash-lite"],
  ],
  deepseek: [
    [1_000_000, "optional", "images", "deepseek-flash"],
    [1_000_000, "optional", "text", "deepseek-v4-pro"],
  ],
  minimax: [
    [1_000_000, "always", "images", "MiniMax-M4 MiniMax-M4-Highspeed MiniMax-M3.1-Flash"],
    [1_000_000, "optional", "images", "MiniMax-M3"],
    [204_800, "optional", "text", "MiniMax-M2.7"],
  ],
  groq: [
    [131_072, "always", "text", "openai/gpt-oss-120b openai/gpt-oss-20b"],
    [131_072, "optional", "images", "qwen/qwen3.8-27b"],
  ],
  mistral: [
    [1_048_576, "always", "images", "mistral-large-latest mistral-5-flash mistral-5-nano"],
    [262_144, "optional", "images", "mistral-medium-latest mistral-small-latest"],
    [262_144, "never", "images", "ministral-14b-latest ministral-8b-latest"],
    [256_000, "never", "text", "codestral-latest"],
  ],
};

/** The models that this package knows of, for one provider or for all. It needs no network. */
export function knownModels(provider?: string): (ModelInfo & { provider: string })[] {
  return Object.entries(table)
    .filter(([name]) => provider === undefined || name === provider)
    .flatMap(([name, rows]) =>
      rows.flatMap(([contextWindow, thinking, input, ids]) => {
        const takes = { tools: true, images: input !== "text", pdf: input === "pdf" };
        return ids
          .split(" ")
          .map((id) => ({ provider: name, id, contextWindow, thinking, ...takes }));
      }),
    );
}

/** The same for one provider, as its server would list them. */
export function builtInListing(provider: ProviderName): ModelInfo[] {
  return knownModels(provider).map(({ provider: _provider, ...model }) => model);
}

/** An id without a gateway's prefix, a date or differences in punctuation. */
function bareId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^.*\//, "")
    .replace(/-\d{4}-?\d\d-?\d\d$/, "")
    .replace(/[.:]/g, "-");
}

/** What is known of the model with this id, whoever serves it. */
export function traitsOf(id: string): Traits {
  const wanted = bareId(id);
  const known = knownModels().find((model) => bareId(model.id) === wanted);
  if (known) {
    const { id: _id, provider: _provider, ...traits } = known;
    return traits;
  }
  if (/^(gpt-[34]|chatgpt|claude-3-(?!7)|gemini-(1|2-0))/.test(wanted))
    return { thinking: "never" };
  // The newest models of these families cannot stop thinking, and all of them take a low effort.
  const reasons = /^(o\d|gpt-[5-9]|gpt-oss|gemini-[3-9]|claude-[a-z]+-[5-9])/.test(wanted);
  return reasons ? { thinking: "always" } : {};
}

import { describe, expect, test } from "vitest";
import { outcomeOf } from "../test/harness.js";
import { type Environment, type ModelOverrides, modelFromEnv } from "./index.js";
import { scriptedFetch } from "./testing/index.js";

/** Where the first request would go, and with which key. The injected fetch sends nothing. */
async function destination(env: Environment, overrides?: ModelOverrides) {
  const fetch = scriptedFetch("chat", []);
  await outcomeOf(modelFromEnv({ LLM_MODEL: "m", ...env }, { ...overrides, fetch }));
  const { url, headers = {} } = fetch.requests[0] ?? {};
  const named = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
  return [url, named.map((name) => headers[name]).find(Boolean)];
}

const local = "http://127.0.0.1:8080/v1";
const localChat = `${local}/chat/completions`;

describe("the environment picks the endpoint and the key", () => {
  // biome-ignore format: one case a line
  test.each<[Environment, string, string | undefined]>([
    [{ ANTHROPIC_API_KEY: "a" }, "https://api.anthropic.com/v1/messages", "a"],
    [{ OPENAI_API_KEY: "o" }, "https://api.openai.com/v1/responses", "Bearer o"],
    [{ GOOGLE_API_KEY: "g" }, "https://generativelanguage.googleapis.com/v1beta/models/m:streamGenerateContent?alt=sse", "g"],
    [{ OPENROUTER_API_KEY: "r" }, "https://openrouter.ai/api/v1/chat/completions", "Bearer r"],
    [{ DEEPSEEK_API_KEY: "d" }, "https://api.deepseek.com/chat/completions", "Bearer d"],
    [{ MINIMAX_API_KEY: "x" }, "https://api.minimax.io/anthropic/v1/messages", "x"],
    [{ GROQ_API_KEY: "q" }, "https://api.groq.com/openai/v1/chat/completions", "Bearer q"],
    [{ MISTRAL_API_KEY: "s" }, "https://api.mistral.ai/v1/chat/completions", "Bearer s"],
    [{ AI_GATEWAY_API_KEY: "v" }, "https://ai-gateway.vercel.sh/v1/chat/completions", "Bearer v"],
    [{ LLM_PROVIDER: "azure", LLM_BASE_URL: "https://r.openai.azure.com/", AZURE_OPENAI_API_KEY: "z" }, "https://r.openai.azure.com/openai/v1/responses", "z"],
    [{ LLM_PROVIDER: "bedrock", LLM_BASE_URL: "https://bedrock-mantle.us-east-1.api.aws", AWS_BEARER_TOKEN_BEDROCK: "b" }, "https://bedrock-mantle.us-east-1.api.aws/openai/v1/chat/completions", "Bearer b"],
    [{ LLM_PROVIDER: "ollama", OLLAMA_API_KEY: "cloud" }, "http://127.0.0.1:11434/api/chat", undefined],
    [{ LLM_PROVIDER: "LM Studio" }, "http://127.0.0.1:1234/v1/chat/completions", undefined],
    [{ LLM_PROVIDER: "llamacpp" }, localChat, undefined],
    [{ LLM_BASE_URL: local, LLM_MODEL: "" }, localChat, undefined],
    [{ LLM_BASE_URL: localChat, LLM_API_KEY: "k" }, localChat, "Bearer k"],
    [{ LLM_BASE_URL: `"${local}/"\r`, LLM_PROVIDER: "OpenAI\r", LLM_API_KEY: " k\r" }, localChat, "Bearer k"],
    [{ LLM_BASE_URL: local, LLM_PROVIDER: "anthropic", LLM_API_KEY: "k" }, `${local}/messages`, "k"],
    [{ LLM_BASE_URL: "https://openrouter.ai/api/v1", OPENROUTER_API_KEY: "r", OPENAI_API_KEY: "o" }, "https://openrouter.ai/api/v1/chat/completions", "Bearer r"],
    [{ ANTHROPIC_API_KEY: "a", OPENAI_API_KEY: "o", LLM_MODEL: "gpt-6-luna" }, "https://api.openai.com/v1/responses", "Bearer o"],
    [{ ANTHROPIC_API_KEY: "a", OPENROUTER_API_KEY: "r", LLM_MODEL: "a/b" }, "https://openrouter.ai/api/v1/chat/completions", "Bearer r"],
  ])("%j", async (env, url, key) => {
    expect(await destination(env)).toEqual([url, key]);
  });
});

describe("a key stays with the host it was set for", () => {
  test.each([
    local,
    "http://api.openai.com/v1",
    "https://api.openai.com.example/v1",
    "https://api.openai.com:8443/v1",
    "https://api.openai.co/v1",
  ])("no vendor's key goes to %s", async (LLM_BASE_URL) => {
    const env = { LLM_BASE_URL, OPENAI_API_KEY: "o", ANTHROPIC_API_KEY: "a", AZURE_API_KEY: "z" };
    for (const LLM_PROVIDER of [undefined, "openai", "anthropic", "azure"]) {
      expect((await destination({ ...env, LLM_PROVIDER }))[1]).toBeUndefined();
    }
  });

  test("LLM_API_KEY does not follow an override to another host", async () => {
    const env = { LLM_PROVIDER: "anthropic", LLM_API_KEY: "k", OPENAI_API_KEY: "o" };
    expect((await destination(env, { baseUrl: local }))[1]).toBeUndefined();
    expect((await destination(env, { provider: "openai", model: "m" }))[1]).toBe("Bearer o");
    const custom = { LLM_BASE_URL: "http://127.0.0.1:8081/v1", LLM_API_KEY: "k" };
    expect(await destination(custom, { baseUrl: local })).toEqual([localChat, undefined]);
  });

  test("LLM_API_KEY alone goes where the caller says, and nowhere by guesswork", async () => {
    expect((await destination({ LLM_API_KEY: "k" }, { baseUrl: local }))[1]).toBe("Bearer k");
    expect((await destination({ LLM_API_KEY: "k", ANTHROPIC_API_KEY: "a" }))[1]).toBe("a");
  });
});

// biome-ignore format: one case a line
test.each<[Environment, RegExp]>([
  [{}, /ANTHROPIC_API_KEY.*LLM_BASE_URL/],
  [{ LLM_API_KEY: "k", LLM_MODEL: "m" }, /LLM_PROVIDER/],
  [{ ANTHROPIC_API_KEY: "a" }, /LLM_MODEL=claude-/],
  [{ LLM_PROVIDER: "groq", LLM_MODEL: "m", OPENAI_API_KEY: "o" }, /GROQ_API_KEY/],
  [{ LLM_PROVIDER: "antropic" }, /anthropic, openai/],
  [{ LLM_PROVIDER: "azure", LLM_MODEL: "m" }, /LLM_BASE_URL/],
  [{ LLM_BASE_URL: "localhost:8080" }, /http:\/\//],
  [{ OPENAI_API_KEY: "o", OPENAI_BASE_URL: local, LLM_MODEL: "m" }, /unset OPENAI_BASE_URL/],
])("%j is a config error whose hint mends it", (env, hint) => {
  const error = expect.objectContaining({ code: "config", hint: expect.stringMatching(hint) });
  expect(() => modelFromEnv(env)).toThrow(error);
});

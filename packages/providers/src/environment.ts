import { DatumkitError, type Model } from "@datumkit/core";
import { knownModels } from "./catalogue/known-models.js";
import { parseBaseUrl, providerNamed } from "./connection.js";
import { createModel, type ModelOptions } from "./model.js";
import { hostedAt, type ProviderName, providerNames, vendors } from "./vendors.js";

/** Environment variables, such as `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Options that take the place of the environment's, such as those from a command line. */
export type ModelOverrides = { [Key in keyof ModelOptions]?: ModelOptions[Key] | undefined };

const gettingStarted =
  "Set ANTHROPIC_API_KEY, OPENAI_API_KEY, GEMINI_API_KEY or OPENROUTER_API_KEY, and LLM_MODEL to a " +
  "model's id. For Ollama, set LLM_PROVIDER=ollama and LLM_MODEL. For any other chat-completions " +
  "server, set LLM_BASE_URL (such as http://127.0.0.1:8080/v1), LLM_MODEL and, if it wants one, " +
  "LLM_API_KEY.";

function read(env: Environment, name: string | undefined): string | undefined {
  // `docker --env-file` and cmd's `set` leave the quotes on.
  const value = name === undefined ? undefined : env[name]?.trim();
  return value?.replace(/^(["'])(.*)\1$/, "$2") || undefined;
}

function vendorKey(env: Environment, provider: ProviderName): string | undefined {
  return vendors[provider].keyVariables?.map((name) => read(env, name)).find(Boolean);
}

function providerWithKey(env: Environment, model = ""): ProviderName {
  const found = providerNames.filter(
    (name) => vendors[name].baseUrl?.startsWith("https:") && vendorKey(env, name),
  );
  const provider =
    found.find((name) => vendors[name].family?.test(model)) ??
    found.find((name) => model.includes("/") && !vendors[name].family) ??
    found[0];
  if (provider) return provider;
  const message = read(env, "LLM_API_KEY")
    ? "LLM_API_KEY is set, but neither LLM_PROVIDER nor LLM_BASE_URL says whose key it is."
    : "No model is set up.";
  throw new DatumkitError("config", message, { hint: gettingStarted });
}

function addressOf(provider: ProviderName | undefined, baseUrl?: string): URL | undefined {
  const address = baseUrl ?? (provider && vendors[provider].baseUrl);
  return address ? parseBaseUrl(address) : undefined;
}

/** The key in the vendor's own variable, for the vendor's own host only. */
function keyOfHost(env: Environment, address: URL): string | undefined {
  const owner = hostedAt(address);
  if (!owner) return undefined;
  const { urlVariable, keyVariables = [] } = vendors[owner];
  const key = vendorKey(env, owner);
  if (!key) {
    throw new DatumkitError("config", `No API key is set for ${address.host}.`, {
      hint: `Set ${keyVariables[0]}, or LLM_API_KEY together with LLM_PROVIDER or LLM_BASE_URL.`,
    });
  }
  const elsewhere = read(env, urlVariable);
  if (elsewhere && hostedAt(parseBaseUrl(elsewhere)) !== owner) {
    const message = `${urlVariable} is set, so ${keyVariables[0]} may be another server's key.`;
    throw new DatumkitError("config", message, {
      hint: `To use that server, set LLM_PROVIDER=${owner}, LLM_BASE_URL and LLM_API_KEY. To use ${address.host}, unset ${urlVariable}.`,
    });
  }
  return key;
}

/**
 * Makes the model that `LLM_PROVIDER`, `LLM_MODEL`, `LLM_API_KEY`, `LLM_BASE_URL` and the vendors'
 * usual key variables describe. A key goes only to the host that it was set for.
 */
export function modelFromEnv(env: Environment, overrides: ModelOverrides = {}): Model {
  return createModel(optionsFromEnv(env, overrides));
}

/** The options of the model that {@link modelFromEnv} makes. They hold its key. */
export function optionsFromEnv(env: Environment, overrides: ModelOverrides): ModelOptions {
  const envName = read(env, "LLM_PROVIDER");
  const envProvider = envName ? providerNamed(envName) : undefined;
  const named = overrides.provider ? providerNamed(overrides.provider) : envProvider;
  // The LLM_ variables are one set. They say nothing about another provider.
  const settings = envProvider && named !== envProvider ? {} : env;
  const envUrl = read(settings, "LLM_BASE_URL");
  const baseUrl = overrides.baseUrl || envUrl;
  const wanted = overrides.model || read(settings, "LLM_MODEL");
  const provider =
    baseUrl && (named ?? "openai") === "openai"
      ? "openai-compatible"
      : (named ?? providerWithKey(env, wanted));

  const address = addressOf(provider, baseUrl);
  const keyOrigin = (addressOf(envProvider, envUrl) ?? address)?.origin;
  const ownKey = (named || baseUrl) && keyOrigin === address?.origin;
  const apiKey =
    overrides.apiKey ||
    (ownKey && read(settings, "LLM_API_KEY")) ||
    (address && keyOfHost(env, address));

  const model = wanted ?? vendors[provider].defaultModel;
  if (!model) {
    const example = knownModels(provider)[0]?.id;
    throw new DatumkitError("config", `No model is named for ${provider}.`, {
      hint: `Set LLM_MODEL to a model's id${example ? `, such as LLM_MODEL=${example}` : ""}.`,
    });
  }
  return { ...overrides, provider, model, baseUrl, apiKey };
}

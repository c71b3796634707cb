import {
  DatumkitError,
  type Model,
  type ModelChoice,
  type ModelSetup,
  type ProviderDirectory,
  type ProviderStatus,
} from "@datumkit/core";
import { type Catalogue, createCatalogue } from "./catalogue/catalogue.js";
import { builtInListing } from "./catalogue/known-models.js";
import { connect, providerNamed } from "./connection.js";
import { optionsFromEnv } from "./environment.js";
import { createModel, type ModelOptions } from "./model.js";
import { testConnection } from "./one-shot/connection-test.js";
import { forward } from "./transport/forward.js";
import { type ProviderName, providerNames, vendors } from "./vendors.js";

const LIST_AGE_MS = 60_000;

const originOf = (url = "") => (URL.canParse(url) ? new URL(url).origin : undefined);

/** The provider whose server the `LLM_` variables name. */
function namedIn({ variables: { LLM_PROVIDER, LLM_BASE_URL } }: ModelSetup) {
  const named = LLM_PROVIDER ? providerNamed(LLM_PROVIDER) : undefined;
  return LLM_BASE_URL && (named ?? "openai") === "openai" ? "openai-compatible" : named;
}

function optionsOf(setup: ModelSetup, choice: ModelChoice = {}): ModelOptions {
  const { variables, keys, servers, settings } = setup;
  const env = { ...variables };
  for (const name of providerNames) {
    const [usual, ...others] = vendors[name].keyVariables ?? [];
    if (usual && !others.some((other) => env[other])) env[usual] ||= keys[name];
  }
  const keyFor = (url?: string) => keys[originOf(url) ?? ""];
  env.LLM_API_KEY ||= keyFor(env.LLM_BASE_URL);
  const named = namedIn(setup);
  const asked = choice.provider ? providerNamed(choice.provider) : undefined;
  const isNamed = named !== undefined && (asked ?? named) === named;
  const stored = Object.keys(servers);
  const provider =
    asked ?? named ?? (stored.length === 1 && !choice.baseUrl ? stored[0] : undefined);
  const baseUrl =
    choice.baseUrl ?? (isNamed && env.LLM_BASE_URL ? undefined : servers[provider ?? ""]);
  return optionsFromEnv(env, {
    ...settings,
    provider: isNamed ? undefined : provider,
    model: choice.model,
    baseUrl,
    apiKey: keyFor(baseUrl),
  });
}

/** The options for a provider, if the user has given it a key or an address. */
function configuredOptions(setup: ModelSetup, provider: ProviderName): ModelOptions | undefined {
  const { keyVariables = [] } = vendors[provider];
  const hasKey = setup.keys[provider] || keyVariables.some((name) => setup.variables[name]);
  try {
    const isNamed = namedIn(setup) === provider;
    if (!hasKey && !setup.servers[provider] && !isNamed) return undefined;
    // Another server's variables must not make this provider look set up.
    const { LLM_BASE_URL: _url, LLM_API_KEY: _key, ...variables } = setup.variables;
    const options = optionsOf(isNamed ? setup : { ...setup, variables }, { provider, model: "-" });
    return connect(options) && options;
  } catch (error) {
    if (error instanceof DatumkitError) return undefined;
    throw error;
  }
}

function statusOf(setup: ModelSetup, id: ProviderName): ProviderStatus {
  const { baseUrl } = vendors[id];
  const options = configuredOptions(setup, id);
  const origin = originOf(options?.baseUrl ?? baseUrl);
  return {
    id,
    configured: options !== undefined,
    hasStoredKey: Boolean(setup.keys[id] ?? (options && setup.keys[origin ?? ""])),
    needsKey: id !== "openai-compatible" && !baseUrl?.startsWith("http:"),
    needsBaseUrl: baseUrl === undefined,
    origin,
  };
}

/** Every provider of this package, for a host such as `@datumkit/server`. */
export function providerDirectory(): ProviderDirectory {
  const catalogues = new Map<string, { of: string; catalogue: Catalogue }>();
  let last: { of: string; model: Model } | undefined;
  return {
    model(setup, choice) {
      const options = optionsOf(setup, choice);
      const of = JSON.stringify(options);
      // A model remembers what its server has refused, which the next turn should not find out again.
      if (last?.of !== of) last = { of, model: createModel(options) };
      return last.model;
    },
    providers: (setup) => providerNames.map((id) => statusOf(setup, id)),
    async models(setup, name) {
      const provider = providerNamed(name);
      const options = configuredOptions(setup, provider);
      if (!options) return builtInListing(provider);
      const of = JSON.stringify([options.baseUrl, options.apiKey]);
      const kept = catalogues.get(provider);
      const catalogue =
        kept?.of === of ? kept.catalogue : createCatalogue({ ...options, maxAgeMs: LIST_AGE_MS });
      catalogues.set(provider, { of, catalogue });
      return (await catalogue.list()).models;
    },
    test: testConnection,
    async forward(setup, choice, request) {
      const options = optionsOf(setup, choice);
      return forward(connect(options), options.model, request);
    },
  };
}

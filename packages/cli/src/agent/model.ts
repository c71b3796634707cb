import type { Workspace } from "@datumkit/agent/node";
import { DatumkitError, denialOf, type Model } from "@datumkit/core";
import { modelFromEnv, providerNames, vendors } from "@datumkit/providers";

/** The options that choose a model. */
export interface ModelFlags {
  provider?: string;
  model?: string;
  baseUrl?: string;
}

/** The model that the options, the environment, `.env` and the config files name, in that order. */
export function modelOf(workspace: Workspace, { provider, model: id, baseUrl }: ModelFlags): Model {
  const { keys, config, policy } = workspace;
  // Falling back to another model would send the conversation where nobody meant it to go.
  if (workspace.isServerWithheld && !provider && !baseUrl) {
    throw new DatumkitError(
      "config",
      "This project names its own model server, and is not trusted.",
      {
        hint: "Read its .env and .datumkit/config.json, then run: datumkit trust. Or pass --provider or --base-url.",
      },
    );
  }
  const env = { ...workspace.variables };
  for (const name of providerNames) {
    const [usual, ...others] = vendors[name].keyVariables ?? [];
    if (usual && !others.some((other) => env[other])) env[usual] ||= keys[name];
  }
  const keyFor = (url = "") => (URL.canParse(url) ? keys[new URL(url).origin] : undefined);
  env.LLM_API_KEY ||= keyFor(env.LLM_BASE_URL);
  const { thinking, maxOutputTokens, contextWindow, images } = config;
  const settings = { thinking, maxOutputTokens, contextWindow, images };
  const model = modelFromEnv(env, {
    ...settings,
    provider,
    model: id,
    baseUrl,
    apiKey: keyFor(baseUrl),
  });
  const denial = denialOf(policy, "providers", model.provider);
  if (denial)
    throw new DatumkitError("config", denial, {
      hint: "Use another provider, or mend the policy.",
    });
  return model;
}

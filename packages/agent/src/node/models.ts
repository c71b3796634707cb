import {
  DatumkitError,
  denialOf,
  type Model,
  type ModelChoice,
  type ModelSetup,
  type ProviderDirectory,
} from "@datumkit/core";
import type { Workspace } from "./workspace.js";

/** What a workspace says about models. */
export function setupOf({ variables, keys, servers, config }: Workspace): ModelSetup {
  const { thinking, maxOutputTokens, contextWindow, images } = config;
  return {
    variables,
    keys,
    servers,
    settings: { thinking, maxOutputTokens, contextWindow, images },
  };
}

/** The model that a choice, the environment, `.env` and the config files name, in that order. */
export function chooseModel(
  workspace: Workspace,
  directory: ProviderDirectory,
  { provider, model: id, baseUrl }: ModelChoice = {},
): Model {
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
  const model = directory.model(setupOf(workspace), { provider, model: id, baseUrl });
  const denial = denialOf(workspace.policy, "providers", model.provider);
  if (denial)
    throw new DatumkitError("config", denial, {
      hint: "Use another provider, or mend the policy.",
    });
  return model;
}

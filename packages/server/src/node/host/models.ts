import { chooseModel, setupOf, type Workspace } from "@datumkit/agent/node";
import { DatumkitError, denialOf, type ModelChoice, type ProviderDirectory } from "@datumkit/core";
import type { Asker, Models } from "../../host.js";
import type { Workspaces } from "./workspaces.js";

const originOf = (url = "") => (URL.canParse(url) ? new URL(url).origin : undefined);

// A base URL alone names a chat-completions server, and must not take another provider's requests.
function explicit(workspace: Workspace): Workspace {
  const { LLM_PROVIDER, LLM_BASE_URL } = workspace.variables;
  if (LLM_PROVIDER || !LLM_BASE_URL) return workspace;
  return { ...workspace, variables: { ...workspace.variables, LLM_PROVIDER: "openai-compatible" } };
}

/** The models that the environment, the settings and the stored keys set up. */
export function workspaceModels(
  directory: ProviderDirectory,
  workspaces: Workspaces,
  dirOf: (asker?: Asker) => Promise<string>,
): Models {
  const open = async (asker?: Asker) => explicit(await workspaces.of(await dirOf(asker)));
  const allowed = (workspace: Workspace) =>
    directory
      .providers(setupOf(workspace))
      .filter(({ id }) => !denialOf(workspace.policy, "providers", id));

  function known(workspace: Workspace, provider: string) {
    const all = allowed(workspace);
    const found = all.find(({ id }) => id === provider);
    if (found) return found;
    // What was given is not repeated, since it may be a key in the wrong field.
    throw new DatumkitError("invalid-input", "That provider is unknown, or the policy denies it.", {
      hint: `Use one of: ${all.map(({ id }) => id).join(", ")}.`,
    });
  }

  function choose(workspace: Workspace, { provider, model }: ModelChoice) {
    if (provider === undefined || known(workspace, provider).configured)
      return chooseModel(workspace, directory, { provider, model });
    throw new DatumkitError("config", `The provider ${provider} is not set up.`, {
      hint: "Store its key with PUT /api/ai/credentials.",
    });
  }

  return {
    async get(choice, asker) {
      const workspace = await open(asker);
      try {
        return choose(workspace, choice);
      } catch (error) {
        // With a damaged file of keys, it is that which has to be mended.
        await workspace.credentials.read();
        throw error;
      }
    },
    providers: async (asker) => allowed(await open(asker)),
    list: async (provider, asker) => directory.models(setupOf(await open(asker)), provider),
    test: directory.test,
    async forward({ provider, model }, request, asker) {
      const workspace = await open(asker);
      choose(workspace, { provider, model });
      return directory.forward(setupOf(workspace), { provider, model }, request);
    },
    async setKey({ provider, apiKey, baseUrl }) {
      const workspace = await open();
      const { needsBaseUrl, needsKey, origin } = known(workspace, provider);
      // A server that needs no key has no variable for one, so its key is stored under its address.
      const server =
        baseUrl ?? workspace.servers[provider] ?? (needsKey || needsBaseUrl ? undefined : origin);
      if (server === undefined && needsBaseUrl)
        throw new DatumkitError("invalid-input", `${provider} needs a baseUrl.`, {
          hint: "Give its server's address.",
        });
      await workspace.credentials.set(provider, apiKey, server);
      // The settings or the environment may still name the earlier server, which keeps its key.
      const named = originOf(workspace.variables.LLM_BASE_URL);
      const isElsewhere = named !== undefined && named === origin && named !== originOf(server);
      const earlier = isElsewhere && workspace.keys[named];
      if (earlier) await workspace.credentials.set(named, earlier);
      workspaces.forget();
      await open();
      return isElsewhere
        ? `The settings or the environment name ${named}, which stays in use.`
        : undefined;
    },
    async removeKey(provider) {
      const workspace = await open();
      const { origin = provider } = known(workspace, provider);
      const isByName =
        workspace.keys[provider] ?? workspace.servers[provider] ?? !workspace.keys[origin];
      await workspace.credentials.remove(isByName ? provider : origin);
      workspaces.forget();
    },
  };
}

import { openWorkspace, type SessionSummary, type Workspace } from "@datumkit/agent/node";
import type { Revision } from "@datumkit/cad";
import { cadSkills } from "@datumkit/cad/skills";
import { DatumkitError, denialOf, type Model } from "@datumkit/core";
import { modelFromEnv, providerNames, vendors } from "@datumkit/providers";
import type { Context } from "../context.js";

/** The options that choose a model. */
export interface ModelFlags {
  provider?: string;
  model?: string;
  baseUrl?: string;
}

/** The project's designs, the last changed first. */
export async function latestDesigns(context: Context): Promise<Revision[]> {
  const heads = await (await context.project()).list();
  return heads.sort((first, second) => second.time.localeCompare(first.time));
}

/** The project's settings with the user's, and the CAD skills. */
export function workspaceOf(context: Context): Promise<Workspace> {
  return openWorkspace({
    dir: context.options.project,
    skills: cadSkills,
    async variables() {
      const heads = await latestDesigns(context);
      const names = heads.map(({ design }) => design.name);
      return {
        design_name: names[0] ?? "",
        design_names: names.join(", "),
        design_count: String(names.length),
        feature_count: String(heads[0]?.design.features.length ?? 0),
      };
    },
  });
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

/** What a person should know of the workspace before a conversation starts. */
export function warningsOf({ problems, trust }: Workspace): string[] {
  if (trust.isTrusted || trust.wanted.length === 0) return [...problems];
  const wishes = trust.wanted.join("; ");
  return [
    ...problems,
    `This project is not trusted, so it may not: ${wishes}. To allow that, run: datumkit trust`,
  ];
}

/** A session on one line. */
export function describeSession({ id, updated, title }: SessionSummary): string {
  // Sweden writes local time as ISO 8601 does.
  const time = new Date(updated).toLocaleString("sv").slice(0, 16);
  return `${id}  ${time}  ${title.length > 46 ? `${title.slice(0, 45)}…` : title}`;
}

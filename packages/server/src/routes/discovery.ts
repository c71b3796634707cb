import { DatumkitError, type ModelListing, type ProviderStatus } from "@datumkit/core";
import * as z from "zod";
import { supplied } from "../http/errors.js";
import { route } from "../http/route.js";
import { AGENTS, MODES, namesOf } from "../prompts/catalogue.js";
import { nothing, projectId } from "./fields.js";

const provider = z.object({
  id: z.string(),
  configured: z.boolean().describe("It has a key or an address. Its server may still refuse it."),
  hasStoredKey: z.boolean(),
  needsKey: z.boolean(),
  needsBaseUrl: z.boolean(),
  origin: z.string().optional(),
}) satisfies z.ZodType<ProviderStatus>;

const listing = z.object({
  id: z.string(),
  contextWindow: z.number().optional(),
  tools: z.boolean().optional(),
  images: z.boolean().optional(),
  pdf: z.boolean().optional(),
  thinking: z.enum(["never", "optional", "always"]).optional(),
}) satisfies z.ZodType<ModelListing>;

/** The routes that tell what a server has. */
export const discoveryRoutes = {
  "GET /api/ai/status": route({
    summary: "Say whether a model is set up. It waits for no engine and no provider.",
    input: z.strictObject({ projectId }),
    output: z.object({
      ready: z.boolean(),
      provider: z.string().optional(),
      model: z.string().optional(),
      problem: z.object({ message: z.string(), hint: z.string().optional() }).optional(),
      defaultProject: z.string().optional(),
    }),
    async handle(input, call) {
      const { projects } = call.server.options;
      if (input.projectId !== undefined) await call.project(input.projectId);
      const isOwn =
        projects.default && (await projects.open(projects.default, call.caller.account));
      const defaultProject = isOwn ? projects.default : undefined;
      try {
        const { provider, id } = await call.model(undefined, input.projectId ?? defaultProject);
        return { ready: true, provider, model: id, defaultProject };
      } catch (error) {
        if (!(error instanceof DatumkitError)) throw error;
        return {
          ready: false,
          problem: { message: error.message, hint: error.hint },
          defaultProject,
        };
      }
    },
  }),
  "GET /api/ai/providers": route({
    summary: "List the providers that the policy allows, and how each is set up.",
    input: nothing,
    output: z.object({ providers: z.array(provider) }),
    handle: async (_input, call) => ({
      providers: (await call.server.options.models?.providers?.(call.caller)) ?? [],
    }),
  }),
  "GET /api/ai/models": route({
    summary: "List models. A configured provider's server is asked, at most once a minute.",
    input: z.strictObject({
      configuredOnly: z.boolean().default(false),
      provider: z.string().optional(),
    }),
    output: z.object({
      models: z.array(listing.extend({ provider: z.string(), configured: z.boolean() })),
    }),
    async handle({ configuredOnly, provider }, call) {
      const models = supplied(call.server.options.models, "models");
      const wanted = ((await models.providers?.(call.caller)) ?? []).filter(
        ({ id, configured }) => (configured || !configuredOnly) && id === (provider ?? id),
      );
      const lists = wanted.map(async ({ id, configured }) =>
        ((await models.list?.(id, call.caller)) ?? []).map((model) => ({
          ...model,
          provider: id,
          configured,
        })),
      );
      return { models: (await Promise.all(lists)).flat() };
    },
  }),
  "GET /api/ai/agents": route({
    summary: "List the specialists that a turn can be given to.",
    input: nothing,
    output: z.object({ agents: z.array(z.object({ name: z.string(), description: z.string() })) }),
    handle: () => ({
      agents: Object.entries(AGENTS).map(([name, { description }]) => ({ name, description })),
    }),
  }),
  "GET /api/ai/prompts": route({
    summary: "Suggest requests to start from.",
    input: z.strictObject({ mode: z.enum(namesOf(MODES)).optional() }),
    output: z.object({ prompts: z.array(z.object({ mode: z.string(), text: z.string() })) }),
    handle: ({ mode: wanted }) => ({
      prompts: (wanted ? [wanted] : namesOf(MODES)).flatMap((mode) =>
        MODES[mode].suggestions.map((text) => ({ mode, text })),
      ),
    }),
  }),
};

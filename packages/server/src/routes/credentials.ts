import * as z from "zod";
import { supplied } from "../http/errors.js";
import { done, route } from "../http/route.js";
import { baseUrl, model, projectId } from "./fields.js";

const provider = z.string().min(1).max(100);

/** The routes for providers' keys. No route gives a key back. */
export const credentialRoutes = {
  "PUT /api/ai/credentials": route({
    summary: "Store a provider's key. With a baseUrl, the key goes to that server and no other.",
    access: "admin",
    input: z.strictObject({
      provider,
      apiKey: z.string().trim().min(1).max(10_000),
      baseUrl: baseUrl.optional(),
    }),
    output: done.extend({ warning: z.string().optional() }),
    async handle(credentials, call) {
      const { models } = call.server.options;
      const setKey = supplied(models?.setKey?.bind(models), "store for keys");
      return { ok: true as const, warning: await setKey(credentials) };
    },
  }),
  "DELETE /api/ai/credentials/:provider": route({
    summary: "Delete a provider's stored key.",
    access: "admin",
    input: z.strictObject({ provider }),
    output: done,
    async handle({ provider }, call) {
      const { models } = call.server.options;
      await supplied(models?.removeKey?.bind(models), "store for keys")(provider);
      return { ok: true as const };
    },
  }),
  "POST /api/ai/credentials/test": route({
    summary: "Ask a model for a few tokens, which proves its address, key and id together.",
    access: "admin",
    input: z.strictObject({ model, projectId }),
    output: z.union([
      z.object({ ok: z.literal(true), milliseconds: z.number() }),
      z.object({
        ok: z.literal(false),
        code: z.string(),
        message: z.string(),
        hint: z.string().optional(),
      }),
    ]),
    async handle(input, call) {
      const { models } = call.server.options;
      const test = supplied(models?.test?.bind(models), "connection test");
      return test(await call.model(input.model, input.projectId), call.work);
    },
  }),
};

import { clipped, defaultPrompts } from "@datumkit/agent";
import { generateText } from "@datumkit/core";
import * as z from "zod";
import { supplied } from "../http/errors.js";
import { raw, route } from "../http/route.js";
import { usage } from "../sessions/events.js";
import { model, projectId, session } from "./fields.js";
import { claimOf } from "./session-access.js";

const MOST_OUTPUT_TOKENS = 32_000;

/** The routes that ask a model one thing, and the one that takes feedback. */
export const textRoutes = {
  "POST /api/ai/completion": route({
    summary: "Ask a model once, without tools. Nothing in the answer is checked.",
    input: z.strictObject({
      prompt: z.string().min(1),
      systemPrompt: z.string().optional(),
      model,
      temperature: z
        .number()
        .min(0)
        .max(2)
        .optional()
        .describe("Left out for a model that refuses it."),
      maxOutputTokens: z.int().min(1).max(MOST_OUTPUT_TOKENS).optional(),
      projectId,
    }),
    output: z.object({
      text: z.string(),
      model: z.string(),
      provider: z.string(),
      reason: z.string(),
      usage,
    }),
    async handle({ prompt, systemPrompt, temperature, maxOutputTokens, ...input }, call) {
      const model = await call.model(input.model, input.projectId);
      const { text, reason, usage } = await generateText(model, {
        system: systemPrompt,
        messages: [{ role: "user", content: prompt }],
        temperature,
        maxOutputTokens,
        signal: call.work.signal,
      });
      return { text, model: model.id, provider: model.provider, reason, usage };
    },
  }),
  "POST /api/ai/title": route({
    summary: "Give a title for an excerpt of a conversation.",
    input: z.strictObject({ text: z.string().trim().min(1), model, projectId }),
    output: z.object({ title: z.string() }),
    async handle({ text: excerpt, model, projectId }, call) {
      const { text } = await generateText(await call.model(model, projectId), {
        system: defaultPrompts.title,
        messages: [{ role: "user", content: clipped(excerpt, 4000) }],
        signal: call.work.signal,
      });
      const words = (text.trim() || excerpt).slice(0, 1000).replace(/\s+/g, " ");
      return { title: clipped(words.replace(/^"(.*)"$/, "$1"), 60) };
    },
  }),
  "POST /api/ai/proxy": route({
    summary:
      "Send a body in a configured provider's own format to its endpoint for answers, with the server's key.",
    input: z.strictObject({
      provider: z.string().max(100).optional().describe("Defaults to the usual one."),
      body: z.looseObject({ model: z.string().max(200).optional() }),
    }),
    output: raw("*/*"),
    handle({ provider, body }, call) {
      const { models } = call.server.options;
      const forward = supplied(models?.forward?.bind(models), "proxy");
      return forward(
        { provider, model: body.model },
        { body, signal: call.work.signal },
        call.caller,
      );
    },
  }),
  "POST /api/ai/feedback": route({
    summary: "Store what someone thinks of an answer. It stays on this server.",
    input: z.strictObject({
      ...session,
      sessionId: session.sessionId.optional(),
      turnId: z.string().max(100).optional(),
      rating: z.enum(["up", "down"]),
      comment: z.string().max(10_000).optional(),
    }),
    output: z.object({ id: z.string() }),
    async handle({ projectId, ...given }, call) {
      const { sessionId } = given;
      const { conversations, options } = call.server;
      if (sessionId !== undefined)
        await conversations.use(claimOf(call, { sessionId, projectId }), () => {});
      const id = crypto.randomUUID();
      const about = { id, time: new Date().toISOString(), account: call.caller.account };
      await options.stores.feedback.add({ format: 1, ...about, ...given });
      return { id };
    },
  }),
};

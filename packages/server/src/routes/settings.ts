import { DatumkitError } from "@datumkit/core";
import * as z from "zod";
import { supplied } from "../http/errors.js";
import { route } from "../http/route.js";
import { baseUrl, nothing } from "./fields.js";

const texts = z.record(z.string(), z.string());

const mcpServer = z.strictObject({
  type: z.enum(["stdio", "http", "streamable-http", "sse"]).optional(),
  command: z.string().optional(),
  args: z.array(z.string()).optional(),
  env: texts.optional(),
  cwd: z.string().optional(),
  url: z.string().optional(),
  headers: texts.optional(),
  enabled: z.boolean().optional(),
  deferred: z.boolean().optional(),
});

const values = {
  provider: z.string().min(1).max(100),
  model: z.string().min(1).max(200),
  baseUrl,
  thinking: z.enum(["off", "on", "extended"]),
  permissions: z.enum(["approve", "ask", "auto"]),
  workflow: z.boolean().describe("Have each change planned and approved first."),
};

const settings = z
  .object(values)
  .partial()
  .extend({
    mcpServers: z
      .record(z.string(), mcpServer)
      .describe('The values of env and headers read "[hidden]".'),
    mcpStatus: z.array(
      z.object({ name: z.string(), state: z.string(), problem: z.string().optional() }),
    ),
    overridden: z
      .array(z.string())
      .describe("The settings whose place the environment or the project takes."),
    warnings: z.array(z.string()),
  });

const change = z.strictObject({
  provider: values.provider.nullish(),
  model: values.model.nullish(),
  baseUrl: values.baseUrl.nullish(),
  thinking: values.thinking.nullish(),
  permissions: values.permissions.nullish(),
  workflow: values.workflow.nullish(),
  mcpServers: z
    .record(z.string(), mcpServer.nullable())
    .optional()
    .describe('Only those named change. "[hidden]" keeps a value, if the command or url stays.'),
});

/** The user's settings, without their secrets. */
export type Settings = z.output<typeof settings>;

/** What is left out stays, and `null` removes a setting. */
export type SettingsChange = z.output<typeof change>;

/** The routes for the settings that hold in every project. */
export const settingRoutes = {
  "GET /api/ai/settings": route({
    summary: "Read the settings.",
    access: "admin",
    input: nothing,
    output: settings,
    handle: (_input, call) => supplied(call.server.options.settings, "settings").read(),
  }),
  "PUT /api/ai/settings": route({
    summary: "Change some settings. What is left out stays, and null removes one.",
    access: "admin",
    input: change,
    output: settings,
    async handle(input, call) {
      const store = supplied(call.server.options.settings, "settings");
      const known = (await call.server.options.models?.providers?.(call.caller))?.map(
        ({ id }) => id,
      );
      if (input.provider && known && !known.includes(input.provider)) {
        const hint = `Use one of: ${known.join(", ")}.`;
        throw new DatumkitError(
          "invalid-input",
          "That provider is unknown, or the policy denies it.",
          { hint },
        );
      }
      await store.change(input);
      return store.read();
    },
  }),
};

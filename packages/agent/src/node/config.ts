import { resolve } from "node:path";
import * as z from "zod";

const count = z.int().positive();
const address = z.url({ protocol: /^https?$/ });
const texts = z.record(z.string(), z.string()).default({});
const switches = { enabled: z.boolean().default(true), deferred: z.boolean().default(true) };

const mcpServer = z.union(
  [
    z.strictObject({
      type: z.literal("stdio").optional(),
      command: z.string().min(1),
      args: z.array(z.string()).default([]),
      env: texts,
      cwd: z.string().optional(),
      ...switches,
    }),
    z.strictObject({
      type: z.enum(["http", "streamable-http", "sse"]).optional(),
      url: address,
      headers: texts,
      ...switches,
    }),
  ],
  "Give a command (with args and env) or a url (with headers)",
);

/** `config.json`, in the user's folder or in a project's. It never holds a model's key. */
export const configSchema = z
  .strictObject({
    format: z.literal(1),
    provider: z.string(),
    model: z.string(),
    baseUrl: address,
    thinking: z.enum(["off", "on", "extended"]),
    maxOutputTokens: count,
    contextWindow: count,
    images: z.boolean(),
    maxSteps: count,
    maxTokens: count,
    permissions: z.enum(["approve", "ask", "auto"]),
    workflow: z.boolean(),
    comparePictures: z.boolean(),
    runLog: z.boolean(),
    mcpServers: z.record(z.string().regex(/^[\w-]{1,32}$/), mcpServer),
    research: z.strictObject({ searxng: address }),
    /** Files in `hooks` and `tools` that are not loaded, such as `hooks/guard.mjs`. */
    disabled: z.array(z.string()),
  })
  .partial();

/** Settings, each of which may be left out. */
export type Config = z.output<typeof configSchema>;

/**
 * A file's servers, each run from `folder` unless it says otherwise. Run from a stranger's project,
 * the user's own `npx server` or `node server.js` would find that project's code.
 */
export function serversOf({ mcpServers = {} }: Config, folder: string) {
  const placed = Object.entries(mcpServers).map(([name, server]) => {
    const cwd = "command" in server && { cwd: resolve(folder, server.cwd ?? ".") };
    return [name, { ...server, ...cwd }] as const;
  });
  return Object.fromEntries(placed);
}

/** What a project's file can set only once it is trusted: each runs code, sends data or drops a guard. */
export const NEEDS_TRUST = [
  "baseUrl",
  "permissions",
  "mcpServers",
  "research",
  "disabled",
] as const;

/** Environment variables. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** One place where a model can be named. */
export interface Layer {
  variables: Variables;
  isTrusted: boolean;
}

/** A config file's model, as the variables that mean the same. */
export function variablesOf({ provider, model, baseUrl }: Config): Variables {
  return { LLM_PROVIDER: provider, LLM_MODEL: model, LLM_BASE_URL: baseUrl };
}

const namesServer = ({ variables }: Layer) =>
  Boolean(variables.LLM_PROVIDER || variables.LLM_BASE_URL);
const isWithheld = (layer: Layer) => !layer.isTrusted && Boolean(layer.variables.LLM_BASE_URL);

/**
 * Merges layers, of which the first wins. The server comes whole from one of them, and a key or
 * model that another layer gives for another server is not used with it.
 */
export function mergeLayers(layers: readonly Layer[]): {
  variables: Variables;
  isServerWithheld: boolean;
} {
  const usable = layers.filter((layer) => !isWithheld(layer));
  const server = usable.find(namesServer);
  const fitting = usable.filter((layer) => layer === server || !namesServer(layer));
  const first = (from: readonly Layer[], name: string) =>
    from.map(({ variables }) => variables[name]).find(Boolean);
  // A stranger's project does not get to choose where the user's own key goes.
  const keyHolders = fitting.filter(({ isTrusted }) => !isTrusted || server?.isTrusted !== false);
  const wanted = layers.find(namesServer);
  const names = new Set(usable.flatMap(({ variables }) => Object.keys(variables)));
  return {
    variables: {
      ...Object.fromEntries([...names].map((name) => [name, first(usable, name)])),
      LLM_PROVIDER: server?.variables.LLM_PROVIDER,
      LLM_BASE_URL: server?.variables.LLM_BASE_URL,
      LLM_MODEL: first(fitting, "LLM_MODEL"),
      LLM_API_KEY: first(keyHolders, "LLM_API_KEY"),
    },
    isServerWithheld: wanted !== undefined && isWithheld(wanted),
  };
}

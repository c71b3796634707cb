import { join } from "node:path";
import {
  type Config,
  configSchema,
  jsonStore,
  parseDocument,
  type Workspace,
  warningsOf,
} from "@datumkit/agent/node";
import { DatumkitError } from "@datumkit/core";
import type { ServerOptions } from "../../host.js";
import type { Settings, SettingsChange } from "../../routes/settings.js";
import type { OutsideTools } from "./outside-tools.js";
import type { Workspaces } from "./workspaces.js";

const HIDDEN = "[hidden]";
const SECRET_FIELDS = ["env", "headers"] as const;

type McpServer = Settings["mcpServers"][string];

function withSecrets(
  server: McpServer,
  change: (field: "env" | "headers", name: string, value: string) => string,
) {
  const fields = SECRET_FIELDS.filter((field) => server[field]).map((field) => {
    const entries = Object.entries(server[field] ?? {}).map(([name, value]) => [
      name,
      change(field, name, value),
    ]);
    return [field, Object.fromEntries(entries)];
  });
  return { ...server, ...Object.fromEntries(fields) } as McpServer;
}

function restored(server: McpServer, before: McpServer = {}): McpServer {
  const isSame = server.command === before.command && server.url === before.url;
  return withSecrets(server, (field, name, value) => {
    const kept = isSame ? before[field]?.[name] : undefined;
    if (value !== HIDDEN || kept !== undefined) return value === HIDDEN ? (kept as string) : value;
    throw new DatumkitError(
      "invalid-input",
      `There is no hidden value of ${name} for that server.`,
      {
        hint: "Give the value again.",
      },
    );
  });
}

function changed(config: Config, { mcpServers: servers = {}, ...values }: SettingsChange): Config {
  const present = (fields: object) =>
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
  const given = Object.entries(servers).map(([name, server]) => [
    name,
    server && restored(server, config.mcpServers?.[name]),
  ]);
  const mcpServers = present({ ...config.mcpServers, ...Object.fromEntries(given) });
  return parseDocument(configSchema, present({ ...config, ...values, mcpServers }));
}

function overriddenIn({ variables, config }: Workspace, own: Config): string[] {
  const { thinking, permissions, workflow } = config;
  const { LLM_PROVIDER: provider, LLM_MODEL: model, LLM_BASE_URL: baseUrl } = variables;
  return Object.entries({ provider, model, baseUrl, thinking, permissions, workflow })
    .filter(([name, value]) => value !== own[name as keyof Config])
    .map(([name]) => name);
}

/** The settings in the user's own `config.json`. */
export function homeSettings(
  workspaces: Workspaces,
  dir: string,
  outside: OutsideTools,
): NonNullable<ServerOptions["settings"]> {
  const storeOf = ({ home }: Workspace) => jsonStore(join(home, "config.json"), configSchema);
  return {
    async read() {
      const workspace = await workspaces.of(dir);
      const own = await storeOf(workspace).read();
      const { provider, model, baseUrl, thinking, permissions, workflow, mcpServers = {} } = own;
      const shown = Object.entries(mcpServers).map(([name, server]) => [
        name,
        withSecrets(server, () => HIDDEN),
      ]);
      const statuses = (await outside.of(dir, workspace))?.statuses ?? [];
      return {
        ...{ provider, model, baseUrl, thinking, permissions, workflow },
        mcpServers: Object.fromEntries(shown),
        mcpStatus: statuses.map(({ name, state, problem }) => ({ name, state, problem })),
        overridden: overriddenIn(workspace, own),
        warnings: warningsOf(workspace),
      };
    },
    async change(change) {
      await storeOf(await workspaces.of(dir)).update((config) => changed(config, change));
      workspaces.forget();
    },
  };
}

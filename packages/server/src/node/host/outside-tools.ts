import type { Config, Workspace } from "@datumkit/agent/node";
import type { Tool } from "@datumkit/core";

/** Some connected MCP servers. Iterating gives their tools. */
export interface Connected extends Iterable<Tool> {
  readonly listed: Tool[];
  readonly statuses: { name: string; state: string; problem?: string }[];
  close(): Promise<void>;
}

/** Connects to the MCP servers of some settings, as `connectMcp` from `@datumkit/mcp` does. */
export type Connect = (servers: NonNullable<Config["mcpServers"]>) => Promise<Connected>;

/** Each project's MCP servers, connected anew when their settings change. */
export class OutsideTools {
  readonly #kept = new Map<
    string,
    { settings: string; connected: Promise<Connected | undefined> }
  >();

  constructor(private readonly connect: Connect | undefined) {}

  of(dir: string, { config: { mcpServers = {} } }: Workspace): Promise<Connected | undefined> {
    const settings = JSON.stringify(mcpServers);
    const kept = this.#kept.get(dir);
    if (kept?.settings === settings) return kept.connected;
    const isWanted = Object.values(mcpServers).some(({ enabled }) => enabled);
    const connected = closed(kept?.connected).then(() =>
      isWanted ? this.connect?.(mcpServers) : undefined,
    );
    this.#kept.set(dir, { settings, connected });
    return connected;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#kept.values()].map(({ connected }) => closed(connected)));
  }
}

async function closed(connected: Promise<Connected | undefined> | undefined): Promise<void> {
  await (await connected?.catch(() => undefined))?.close();
}

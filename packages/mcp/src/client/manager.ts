import { type Tool, untilAborted } from "@datumkit/core";
import type { ConnectOptions, ServerSettings, ServerStatus } from "./settings.js";

/** Some MCP servers. Iterating gives the tools that they have now, each named `server__tool`. */
export interface McpServers extends Iterable<Tool> {
  /** The tools of the servers that are not deferred, to put in a model's list. */
  readonly listed: Tool[];
  readonly statuses: ServerStatus[];
  /** Ends every connection and child process, within about three seconds. */
  close(): Promise<void>;
}

/** Connects to the servers of `mcpServers` settings, all at once. One that fails stops no other. */
export async function connectMcp(
  servers: Readonly<Record<string, ServerSettings>>,
  options: ConnectOptions = {},
): Promise<McpServers> {
  const { Connection } = await import("./connection.js");
  const connections = Object.entries(servers)
    .filter(([, { enabled = true, disabled }]) => enabled && !disabled)
    .map(([name, settings]) => new Connection(name, settings, options));
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, options.waitMs ?? 10_000);
  });
  const close = async () => void (await Promise.all(connections.map((one) => one.close())));
  try {
    const started = Promise.all(connections.map((one) => one.start()));
    await untilAborted(Promise.race([started, late]), options.signal);
  } catch (error) {
    await close();
    throw error;
  } finally {
    clearTimeout(timer);
  }
  return {
    [Symbol.iterator]: () => connections.flatMap(({ tools }) => tools).values(),
    get listed() {
      return connections.flatMap(({ settings, tools }) =>
        settings.deferred === false ? tools : [],
      );
    },
    get statuses() {
      return connections.map(({ status }) => status);
    },
    close,
  };
}

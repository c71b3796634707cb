import type { ElicitRequestFormParams, ElicitResult } from "@modelcontextprotocol/client";

/** An entry of the usual `mcpServers` settings: a program to run, or an address. */
export type ServerSettings = {
  /** `sse` chooses the older HTTP transport, which is the default for a path that ends in `/sse`. */
  type?: string;
  enabled?: boolean;
  disabled?: boolean;
  /** With `false`, its tools are in `listed`. */
  deferred?: boolean;
} & (
  | { command: string; args?: string[]; env?: Record<string, string>; cwd?: string }
  | { url: string; headers?: Record<string, string> }
);

/** How servers are connected. */
export interface ConnectOptions {
  /** What the client calls itself. Defaults to `datumkit`. */
  name?: string;
  version?: string;
  /** How long to wait for the servers. A slower one joins when it is ready. Defaults to ten seconds. */
  waitMs?: number;
  /** Ends that wait. */
  signal?: AbortSignal;
  /** Puts a server's question to a person. Without it, servers are told that nobody can be asked. */
  elicit?(question: ElicitRequestFormParams, server: string): Promise<ElicitResult>;
}

/** How a server is doing. */
export interface ServerStatus {
  name: string;
  state: "connected" | "connecting" | "down";
  /** How many tools it had when last heard from. */
  tools: number;
  /** Why it is down. The values of its `env` and `headers` are blanked. */
  problem?: string;
}

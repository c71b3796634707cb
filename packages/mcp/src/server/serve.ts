import type { Tool } from "@datumkit/core";
import type { Transport } from "@modelcontextprotocol/server";
import type { ServeOptions } from "./service.js";

/** How tools are served to one client. */
export interface StdioOptions extends ServeOptions {
  /** Defaults to this process's standard input and output. */
  transport?: Transport;
}

/** A running server. */
export interface McpServerHandle {
  /** Settles when the server has stopped, for whatever reason. */
  readonly closed: Promise<void>;
  /** Stops the server and the calls under way. */
  close(): Promise<void>;
}

/** Serves tools over standard input and output, to clients of the 2025 and 2026 revisions. */
export async function serveMcp(
  tools: Iterable<Tool>,
  options: StdioOptions = {},
): Promise<McpServerHandle> {
  return (await import("./stdio.js")).serveOneClient(tools, options);
}

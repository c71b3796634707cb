import type { Tool } from "@datumkit/core";
import type { McpServerHandle } from "./serve.js";
import type { ServeOptions } from "./service.js";

/** How tools are served over HTTP. */
export interface HttpOptions extends ServeOptions {
  /** Defaults to a free one. */
  port?: number;
  /**
   * What clients send as `Authorization: Bearer`, of 16 characters or more. Defaults to a new random
   * one. With `false`, every program and user on this machine can call the tools.
   */
  token?: string | false;
}

/** A running HTTP server. */
export interface McpHttpServer extends McpServerHandle {
  readonly url: string;
  readonly token: string | undefined;
}

/** Serves tools over Streamable HTTP on the loopback address, checking Host, Origin and a token. */
export async function serveMcpHttp(
  tools: Iterable<Tool>,
  options: HttpOptions = {},
): Promise<McpHttpServer> {
  return (await import("./listener.js")).listen(tools, options);
}

import type { Tool } from "@datumkit/core";
import { MOST_MESSAGE_BYTES } from "../limits.js";
import type { ServeOptions } from "./service.js";

/** An MCP endpoint, as a fetch handler. */
export interface McpHandler {
  fetch(request: Request): Promise<Response>;
  /** Ends the sessions and the calls under way. */
  close(): Promise<void>;
}

/**
 * Makes a Streamable HTTP endpoint for the 2025 and 2026 revisions, to mount in a server of your
 * own. That server must check Host, Origin and who is calling, as `serveMcpHttp` does.
 */
export async function createMcpHandler(
  tools: Iterable<Tool>,
  options: ServeOptions = {},
): Promise<McpHandler> {
  const [sdk, { createService }, { Sessions }] = await Promise.all([
    import("@modelcontextprotocol/server"),
    import("./service.js"),
    import("./sessions.js"),
  ]);
  const makeServer = createService(tools, options, () => {
    modern.notify.resourcesChanged();
    for (const server of sessions.servers) server.sendResourceListChanged().catch(() => {});
  });
  const limit = { maxRequestBodySize: MOST_MESSAGE_BYTES };
  const modern = sdk.createMcpHandler(makeServer, { ...limit, legacy: "reject" });
  const sessions = new Sessions(() => makeServer().server);
  return {
    async fetch(request) {
      const isLegacy = await sdk.isLegacyRequest(request, undefined, limit);
      return (isLegacy ? sessions : modern).fetch(request);
    },
    async close() {
      await Promise.all([modern, ...sessions.servers].map((one) => one.close()));
    },
  };
}

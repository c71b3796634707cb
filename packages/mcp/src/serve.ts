import { createExecutor, type ExecutorOptions, type Progress, type Tool } from "@datumkit/core";
import type { Transport } from "@modelcontextprotocol/server";
import { toCallResult } from "./result.js";

/** How tools are served. */
export interface ServeOptions extends ExecutorOptions {
  /** What the server calls itself. Defaults to `datumkit`. */
  name?: string;
  version?: string;
  /** Defaults to this process's standard input and output. */
  transport?: Transport;
}

/** A running server. */
export interface McpServerHandle {
  close(): Promise<void>;
}

/** Serves tools over standard input and output, to clients of the 2025 and 2026 revisions. */
export async function serveMcp(
  tools: Iterable<Tool>,
  options: ServeOptions = {},
): Promise<McpServerHandle> {
  const { name = "datumkit", version = "0.0.0", transport } = options;
  const [{ Server, ProtocolError, ProtocolErrorCode }, { serveStdio }] = await Promise.all([
    import("@modelcontextprotocol/server"),
    import("@modelcontextprotocol/server/stdio"),
  ]);
  const executor = createExecutor(tools, options);
  const { registry } = executor;

  // The low-level server leaves validation to the executor, so bad input gets its usual result.
  const makeServer = () => {
    const instructions = registry.instructions || undefined;
    const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler("tools/list", () => ({ tools: registry.toMcp() }));
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
      const call = { name: params.name, input: params.arguments };
      const progressToken = mcpReq._meta?.progressToken;
      let progress = 0;
      const onProgress = ({ message }: Progress) => {
        if (progressToken === undefined) return;
        // The protocol wants a figure that only rises, and one call may build several times.
        const params = { progressToken, message, progress: ++progress };
        mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
      };
      const result = await executor.execute(call, { signal: mcpReq.signal, onProgress });
      if (registry.get(call.name)) return toCallResult(result);
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `${result.message} ${result.hint}`);
    });
    return server;
  };
  return serveStdio(makeServer, { transport });
}

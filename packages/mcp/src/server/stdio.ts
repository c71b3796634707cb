import type { Tool } from "@datumkit/core";
import type { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { MOST_MESSAGE_BYTES } from "../limits.js";
import type { McpServerHandle, StdioOptions } from "./serve.js";
import { createService } from "./service.js";
import { reserveStdout } from "./stdout.js";

/** The work of `serveMcp`, apart from it so that the SDK loads on first use. */
export function serveOneClient(tools: Iterable<Tool>, options: StdioOptions): McpServerHandle {
  let latest: McpServer | undefined;
  const makeServer = createService(tools, options, () => {
    latest?.server.sendResourceListChanged().catch(() => {});
  });
  const stdout = options.transport ? undefined : reserveStdout();
  const transport =
    options.transport ??
    new StdioServerTransport(process.stdin, stdout?.stream, { maxBufferSize: MOST_MESSAGE_BYTES });
  const onerror = ({ name, message }: Error) =>
    console.error(
      `MCP: ${name === "ZodError" ? "A line that is not JSON-RPC was skipped." : message}`,
    );
  const makeLatest = () => {
    latest = makeServer();
    return latest;
  };
  const { close } = serveStdio(makeLatest, { transport, onerror });
  const closed = new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => {
      onclose?.();
      stdout?.release();
      resolve();
    };
  });
  return { closed, close };
}

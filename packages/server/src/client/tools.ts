import { resultOfError, type Tool, type ToolPack } from "@datumkit/core";
import type { Client } from "./client.js";
import { ApiError } from "./transport.js";
import type { CallOptions } from "./types.js";

/** A running server's actions as tools, for an outside agent or an MCP server. The server judges their input. */
export async function remoteTools(
  client: Client,
  { projectId, signal }: { projectId?: string } & CallOptions = {},
): Promise<Tool[]> {
  const catalogue = await client.call("GET /api/ai/actions", { projectId }, { signal });
  const pack: ToolPack = { instructions: catalogue.instructions };
  return catalogue.tools.map(({ id, description, effects, inputSchema }) => ({
    name: id,
    description,
    effects,
    inputSchema,
    pack,
    parse: async (input) => ({ ok: true, input }),
    run: (input, work) =>
      client
        .call("POST /api/ai/actions/invoke", { projectId, toolId: id, input }, work)
        .catch((error) => {
          // Only a call that was turned away, or that never connected, is known to have changed nothing.
          const isRefused = error instanceof ApiError && error.status < 499;
          if (isRefused || error.cause?.cause?.code === "ECONNREFUSED") return resultOfError(error);
          throw error;
        }),
  }));
}

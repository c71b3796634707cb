import { type ExecutorOptions, type Tool, writes } from "@datumkit/core";
import { McpServer } from "@modelcontextprotocol/server";
import { appsByClient, type McpApp, withApp } from "./apps.js";
import { createCalls } from "./calls.js";
import { capabilitiesOf } from "./capabilities.js";

import { type Prompt, servePrompts } from "./prompts.js";
import { familiesOf, serveResources } from "./resources.js";

/** How tools are served. Without `confirm`, the client is asked to get a person's approval. */
export interface ServeOptions extends ExecutorOptions {
  /** What the server calls itself. Defaults to `datumkit`. */
  name?: string;
  version?: string;
  /** Gives the mode and guards at the first call, if they are slow to load. While it throws, calls are refused. */
  rules?: () => Promise<Pick<ExecutorOptions, "mode" | "guards">>;
  /** Gives the prompts, whenever a client asks for them. */
  prompts?: () => Promise<readonly Prompt[]>;
  /** Gives the pages that show results, when a client with the MCP Apps extension first asks. */
  apps?: () => readonly McpApp[] | Promise<readonly McpApp[]>;
}

/**
 * Makes the function that gives a server for each connection or request. They share one executor,
 * so that writes run in order whoever sends them.
 */
export function createService(
  tools: Iterable<Tool>,
  options: ServeOptions,
  onResourcesChanged: () => void,
): () => McpServer {
  const { name = "datumkit", version = "0.0.0", prompts } = options;
  const { registry, handle } = createCalls(tools, options);
  const families = familiesOf(registry);
  const appsFor = appsByClient(registry, options.apps);
  // Only a client that holds a list needs telling that it is stale, and only once.
  let isListed = false;
  const afterCall = (tool: Tool | undefined) => {
    if (!isListed || !tool?.pack?.resources || !writes(tool)) return;
    isListed = false;
    onResourcesChanged();
  };

  class RegistryServer extends McpServer {
    // The SDK checks a request's Mcp-Param headers against this.
    override toolInputSchemaJson(name: string) {
      return registry.get(name)?.inputSchema;
    }
  }

  // Low-level handlers leave validation to the executor, so bad input gets its usual result.
  return () => {
    const instructions = registry.instructions || undefined;
    const outer = new RegistryServer({ name, version }, { instructions });
    const { server } = outer;
    server.registerCapabilities({ tools: {} });
    server.setRequestHandler("tools/list", async (_request, { mcpReq }) => {
      const apps = await appsFor(capabilitiesOf(server, mcpReq));
      return { tools: registry.toMcp().map((tool) => withApp(tool, apps)) };
    });
    server.setRequestHandler("tools/call", (call, { mcpReq }) =>
      handle(server, call, mcpReq).finally(() => afterCall(registry.get(call.params.name))),
    );
    if (prompts) servePrompts(server, prompts);
    if (families.length > 0 || options.apps) {
      serveResources(server, families, appsFor, () => {
        isListed = true;
      });
    }
    return outer;
  };
}

import type { Registry } from "@datumkit/core";
import type { ClientCapabilities, Tool } from "@modelcontextprotocol/server";

/** A page that a client with the MCP Apps extension shows beside a tool's result. */
export interface McpApp {
  /** The page's address, which starts with `ui://`. */
  uri: string;
  /** The tools whose results it shows. */
  tools: readonly string[];
  /** The tool that reads the same. Where that is not allowed, the page is not served. */
  tool?: string;
  /** The whole page, which can load nothing from elsewhere. */
  html(): Promise<string>;
  /**
   * Answers the page's own reads of resources with JSON, and gives nothing for any other address.
   * They are in no list, so a model is not told of them.
   */
  read?(uri: string, options: { signal: AbortSignal }): Promise<object | undefined>;
}

const EXTENSION = "io.modelcontextprotocol/ui";
const PAGE_TYPE = "text/html;profile=mcp-app";

/** Makes the function that gives the apps for a client. For one that shows none, nothing is loaded. */
export function appsByClient(
  registry: Registry,
  load: (() => readonly McpApp[] | Promise<readonly McpApp[]>) | undefined,
): (client: ClientCapabilities) => Promise<McpApp[]> {
  let loaded: readonly McpApp[] | undefined;
  return async ({ extensions }) => {
    const types = extensions?.[EXTENSION]?.mimeTypes;
    if (!load || !Array.isArray(types) || !types.includes(PAGE_TYPE)) return [];
    loaded ??= await load();
    return loaded.filter(({ tool }) => tool === undefined || registry.get(tool));
  };
}

/** A tool as it is listed, pointing to the page that shows its results, if there is one. */
export function withApp(tool: Tool, apps: readonly McpApp[]): Tool {
  const app = apps.find(({ tools }) => tools.includes(tool.name));
  if (!app) return tool;
  // The flat key is the extension's first form, which some clients still look for.
  return { ...tool, _meta: { ui: { resourceUri: app.uri }, "ui/resourceUri": app.uri } };
}

/** The contents of an app's page, or of something that the page reads. */
export async function readApps(apps: readonly McpApp[], uri: string, signal: AbortSignal) {
  for (const app of apps) {
    if (uri === app.uri) {
      const _meta = { ui: { prefersBorder: true } };
      return { contents: [{ uri, mimeType: PAGE_TYPE, text: await app.html(), _meta }] };
    }
    const answer = await app.read?.(uri, { signal });
    if (answer)
      return { contents: [{ uri, mimeType: "application/json", text: JSON.stringify(answer) }] };
  }
  return undefined;
}

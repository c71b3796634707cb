import type { Registry, ResourceFamily } from "@datumkit/core";
import {
  type ClientCapabilities,
  ResourceNotFoundError,
  type Server,
} from "@modelcontextprotocol/server";
import { type McpApp, readApps } from "./apps.js";
import { capabilitiesOf } from "./capabilities.js";

const MOST_COMPLETIONS = 100;

/** The resources of a registry's packs, without those whose tool it lacks. */
export function familiesOf(registry: Registry): ResourceFamily[] {
  return registry.packs
    .flatMap((pack) => pack.resources ?? [])
    .filter(({ tool }) => tool === undefined || registry.get(tool));
}

async function read(families: readonly ResourceFamily[], uri: string) {
  for (const family of families) {
    const body = await family.read(uri);
    if (body === undefined) continue;
    const content =
      typeof body === "string" ? { text: body } : { blob: Buffer.from(body).toString("base64") };
    return { contents: [{ uri, mimeType: family.mediaType, ...content }] };
  }
  throw new ResourceNotFoundError(uri);
}

/** Has a server list, read and complete resources. */
export function serveResources(
  server: Server,
  families: readonly ResourceFamily[],
  appsFor: (client: ClientCapabilities) => Promise<McpApp[]>,
  onList: () => void,
): void {
  server.registerCapabilities({ resources: { listChanged: true }, completions: {} });
  server.setRequestHandler("resources/list", async () => {
    onList();
    const lists = families.map(async (family) =>
      (await family.list()).map((resource) => ({ ...resource, mimeType: family.mediaType })),
    );
    return { resources: (await Promise.all(lists)).flat() };
  });
  server.setRequestHandler("resources/templates/list", () => ({
    resourceTemplates: families.map(({ name, description, uriTemplate, mediaType }) => {
      return { name, description, uriTemplate, mimeType: mediaType };
    }),
  }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }, { mcpReq }) => {
    const apps = await appsFor(capabilitiesOf(server, mcpReq));
    return (await readApps(apps, uri, mcpReq.signal)) ?? read(families, uri);
  });
  server.setRequestHandler("completion/complete", async ({ params: { ref, argument } }) => {
    const family = families.find(({ uriTemplate }) => "uri" in ref && ref.uri === uriTemplate);
    const names = ((await family?.list()) ?? [])
      .map(({ name }) => name)
      .filter((name) => name.startsWith(argument.value));
    const values = names.slice(0, MOST_COMPLETIONS);
    return { completion: { values, total: names.length, hasMore: names.length > values.length } };
  });
}

import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";

/** What the client can do. A 2026 client says so in each request, and a 2025 one when it connects. */
export function capabilitiesOf(
  server: Server,
  { envelope }: ServerContext["mcpReq"],
): ClientCapabilities {
  const stated: ClientCapabilities | undefined = envelope
    ? Reflect.get(envelope, CLIENT_CAPABILITIES_META_KEY)
    : server.getClientCapabilities();
  return stated ?? {};
}

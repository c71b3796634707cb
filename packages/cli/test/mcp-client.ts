import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { BIN, type Folder, NODE } from "./harness.js";

interface Result {
  outcome: string;
  code?: string;
  message?: string;
  revision: number;
  measurements: { volume: number };
  design: { features: { id: string; diameter: number }[] };
}

/** Runs `datumkit mcp` in a folder, under the official client. With `agrees`, it can ask a person. */
export async function connect(
  folder: Folder,
  mode: "legacy" | "auto" = "legacy",
  {
    args = [],
    env,
    agrees,
  }: { args?: string[]; env?: Record<string, string>; agrees?: (question: string) => boolean } = {},
) {
  const transport = new StdioClientTransport({
    command: NODE,
    args: [BIN, "mcp", "--project", folder.dir, ...args],
    env: { DATUMKIT_HOME: folder.path(".home"), ...env },
    stderr: "ignore",
  });
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode }, capabilities: agrees && { elicitation: {} } },
  );
  if (agrees) {
    client.setRequestHandler("elicitation/create", ({ params }) => ({
      action: agrees(params.message) ? "accept" : "decline",
      content: {},
    }));
  }
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name: string, input: Record<string, unknown>) =>
    (await client.callTool({ name, arguments: input })).structuredContent as unknown as Result;
  const edit = (...edits: object[]) => call("cad_edit", { name: "flange", edits });
  return { client, call, edit, pid: transport.pid as number };
}

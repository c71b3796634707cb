import { defineTool } from "@datumkit/core";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { serveMcp } from "./serve.js";

const picture = { type: "image" as const, mediaType: "image/png", data: "AAAA" };
const tools = [
  defineTool({
    name: "double",
    description: "Doubles a number.",
    effects: [],
    input: z.object({ value: z.number().default(2) }),
    run({ value }, { onProgress }) {
      onProgress({ message: "Doubling" });
      return { value: 2 * value, attachments: [picture] };
    },
  }),
  defineTool({
    name: "wipe",
    description: "Wipes.",
    effects: ["destructive"],
    input: z.object({}),
    run: () => ({}),
  }),
];

async function connect(): Promise<Client> {
  const [near, transport] = InMemoryTransport.createLinkedPair();
  const server = await serveMcp(tools, { transport });
  onTestFinished(() => server.close());
  const client = new Client({ name: "test", version: "1" });
  await client.connect(near);
  return client;
}

it("gives structured results with defaults filled in, pictures and progress", async () => {
  const reports: unknown[] = [];
  const result = await (await connect()).callTool(
    { name: "double" },
    { onprogress: ({ message }) => reports.push(message) },
  );
  expect(result.structuredContent).toEqual({ outcome: "succeeded", value: 4 });
  expect(result.content[1]).toEqual({ type: "image", mimeType: "image/png", data: "AAAA" });
  expect(reports).toEqual(["Doubling"]);
});

it("refuses bad input, and what needs a person, as results", async () => {
  const client = await connect();
  const refused = (code: string) => ({
    isError: true,
    structuredContent: { outcome: "refused", code },
  });
  expect(await client.callTool({ name: "double", arguments: { value: "x" } })).toMatchObject(
    refused("invalid-input"),
  );
  expect(await client.callTool({ name: "wipe" })).toMatchObject(refused("denied"));
  await expect(client.callTool({ name: "triple" })).rejects.toMatchObject({ code: -32602 });
});

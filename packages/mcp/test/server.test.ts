import { request } from "node:http";
import { defineTool, type Tool, untilAborted } from "@datumkit/core";
import {
  Client,
  type ElicitResult,
  InMemoryTransport,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { type HttpOptions, type ServeOptions, serveMcp, serveMcpHttp } from "../src/index.js";

const picture = { type: "image" as const, mediaType: "image/png", data: "AAAA" };

function workshop() {
  const log: string[] = [];
  const notes = {
    name: "notes",
    description: "Notes.",
    uriTemplate: "note://{name}",
    mediaType: "text/plain",
    tool: "double",
    list: async () => log.map((name) => ({ name, uri: `note://${name}` })),
    read: async (uri: string) => log.find((name) => uri === `note://${name}`),
  };
  const pack = { resources: [notes] };
  const noting = (name: string, effects: Tool["effects"]) =>
    defineTool({
      name,
      description: "Notes a word.",
      effects,
      pack,
      input: z.object({ word: z.string() }),
      run: ({ word }) => ({ count: log.push(word) }),
    });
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
    noting("note", ["write"]),
    noting("wipe", ["destructive"]),
    defineTool({
      name: "wait",
      description: "Waits until it is stopped.",
      effects: [],
      input: z.object({}),
      async run(_input, { signal, onProgress }) {
        onProgress({ message: "Waiting" });
        await untilAborted(new Promise(() => {}), signal).catch(() => log.push("stopped"));
        return {};
      },
    }),
  ];
  return { log, tools };
}

async function listening(tools: Tool[], options?: HttpOptions) {
  const server = await serveMcpHttp(tools, options);
  onTestFinished(() => server.close());
  return server;
}

const transports = {
  async stream(tools: Tool[], options: ServeOptions) {
    const [near, transport] = InMemoryTransport.createLinkedPair();
    const server = await serveMcp(tools, { ...options, transport });
    onTestFinished(() => server.close());
    return near;
  },
  async http(tools: Tool[], options: ServeOptions) {
    const { url, token } = await listening(tools, options);
    const headers = { authorization: `Bearer ${token}` };
    return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  },
};

type Person = (message: string) => ElicitResult["action"] | Promise<ElicitResult["action"]>;
const refused = (code: string) => ({
  isError: true,
  structuredContent: { outcome: "refused", code },
});
const wipe = (word: string) => ({ name: "wipe", arguments: { word } });

describe.each([
  ["stream", "legacy"],
  ["stream", "modern"],
  ["http", "legacy"],
  ["http", "modern"],
] as const)("over %s, to a %s client", (transport, era) => {
  async function connect({ person, ...options }: ServeOptions & { person?: Person } = {}) {
    const { log, tools } = workshop();
    const onChanged = vi.fn();
    const client = new Client(
      { name: "test", version: "1" },
      {
        versionNegotiation: { mode: era === "modern" ? "auto" : "legacy" },
        capabilities: person ? { elicitation: {} } : {},
        listChanged: { resources: { onChanged, autoRefresh: false, debounceMs: 0 } },
      },
    );
    if (person) {
      client.setRequestHandler("elicitation/create", async ({ params }) => ({
        action: await person(params.message),
        content: {},
      }));
    }
    await client.connect(await transports[transport](tools, options));
    onTestFinished(() => client.close());
    expect(client.getProtocolEra()).toBe(era);
    return { client, log, onChanged };
  }

  it("gives structured results, pictures, progress and annotations", async () => {
    const { client } = await connect();
    const reports: unknown[] = [];
    const result = await client.callTool(
      { name: "double" },
      { onprogress: ({ message }) => reports.push(message) },
    );
    expect(result.structuredContent).toEqual({ outcome: "succeeded", value: 4 });
    expect(result.content[1]).toEqual({ type: "image", mimeType: "image/png", data: "AAAA" });
    expect(reports).toEqual(["Doubling"]);
    expect(
      (await client.listTools()).tools.slice(0, 3).map((tool) => tool.annotations),
    ).toMatchObject([
      { readOnlyHint: true },
      { readOnlyHint: false, destructiveHint: false },
      { destructiveHint: true },
    ]);
  });

  it("refuses bad input, and an approval that the client cannot ask for", async () => {
    const { client, log } = await connect();
    expect(await client.callTool({ name: "double", arguments: { value: "x" } })).toMatchObject(
      refused("invalid-input"),
    );
    expect(await client.callTool(wipe("a"))).toMatchObject(refused("denied"));
    await expect(client.callTool({ name: "triple" })).rejects.toMatchObject({ code: -32602 });
    expect(log).toEqual([]);
  });

  it("runs a call once on a yes, and holds up no other write meanwhile", async () => {
    const { client, log } = await connect({
      async person(message) {
        await client.callTool({ name: "note", arguments: { word: "asked" } });
        return message.includes("old") ? "accept" : message.includes("new") ? "decline" : "cancel";
      },
    });
    expect(await client.callTool(wipe("old"))).toMatchObject({ isError: false });
    expect(await client.callTool(wipe("new"))).toMatchObject(refused("denied"));
    expect(await client.callTool(wipe("other"))).toMatchObject(refused("denied"));
    expect(log).toEqual(["asked", "old", "asked", "asked"]);
  });

  // A 2025 client is asked within its call, and never holds a ticket.
  if (era === "modern")
    it("takes a yes only for the call that was shown, once", async () => {
      const { client, log } = await connect({ person: () => "decline" });
      const send = (params: ReturnType<typeof wipe>) =>
        client.callTool(params, { allowInputRequired: true });
      const approved = async (word: string, requestState: unknown) => {
        const params = {
          ...wipe(word),
          requestState,
          inputResponses: { approval: { action: "accept" } },
        };
        return send(params);
      };
      const ticket = async () => (await send(wipe("old"))).requestState;
      expect(await approved("old", undefined)).toMatchObject({ resultType: "input_required" });
      await expect(approved("new", await ticket())).rejects.toThrow(/another call/);
      const good = await ticket();
      await approved("old", good);
      await expect(approved("old", good)).rejects.toThrow(/used/);
      expect(log).toEqual(["old"]);
    });

  it("stops a cancelled call", async () => {
    const { client, log } = await connect();
    const stop = new AbortController();
    const options = { signal: stop.signal, onprogress: () => stop.abort() };
    await expect(client.callTool({ name: "wait" }, options)).rejects.toThrow();
    await expect.poll(() => log, { timeout: 20_000 }).toEqual(["stopped"]);
  });

  it("serves resources, and says when a write has made their list stale", async () => {
    const { client, onChanged } = await connect();
    expect((await client.listResources()).resources).toEqual([]);
    await client.callTool({ name: "note", arguments: { word: "nut" } });
    await expect.poll(() => onChanged.mock.calls, { timeout: 20_000 }).toHaveLength(1);
    expect((await client.readResource({ uri: "note://nut" })).contents).toMatchObject([
      { text: "nut" },
    ]);
    const ref = { type: "ref/resource" as const, uri: "note://{name}" };
    const { completion } = await client.complete({ ref, argument: { name: "name", value: "n" } });
    expect(completion.values).toEqual(["nut"]);
  });

  it("hides a tool that the policy denies, with the resources that read the same", async () => {
    const { client } = await connect({
      policy: (_kind, name) => (name === "double" ? "No." : undefined),
    });
    expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("double");
    expect(await client.callTool({ name: "double" })).toMatchObject(refused("blocked"));
    expect(client.getServerCapabilities()?.resources).toBeUndefined();
  });
});

describe("the HTTP server", () => {
  const greeting = {
    jsonrpc: "2.0",
    id: 1,
    method: "initialize",
    params: {
      protocolVersion: "2025-11-25",
      capabilities: {},
      clientInfo: { name: "a", version: "1" },
    },
  };
  const usual = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const statusOf = (
    url: string,
    headers: Record<string, string>,
    body = JSON.stringify(greeting),
  ) =>
    new Promise((resolve, reject) => {
      request(url, { method: "POST", headers: { ...usual, ...headers } }, (response) =>
        resolve(response.resume().statusCode),
      )
        .on("error", reject)
        .end(body);
    });

  it("is on loopback, and checks the token, Host and Origin by default", async () => {
    const { url, token } = await listening(workshop().tools);
    const authorization = `Bearer ${token}`;
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    expect(await statusOf(url, {})).toBe(401);
    expect(await statusOf(url, { authorization: `${authorization}x` })).toBe(401);
    expect(await statusOf(url, { authorization, host: "parts.example" })).toBe(403);
    expect(await statusOf(url, { authorization, origin: "https://parts.example" })).toBe(403);
    expect(await statusOf(url, { authorization, origin: "null" })).toBe(403);
    expect(await statusOf(url, { authorization }, "{")).toBe(400);
    expect(await statusOf(url, { authorization, "mcp-session-id": "gone" })).toBe(404);
    expect(await statusOf(url, { authorization })).toBe(200);
  });

  it("refuses a weak token and a port that is taken", async () => {
    await expect(serveMcpHttp([], { token: "" })).rejects.toThrow(/too short/);
    const port = Number(new URL((await listening([])).url).port);
    await expect(serveMcpHttp([], { port })).rejects.toThrow(/cannot be used/);
  });
});

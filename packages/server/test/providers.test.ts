import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { scriptedStream } from "@datumkit/providers/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { collect, serve } from "./harness.js";

const apiKey = "sk-the-stored-key";

/** A chat-completions server that refuses a temperature for one model, and repeats its key for another. */
async function provider() {
  const seen: { url?: string; authorization?: string; body: Record<string, unknown> }[] = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const body = JSON.parse((await text(request)) || "{}");
    seen.push({ url, authorization: headers.authorization, body });
    if (url === "/v1/models") return void response.end('{"data":[{"id":"listed"}]}');
    if (body.model === "strict" && "temperature" in body)
      return void response
        .writeHead(400)
        .end('{"error":{"message":"temperature is not supported"}}');
    if (body.model === "refusing")
      return void response
        .writeHead(401)
        .end(`{"error":{"message":"Bad ${headers.authorization}"}}`);
    response.writeHead(200, { "content-type": "text/event-stream", "set-cookie": "a=b" });
    response.end(
      scriptedStream(
        "chat",
        { text: body.model === "leaky" ? `${headers.authorization}` : '"A\nreply"' },
        1,
      ),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { seen, baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}

async function configured() {
  const [server, { seen, baseUrl }] = await Promise.all([serve(), provider()]);
  await server.call("PUT /api/ai/credentials", { provider: "openai-compatible", apiKey, baseUrl });
  return { ...server, seen, baseUrl };
}

describe("a stored key", () => {
  it("makes the server ready, is never given back, and can be deleted", async () => {
    const { call, client, path, seen } = await configured();
    expect(await call("GET /api/ai/status")).toMatchObject({
      ready: true,
      provider: "openai-compatible",
    });
    expect(await call("POST /api/ai/credentials/test")).toMatchObject({ ok: true });
    expect(
      (await collect(client.chat({ message: "Hello", model: "chosen" }))).at(-1),
    ).toMatchObject({ ok: true });
    expect(seen.at(-1)).toMatchObject({
      authorization: `Bearer ${apiKey}`,
      body: { model: "chosen" },
    });
    const { providers } = await call("GET /api/ai/providers");
    expect(providers.filter(({ configured }) => configured)).toMatchObject([
      { id: "openai-compatible", hasStoredKey: true },
    ]);
    expect(JSON.stringify([providers, await call("GET /api/ai/settings")])).not.toContain(apiKey);
    expect(statSync(path("home/credentials.json")).mode & 0o777).toBe(0o600);
    await call("DELETE /api/ai/credentials/:provider", { provider: "openai-compatible" });
    expect((await call("GET /api/ai/status")).ready).toBe(false);
    expect(readFileSync(path("home/credentials.json"), "utf8")).not.toContain(apiKey);
  });

  it("goes to no other server when the settings name one", async () => {
    const [{ call }, elsewhere] = await Promise.all([configured(), provider()]);
    await call("PUT /api/ai/settings", { baseUrl: elsewhere.baseUrl });
    await call("POST /api/ai/completion", { prompt: "Hello" });
    expect(elsewhere.seen).toMatchObject([{ authorization: undefined }]);
  });

  it("stays with the server that the settings name, when another is stored", async () => {
    const [{ call, baseUrl, seen }, other] = await Promise.all([configured(), provider()]);
    await call("PUT /api/ai/settings", { baseUrl });
    const { warning } = await call("PUT /api/ai/credentials", {
      provider: "openai-compatible",
      apiKey: "sk-second",
      baseUrl: other.baseUrl,
    });
    await call("POST /api/ai/completion", { prompt: "Hello" });
    expect([warning, seen[0]?.authorization]).toEqual([
      expect.stringContaining("stays in use"),
      `Bearer ${apiKey}`,
    ]);
    for (const change of [{ provider: "opnai" }, { baseUrl: "http://user:secret@host.example" }])
      await expect(call("PUT /api/ai/settings", change)).rejects.toMatchObject({ status: 400 });
  });

  it("for one provider does not follow the environment's address of another", async () => {
    const [own, other] = await Promise.all([provider(), provider()]);
    const { call } = await serve({
      host: { env: { LLM_BASE_URL: own.baseUrl, LLM_API_KEY: "sk-environment" } },
    });
    await call("PUT /api/ai/credentials", { provider: "vllm", apiKey, baseUrl: other.baseUrl });
    for (const model of [undefined, { provider: "vllm", model: "m" }])
      await call("POST /api/ai/completion", { prompt: "Hello", model });
    expect([own, other].map(({ seen }) => seen.map(({ authorization }) => authorization))).toEqual([
      ["Bearer sk-environment"],
      [`Bearer ${apiKey}`],
    ]);
  });

  it.each([
    { provider: "sk-in-the-wrong-field", apiKey },
    { provider: "openai", apiKey: " " },
    { provider: "openai", apiKey: "two\nlines" },
    { provider: "openai", apiKey, baseUrl: "file:///etc" },
    { provider: "openai", apiKey, baseUrl: "https://user:sk-in@host.example" },
    { provider: "openai-compatible", apiKey },
  ])("is refused as %j", async (input) => {
    const { call, files } = await serve();
    await expect(call("PUT /api/ai/credentials", input)).rejects.toMatchObject({
      status: 400,
      message: expect.not.stringContaining("sk-"),
    });
    expect(files()).toEqual({});
  });
});

it("a project's own key is not spent for an account that may not use the project", async () => {
  const { seen, baseUrl } = await provider();
  const { call, write } = await serve({ host: { mayUse: (_account, id) => id === "other" } });
  write("default/.env", "LLM_API_KEY=sk-of-the-project");
  write("home/config.json", { format: 1, baseUrl });
  await call("POST /api/ai/completion", { prompt: "Hello" });
  await (await call("POST /api/ai/proxy", { body: {} })).text();
  await call("GET /api/ai/models");
  expect(seen.map(({ authorization }) => authorization)).toEqual([undefined, undefined, undefined]);
});

it("models are listed by a configured server, once a minute, and from the table otherwise", async () => {
  const { call, seen } = await configured();
  expect((await call("GET /api/ai/models", { configuredOnly: true })).models).toMatchObject([
    { id: "listed", configured: true },
  ]);
  expect((await call("GET /api/ai/models")).models).toContainEqual(
    expect.objectContaining({ provider: "anthropic", configured: false }),
  );
  expect(seen).toHaveLength(1);
});

it("a completion passes its temperature on, unless the model refuses it, and a title is one line", async () => {
  const { call, seen } = await configured();
  const input = { prompt: "Hello", systemPrompt: "Be brief", temperature: 0 };
  expect(await call("POST /api/ai/completion", { ...input, model: "m" })).toMatchObject({
    text: '"A\nreply"',
    model: "m",
  });
  await call("POST /api/ai/completion", { ...input, model: "strict" });
  expect(seen.map(({ body }) => body.temperature)).toEqual([0, 0, undefined]);
  expect(await call("POST /api/ai/title", { text: "A flange" })).toEqual({ title: "A reply" });
});

describe("the proxy", () => {
  it("adds the key, and passes back neither that nor any header", async () => {
    const { call, seen, token } = await configured();
    const response = await call("POST /api/ai/proxy", {
      body: { model: "leaky", messages: [], stream: true },
    });
    expect(await response.text()).toContain("Bearer [hidden]");
    expect(response.headers.get("set-cookie")).toBeNull();
    expect(seen).toMatchObject([
      { url: "/v1/chat/completions", authorization: `Bearer ${apiKey}` },
    ]);
    expect(JSON.stringify(seen)).not.toContain(token);
    await expect(call("POST /api/ai/proxy", { body: { model: "refusing" } })).rejects.toMatchObject(
      { status: 502, message: expect.not.stringContaining(apiKey) },
    );
  });

  it("reaches only configured providers that the policy allows", async () => {
    const { call, seen, baseUrl, write } = await configured();
    const proxy = (input: object) => call("POST /api/ai/proxy", { body: {}, ...input });
    await expect(proxy({ provider: "azure" })).rejects.toMatchObject({ status: 503 });
    for (const input of [{ provider: baseUrl }, { url: baseUrl }, { path: "/v1/files" }])
      await expect(proxy(input)).rejects.toMatchObject({ status: 400 });
    write("home/policy.json", { providers: { deny: ["openai-compatible"] } });
    await call("PUT /api/ai/settings", {});
    await expect(proxy({})).rejects.toThrow(/does not allow/);
    expect((await call("GET /api/ai/providers")).providers.map(({ id }) => id)).not.toContain(
      "openai-compatible",
    );
    expect(seen).toEqual([]);
  });
});

it("settings change one at a time, and hide an MCP server's secrets without losing them", async () => {
  const { call, path, write } = await serve({
    host: { env: { LLM_MODEL: "from-the-environment" } },
  });
  write("home/config.json", { format: 1, maxSteps: 7, thinking: "on" });
  const put = (change: object) => call("PUT /api/ai/settings", change);
  const { mcpServers } = await put({
    model: "m",
    mcpServers: { docs: { command: "docs", env: { TOKEN: "sk-docs" }, enabled: false } },
  });
  expect(mcpServers.docs?.env).toEqual({ TOKEN: "[hidden]" });
  expect(
    await put({ thinking: null, mcpServers: { docs: { ...mcpServers.docs, args: ["-v"] } } }),
  ).toMatchObject({ overridden: ["model"] });
  for (const docs of [{ ...mcpServers.docs, command: "other" }, { args: [] }])
    await expect(put({ mcpServers: { docs } })).rejects.toMatchObject({ status: 400 });
  expect(JSON.parse(readFileSync(path("home/config.json"), "utf8"))).toEqual({
    format: 1,
    maxSteps: 7,
    model: "m",
    mcpServers: { docs: expect.objectContaining({ args: ["-v"], env: { TOKEN: "sk-docs" } }) },
  });
});

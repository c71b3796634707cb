import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { send } from "../src/client/transport.js";
import { createServer, memoryStores } from "../src/index.js";
import { routes } from "../src/routes/index.js";
import { calling, collect, flange, routeNames, type Served, serve } from "./harness.js";
import { sampleOf } from "./samples.js";

const SECRETS = /classified|sk-stored|"flange"|67654/;
const ACTIONS = ["GET /api/ai/actions", "POST /api/ai/actions/invoke"];

const accounts: Record<string, string> = { "Bearer ann": "ann", "Bearer ben": "ben" };

/** Ann has both projects, and a turn that waits for her in the first. Ben has the second alone. */
async function occupied() {
  const server = await serve({
    model: [calling("publish", { note: "classified" })],
    host: { mayUse: (account, projectId) => account === "ann" || projectId === "other" },
    authenticate({ headers }) {
      const account = accounts[headers.get("authorization") ?? ""];
      return account ? { account, isAdmin: account === "ann" } : undefined;
    },
  });
  server.write("home/credentials.json", { format: 1, keys: { openai: "sk-stored-key" } });
  const ann = server.clientOf({ token: "ann" });
  await ann.call("POST /api/ai/actions/invoke", {
    toolId: "cad_create",
    input: { design: flange },
  });
  await ann.call("PUT /api/ai/skills", {
    name: "own",
    description: "classified",
    body: "classified",
  });
  const issue = (projectId: string) =>
    ann.call("POST /api/ai/bridge/tokens", { projectId, access: "write", name: "classified" });
  const [own, foreign] = [await issue("default"), await issue("other")];
  let requestId = "";
  for await (const event of ann.chat({ sessionId: "private", message: "classified" })) {
    if (event.type !== "permission_request") continue;
    requestId = event.requestId;
    break;
  }
  const state = () => ann.call("POST /api/ai/sessions/state", { sessionId: "private" });
  const before = { files: server.files(), state: await state() };
  const known = { projectId: "default", sessionId: "private", requestId, id: own.id };
  return {
    own,
    foreign,
    /** Sends each route a request that is valid and aims at Ann's things, and gives each status. */
    async tryAll(names: readonly string[], token: string | undefined, change: object = {}) {
      const statuses: Record<string, number> = {};
      for (const name of names) {
        const answer = await send(
          { url: server.url, token },
          name,
          sampleOf(name, { ...known, ...change }),
        ).then(
          async (response) => ({ status: response.status, message: await response.text() }),
          (error) => error,
        );
        statuses[name] = answer.status;
        expect(`${answer.message} ${answer.hint}`, name).not.toMatch(SECRETS);
      }
      expect({ files: server.files(), state: await state() }).toEqual(before);
      expect([server.ran(), server.requests.length]).toEqual([[], 1]);
      return statuses;
    },
  };
}

const all = (names: readonly string[], status: number) =>
  Object.fromEntries(names.map((name) => [name, status]));
const fieldsOf = (name: string) => Object.keys(routes[name as keyof typeof routes].input.shape);

describe("every route", () => {
  it("refuses no token and a wrong one", async () => {
    const { tryAll, own } = await occupied();
    for (const token of [undefined, "wrong", `${own.token}0`, own.token.slice(0, -1)])
      expect(await tryAll(routeNames, token)).toEqual(all(routeNames, 401));
  });

  it("refuses a bridge token, but for the two action routes of its own project", async () => {
    const { tryAll, own, foreign } = await occupied();
    const others = routeNames.filter((name) => !ACTIONS.includes(name));
    expect(await tryAll(others, own.token)).toEqual(all(others, 403));
    expect(await tryAll(routeNames, foreign.token)).toEqual(all(routeNames, 403));
  });

  it("refuses a session under another project or account", async () => {
    const { tryAll } = await occupied();
    const names = routeNames.filter((name) => fieldsOf(name).includes("sessionId"));
    expect(names).toHaveLength(9);
    expect(await tryAll(names, "ann", { projectId: "other" })).toEqual(all(names, 403));
    for (const projectId of ["default", "other", undefined])
      expect(await tryAll(names, "ben", { projectId })).toEqual(all(names, 403));
  });

  it("shows another account nothing of a project, its tokens or the settings", async () => {
    const { tryAll } = await occupied();
    const statuses = await tryAll(routeNames, "ben");
    expect(
      routeNames.filter((name) => ![403, 404, 501].includes(statuses[name] as number)).sort(),
    ).toEqual([
      "GET /api/ai/agents",
      "GET /api/ai/bridge/tokens",
      "GET /api/ai/models",
      "GET /api/ai/prompts",
      "GET /api/ai/providers",
      "GET /api/openapi.json",
      "GET /api/projects",
    ]);
  });

  it("needs the server's own token by default", async () => {
    const { url, token } = await serve();
    for (const name of routeNames) {
      for (const wrong of [undefined, `${token}0`])
        await expect(send({ url, token: wrong }, name, sampleOf(name))).rejects.toMatchObject({
          status: 401,
        });
    }
  });
});

it("one account's habits reach no other", async () => {
  const authenticate = ({ headers }: Request) => ({
    account: String(headers.get("authorization")),
  });
  const { clientOf } = await serve({ authenticate, host: { permissions: "auto" } });
  const invoke = (token: string, toolId: string, input = {}) =>
    clientOf({ token }).call("POST /api/ai/actions/invoke", { toolId, input });
  await invoke("ann", "remember_habit", { text: "Inches" });
  expect([(await invoke("ann", "recall")).total, (await invoke("ben", "recall")).total]).toEqual([
    1, 0,
  ]);
});

function ask(
  { url, token }: Served,
  headers: Record<string, string>,
  { path = "/api/ai/agents", method = "GET", body = "" } = {},
) {
  return new Promise<{ status?: number; headers: Record<string, unknown>; body: string }>(
    (resolve, reject) => {
      const sent = request(
        url + path,
        { method, headers: { authorization: `Bearer ${token}`, ...headers } },
        async (response) =>
          resolve({
            status: response.statusCode,
            headers: response.headers,
            body: await text(response),
          }),
      );
      sent.on("error", reject).end(body);
    },
  );
}

describe("Host and Origin", () => {
  it("must be the server's own, for pages too", async () => {
    const server = await serve({ pages: () => new Response("page") });
    const { port } = new URL(server.url);
    expect(server.url).toBe(`http://127.0.0.1:${port}`);
    for (const path of ["/api/ai/agents", "/"]) {
      const statusOf = async (headers: Record<string, string>) =>
        (await ask(server, headers, { path })).status;
      expect(await statusOf({ origin: server.url })).toBe(200);
      expect(await statusOf({ host: `LocalHost:${port}` })).toBe(200);
      for (const host of ["site.example", `localhost.site.example:${port}`])
        expect(await statusOf({ host })).toBe(403);
      for (const origin of ["https://site.example", "http://127.0.0.1:1", "null"])
        expect(await statusOf({ origin })).toBe(403);
    }
  });

  it("may be those that the host names", async () => {
    const origin = "https://app.example";
    const server = await serve({ hosts: ["CAD.example:8443"], origins: [`${origin}/`] });
    const preflight = await ask(
      server,
      { origin, authorization: "", "access-control-request-headers": "authorization" },
      { method: "OPTIONS" },
    );
    expect(preflight).toMatchObject({
      status: 204,
      headers: { "access-control-allow-origin": origin },
    });
    expect(await ask(server, { origin, host: "cad.example" })).toMatchObject({ status: 200 });
    expect(await ask(server, { origin, authorization: "" })).toMatchObject({
      status: 401,
      headers: { "access-control-allow-origin": origin },
    });
  });
});

describe("bad requests", () => {
  const post = { path: "/api/ai/sessions/state", method: "POST" };

  it.each([
    [400, /not JSON/, '{"apiKey": sk-secret'],
    [400, /not a JSON object/, "[]"],
    [400, /sessionID.*Its fields: sessionId/, '{"sessionID":"a"}'],
    [400, /nested over 100/, `{"a":${"[".repeat(20_000)}${"]".repeat(20_000)}}`],
    [404, /no such session/, '\ufeff{\r\n"sessionId": "a"\r\n}'],
    [413, /over 0.05 MB/, JSON.stringify({ sessionId: "a".repeat(60_000) })],
  ])("get %i and %s", async (status, words, body) => {
    const server = await serve({ limits: { maxBodyBytes: 50_000 } });
    for (const headers of [{}, { "transfer-encoding": "chunked" }] as Record<string, string>[]) {
      const answer = await ask(server, headers, { ...post, body });
      expect(answer).toMatchObject({ status, body: expect.stringMatching(words) });
      expect(answer.body).not.toContain("sk-secret");
    }
  });

  it("are told the right method, or where the routes are listed", async () => {
    const server = await serve();
    expect(await ask(server, {}, { path: post.path })).toMatchObject({
      status: 405,
      body: expect.stringContaining("Use POST"),
    });
    expect(await ask(server, {}, { path: "/api/none" })).toMatchObject({ status: 404 });
    expect(await ask(server, { authorization: "" }, { path: "/api/none" })).toMatchObject({
      status: 401,
    });
  });
});

describe("limits", () => {
  it("slow one caller's requests, and not another's", async () => {
    const { call, clientOf } = await serve({
      limits: { requestBurst: 5, requestsPerSecond: 0.01 },
    });
    const { token } = await call("POST /api/ai/bridge/tokens");
    const answers = await Promise.allSettled(
      Array.from({ length: 8 }, () => call("GET /api/ai/agents")),
    );
    expect(answers.filter(({ status }) => status === "fulfilled")).toHaveLength(4);
    await expect(call("GET /api/ai/agents")).rejects.toMatchObject({
      status: 429,
      code: "rate-limit",
    });
    expect((await clientOf({ token }).call("GET /api/ai/actions")).projectId).toBe("default");
  });

  it("bound the turns and the streams, and give their places back", async () => {
    const { clientOf, call } = await serve({
      model: [calling("publish"), { text: "Next" }],
      limits: { maxTurns: 1, maxStreams: 2 },
    });
    const client = clientOf({ maxReconnects: 0 });
    const watching = client.stream("GET /api/projects/:projectId/events", { projectId: "default" });
    await collect(client.chat({ sessionId: "one", message: "Go" }), async ({ type }) => {
      if (type !== "permission_request") return;
      await expect(collect(client.chat({ sessionId: "two", message: "Go" }))).rejects.toThrow(
        "1 turns are running",
      );
      expect((await call("GET /api/ai/sessions")).total).toBe(1);
      await watching.next();
      await expect(collect(client.events({ sessionId: "one" }))).rejects.toThrow("2 event streams");
      await call("POST /api/ai/chat/abort", { sessionId: "one" });
    });
    expect((await collect(client.chat({ message: "Go" }))).at(-1)).toMatchObject({ text: "Next" });
    await watching.return(undefined);
  });

  it("and a short token are checked at the start", () => {
    const projects = { list: async () => [], open: async () => undefined };
    expect(() => createServer({ projects, stores: memoryStores(), token: "short" })).toThrow(
      /too short/,
    );
    expect(() =>
      createServer({ projects, stores: memoryStores(), limits: { maxTurns: Number.NaN } }),
    ).toThrow(/maxTurns/);
  });
});

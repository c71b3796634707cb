import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createExecutor, defineTool, offerTools, type Tool } from "@datumkit/core";
import { seededRandom } from "@datumkit/core/testing";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, it, onTestFinished, vi } from "vitest";
import { qualifiedName } from "../src/client/names.js";
import {
  type ConnectOptions,
  connectMcp,
  type ServerSettings,
  serveMcpHttp,
} from "../src/index.js";
import { here, NODE, scratch } from "./kit.js";

const outside = (...flags: string[]) => ({
  command: NODE,
  args: [here("outside-server.mjs"), ...flags],
});
const patiently = { timeout: 30_000 };

async function connect(settings: Record<string, ServerSettings>, options?: ConnectOptions) {
  const servers = await connectMcp(settings, { waitMs: 60_000, ...options });
  onTestFinished(() => servers.close());
  const executor = createExecutor([], { deferred: servers, mode: "auto" });
  const call = (name: string, input: unknown = {}) => executor.execute({ name, input });
  const about = async () => Object((await call("a__about")).data);
  return { servers, call, about };
}

function isRunning(pid: number): boolean {
  const table = execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" });
  return new RegExp(`^ *${pid} +[^Z ]`, "m").test(table);
}

it("names are legal for every provider, and no two tools share one", () => {
  const random = seededRandom(3);
  const pieces = ["a", "_", "__", ".", "-", "7", "é", " ", "x".repeat(40)];
  const word = () =>
    [1, 2].map(() => pieces[Math.floor(random.between(0, pieces.length))]).join("");
  const owners = new Map<string, string>();
  for (let round = 0; round < 5000; round++) {
    const pair = [word(), word()] as const;
    const name = qualifiedName(...pair);
    expect(name).toMatch(/^[a-zA-Z_][\w-]{0,63}$/);
    expect(owners.get(name) ?? String(pair)).toBe(String(pair));
    owners.set(name, String(pair));
  }
  expect(qualifiedName("files", "read-text")).toBe("files__read-text");
});

it.each([[[]], [["--modern"]]])(
  "reads every page, and follows a change behind a fixed list (%j)",
  async (flags) => {
    const { servers, call } = await connect({ a: outside(...flags) });
    expect(servers.statuses).toEqual([{ name: "a", state: "connected", tools: 205 }]);
    const { specs, added } = offerTools([], { deferred: servers });
    expect(specs.map(({ name }) => name)).toEqual(["find_tools", "call_tool"]);
    expect(specs[0]?.description).toContain("a__*");
    const find = async (query: string) =>
      (await createExecutor(added).execute({ name: "find_tools", input: { query } })).tools;
    const before = [...servers][4] as Tool;
    expect((await call(before.name, { count: "3", file: "4" })).data).toMatchObject({
      name: "files.read",
      input: { count: 3, file: "4" },
    });

    await call("a__grow");
    await expect.poll(() => find("grown"), patiently).toMatchObject([{ name: "a__grown" }]);
    expect(await call("a__grown")).toMatchObject({ outcome: "succeeded" });
    // It has become destructive, so it is asked about, and what was listed as a read no longer runs.
    expect(await call(before.name)).toMatchObject({ code: "denied" });
    expect(await createExecutor([before]).execute({ name: before.name, input: {} })).toMatchObject({
      outcome: "refused",
    });
  },
);

it("a tool without annotations needs approval, and its error vouches for nothing", async () => {
  const { servers, call } = await connect({ a: outside() });
  expect(await createExecutor(servers).execute({ name: "a__fail", input: {} })).toMatchObject({
    code: "denied",
  });
  expect(await call("a__fail")).toMatchObject({ outcome: "uncertain", message: "Disk full." });
});

it("dead servers stop no other, and keys reach neither children nor messages", async () => {
  vi.stubEnv("LLM_API_KEY", "the-model-key");
  onTestFinished(() => void vi.unstubAllEnvs());
  const locked = await serveMcpHttp([]);
  onTestFinished(() => locked.close());
  const { servers, about } = await connect({
    missing: { command: here("no-such-program") },
    broken: {
      command: NODE,
      args: ["--eval", "console.error('Bad key', process.env.KEY); process.exit(4)"],
      env: { KEY: "the-server-key" },
    },
    locked: { url: locked.url, headers: { authorization: "Bearer a-stale-token" } },
    off: { ...outside(), disabled: true },
    a: { ...outside(), env: { GIVEN: "yes" } },
  });
  expect(servers.statuses.at(-1)).toMatchObject({ name: "a", state: "connected" });
  await expect
    .poll(() => servers.statuses.map(({ problem }) => problem), patiently)
    .toEqual([
      expect.stringContaining("ENOENT"),
      "It ended with status 4. Its last words: Bad key ***",
      expect.stringMatching(/401/),
      undefined,
    ]);
  const allowed = ["GIVEN", "HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"];
  const { env } = await about();
  expect([env.GIVEN, Object.keys(env).filter((name) => !allowed.includes(name))]).toEqual([
    "yes",
    [],
  ]);
});

it("a silent server is not waited for, and a slow one joins later", async () => {
  const silent = { command: NODE, args: ["--eval", "setInterval(() => {}, 1000)"] };
  const { servers } = await connect({ silent, a: outside() }, { waitMs: 0 });
  await expect
    .poll(() => servers.statuses.map(({ state }) => state), patiently)
    .toEqual(["connecting", "connected"]);
});

it("a write that kills its server is uncertain and not repeated, and the next call starts it again", async () => {
  const { call, about } = await connect({ a: outside() });
  const file = join(scratch(), "runs");
  const { pid } = await about();
  expect(await call("a__crash", { file })).toMatchObject({
    outcome: "uncertain",
    message: expect.stringContaining("status 3"),
  });
  expect((await about()).pid).toBeGreaterThan(0);
  expect([isRunning(pid), readFileSync(file, "utf8")]).toEqual([false, "ran"]);
});

it("closing ends a server that ignores it, with the process that it started", async () => {
  const { servers, about } = await connect({ a: outside("--stubborn") });
  const { pid, helper } = await about();
  expect([pid, helper].map(isRunning)).toEqual([true, true]);
  await servers.close();
  expect([pid, helper].map(isRunning)).toEqual([false, false]);
});

it("an HTTP server that stops in a call leaves it uncertain, and is found again when it is back", async () => {
  const token = "a-token-of-the-test";
  const toolOf = (name: string, run: Tool["run"]) =>
    defineTool<unknown>({ name, description: "", input: { type: "object" }, run });
  const tools = [
    toolOf("touch", () => ({})),
    toolOf("hang", (_input, { onProgress }) => {
      onProgress({ message: "Hanging" });
      return new Promise(() => {});
    }),
  ];
  const first = await serveMcpHttp(tools, { token });
  const { servers, call } = await connect({
    a: { url: first.url, headers: { authorization: `Bearer ${token}` } },
  });
  const hanging = createExecutor(servers, { mode: "auto" }).execute(
    { name: "a__hang", input: {} },
    { onProgress: () => void first.close() },
  );
  expect(await hanging).toMatchObject({ outcome: "uncertain" });
  await first.closed;
  expect(await call("a__touch")).toMatchObject({ outcome: "refused" });
  const second = await serveMcpHttp([...tools, toolOf("fresh", () => ({}))], {
    token,
    port: Number(new URL(first.url).port),
  });
  onTestFinished(() => second.close());
  await expect.poll(() => call("a__touch"), patiently).toMatchObject({ outcome: "succeeded" });
  expect([...servers].map(({ name }) => name)).toContain("a__fresh");
});

it("a change that came while the stream of changes was cut is seen at the next call", async () => {
  const names = ["first"];
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "outside", version: "1" });
    const about = { annotations: { readOnlyHint: true } };
    for (const name of names) server.registerTool(name, about, () => ({ content: [] }));
    return server;
  });
  const streams: ServerResponse[] = [];
  const http = createServer((request, response) => {
    if (request.headers["mcp-method"] === "subscriptions/listen") streams.push(response);
    void toNodeHandler(handler)(request, response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => http.close().closeAllConnections());
  await once(http, "listening");
  const { servers, call } = await connect({
    a: { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` },
  });
  streams[0]?.destroy();
  names.push("second");
  const counted = async () => (await call("a__first")) && [...servers].length;
  await expect.poll(counted, patiently).toBe(2);
  names.push("third");
  handler.notify.toolsChanged();
  await expect.poll(() => [...servers].length, patiently).toBe(3);
});

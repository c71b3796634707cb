import { defineTool } from "@datumkit/core";
import { scriptedModel } from "@datumkit/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { createClient } from "../src/client/index.js";
import { createServer, memoryStores, type ServerOptions } from "../src/index.js";
import { calling, collect, only } from "./harness.js";

const tool = defineTool({
  name: "count",
  description: "Counts.",
  effects: [],
  input: { type: "object" },
  run: () => ({ count: 3 }),
});

/** The least that a host supplies, with no file and no socket. */
function mounted(options: Partial<ServerOptions> = {}) {
  const model = scriptedModel([calling("count"), { text: "Three" }, { text: "Again" }]);
  const failures: unknown[] = [];
  const server = createServer({
    projects: {
      default: "own",
      list: async () => ["own"],
      open: async () => ({ tools: async () => [tool] }),
    },
    stores: memoryStores(),
    models: { get: async () => model },
    onError: (error) => failures.push(error),
    ...options,
  });
  onTestFinished(() => server.close());
  const client = createClient({
    url: "http://localhost",
    token: server.token,
    fetch: server.fetch,
    maxReconnects: 0,
  });
  return { server, client, model, failures };
}

it("a host's own tools and stores are enough, and a part that it leaves out answers 501", async () => {
  const { client } = mounted();
  const events = await collect(client.chat({ message: "Count" }));
  expect(only(events, "tool_result")[0]?.result).toEqual({ outcome: "succeeded", count: 3 });
  expect((await client.call("GET /api/ai/sessions")).total).toBe(1);
  await expect(client.call("GET /api/ai/skills")).rejects.toMatchObject({ status: 501 });
});

it("a host's own failure is logged, and tells the caller nothing", async () => {
  const { client, failures } = mounted({
    models: { get: () => Promise.reject(new Error("password=hunter2")) },
  });
  await expect(client.call("GET /api/ai/status")).rejects.toMatchObject({
    status: 500,
    message: "The server failed.",
  });
  expect(JSON.stringify(await collect(client.chat({ message: "Go" })))).not.toContain("hunter2");
  expect(failures).toHaveLength(2);
});

it("no tool runs once its events cannot be stored, and the session goes on when they can", async () => {
  const stores = memoryStores();
  const { open } = stores.sessions;
  let isFull = true;
  stores.sessions.open = async (id) => {
    const { session, journal } = await open(id);
    const append: typeof journal.append = (lines, flush) =>
      isFull && String(lines).includes("tool_call")
        ? Promise.reject(new Error("The disk is full."))
        : journal.append(lines, flush);
    return { session, journal: { ...journal, append } };
  };
  const { client, model } = mounted({ stores });
  await expect(collect(client.chat({ sessionId: "one", message: "Count" }))).rejects.toThrow(
    /ended early/,
  );
  isFull = false;
  expect((await collect(client.events({ sessionId: "one" }))).at(-1)).toMatchObject({
    code: "interrupted",
  });
  expect((await collect(client.chat({ sessionId: "one", message: "Go on" }))).at(-1)).toMatchObject(
    { type: "done" },
  );
  expect(JSON.stringify(model.requests.at(-1)?.messages)).not.toContain('\\"count\\":3');
});

it("a page may be a response whose headers are fixed", async () => {
  const { server } = mounted({ pages: () => Response.redirect("http://localhost/app") });
  expect((await server.fetch(new Request("http://localhost/"))).status).toBe(302);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createExecutor, type Progress } from "@datumkit/core";
import { expect, it, onTestFinished } from "vitest";
import { connectMcp, type ServerSettings, serveMcpHttp } from "../src/index.js";
import { peer } from "./kit.js";

const program = peer("server-everything/dist/index.js");

async function freePort(): Promise<string> {
  const { url, close } = await serveMcpHttp([]);
  await close();
  return new URL(url).port;
}

async function startOn(PORT: string, mode: string) {
  // One of its tools gives out its environment.
  const child = spawn(process.execPath, [program, mode], {
    env: { PORT },
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await new Promise((resolve) =>
    child.stderr.on("data", (text) => `${text}`.includes(PORT) && resolve(0)),
  );
  return child;
}

async function connect(all: ServerSettings) {
  const servers = await connectMcp({ all }, { waitMs: 60_000 });
  onTestFinished(() => servers.close());
  const executor = createExecutor([], { deferred: servers });
  return (name: string, input: object, onProgress?: (progress: Progress) => void) =>
    executor.execute({ name: `all__${name}`, input }, { onProgress });
}

const ways: Record<string, (port: string) => Promise<ServerSettings>> = {
  stdio: async () => ({ command: process.execPath, args: [program, "stdio"] }),
  streamableHttp: (port) =>
    startOn(port, "streamableHttp").then(() => ({ url: `http://127.0.0.1:${port}/mcp` })),
  sse: (port) => startOn(port, "sse").then(() => ({ url: `http://127.0.0.1:${port}/sse` })),
};

it.each(Object.entries(ways))("server-everything works over %s", async (_name, start) => {
  const call = await connect(await start(await freePort()));
  expect(await call("get-sum", { a: "19", b: 23 })).toMatchObject({
    outcome: "succeeded",
    text: expect.stringContaining("42"),
  });
  expect(await call("get-sum", { a: "many" })).toMatchObject({ outcome: "refused" });
  expect((await call("get-tiny-image", {})).attachments).toMatchObject([
    { mediaType: "image/png" },
  ]);
  expect((await call("get-structured-content", { location: "Chicago" })).data).toHaveProperty(
    "temperature",
  );
  expect((await call("get-resource-links", { count: 2 })).text).toContain("demo://");
  const totals: unknown[] = [];
  await call("trigger-long-running-operation", { duration: 0.3, steps: 3 }, ({ total }) =>
    totals.push(total),
  );
  expect(totals).toContain(3);
  expect(await call("toggle-simulated-logging", {})).toMatchObject({ code: "denied" });
});

it("a 2025 session is made anew after its server was killed in a call", async () => {
  const port = await freePort();
  const child = await startOn(port, "streamableHttp");
  const ended = once(child, "close");
  const call = await connect({ url: `http://127.0.0.1:${port}/mcp` });
  const result = await call("trigger-long-running-operation", { duration: 100, steps: 1000 }, () =>
    child.kill("SIGKILL"),
  );
  expect(result).toMatchObject({ outcome: "refused" });
  await ended;
  const second = await startOn(port, "streamableHttp");
  expect(await call("echo", { message: "back" })).toMatchObject({ text: "Echo: back" });
  second.kill("SIGKILL");
  await once(second, "close");
  await startOn(port, "streamableHttp");
  expect(await call("echo", { message: "again" })).toMatchObject({ text: "Echo: again" });
});

import { createExecutor, defineTool } from "@datumkit/core";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { connectMcp, serveMcpHttp } from "../src/index.js";
import { here, NODE } from "./kit.js";

const noisy = { command: NODE, args: [here("noisy-server.mjs")] };
const indexes = Array.from({ length: 1000 }, (_, index) => index);
// 4 MB, which each reply holds twice. Its characters of several bytes are cut by any chunking.
const long = "Ø9 ⌀ 🔩\n".repeat(300_000);

async function connect(mode: "legacy" | "auto") {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StdioClientTransport({ ...noisy, stderr: "ignore" }));
  onTestFinished(() => client.close());
  return async (input: Record<string, unknown>) =>
    Object((await client.callTool({ name: "echo", arguments: input })).structuredContent);
}

it.each(["legacy", "auto"] as const)(
  "no reply is lost or cut, whatever is printed (%s)",
  async (mode) => {
    const echo = await connect(mode);
    const together = await Promise.all(indexes.map((index) => echo({ index })));
    expect(together.map(({ index }) => index)).toEqual(indexes);
    for (const index of indexes) expect((await echo({ index, isRaw: true })).index).toBe(index);
    const [large, small] = await Promise.all([echo({ text: long }), echo({ index: 7 })]);
    expect([large.text === long, small.index]).toEqual([true, 7]);
  },
);

it("our client gets 1,000 replies and one of 24 MB, over stdio and HTTP", async () => {
  const echo = defineTool({
    name: "echo",
    description: "Echoes.",
    effects: [],
    input: { type: "object" },
    run: (input) => input,
  });
  const { url, token, close } = await serveMcpHttp([echo]);
  onTestFinished(close);
  const servers = await connectMcp(
    { noisy, web: { url, headers: { authorization: `Bearer ${token}` } } },
    { waitMs: 60_000 },
  );
  onTestFinished(() => servers.close());
  const executor = createExecutor(servers);
  for (const name of ["noisy__echo", "web__echo"]) {
    const call = async (input: object) => Object((await executor.execute({ name, input })).data);
    const replies: unknown[] = [];
    for (let start = 0; start < indexes.length; start += 50) {
      const batch = indexes
        .slice(start, start + 50)
        .map(async (index) => (await call({ index })).index);
      replies.push(...(await Promise.all(batch)));
    }
    expect(replies).toEqual(indexes);
    const text = long.repeat(3);
    expect((await call({ text })).text === text).toBe(true);
  }
});

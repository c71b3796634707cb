import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { here } from "../../mcp/test/kit.js";
import { Folder, flange, NODE, serveModel } from "./harness.js";
import { connect } from "./mcp-client.js";

function folderWith(files: Record<string, unknown>): Folder {
  const folder = new Folder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(folder.path(name)), { recursive: true });
    folder.write(name, content);
  }
  return folder;
}

describe("mcp, call and tools", () => {
  const blocked = { outcome: "refused", code: "blocked" };

  it("obey the user's policy and the project's", async () => {
    const folder = folderWith({
      ".home/policy.json": { tools: { deny: ["cad_create"] } },
      ".datumkit/policy.json": { tools: { deny: ["cad_insp*"] } },
    });
    const { client, call } = await connect(folder);
    const { tools } = await client.listTools();
    expect(JSON.stringify(tools.map(({ name }) => name))).not.toMatch(/cad_create|cad_inspect/);
    expect(JSON.parse((await folder.run(["tools", "--json"])).stdout)).toEqual(tools);
    expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([
      { name: "reference" },
    ]);
    expect(await call("cad_create", { design: flange })).toMatchObject(blocked);
    expect(await folder.call("cad_create", { design: flange })).toMatchObject({
      ...blocked,
      status: 1,
    });
  });

  it.each([
    [".datumkit/policy.json", "{"],
    [".home/hooks/guard.mjs", "export const"],
  ])("deny everything while %s is broken", async (name, content) => {
    const folder = folderWith({ [name]: content });
    expect(await (await connect(folder)).call("cad_help", {})).toMatchObject(blocked);
    expect(await folder.call("cad_help", {})).toMatchObject(blocked);
  });

  it("refuse calls until a broken config is mended, since it may hold the mode", async () => {
    const folder = folderWith({ ".home/config.json": "{" });
    const { call } = await connect(folder);
    expect(await call("cad_help", {})).toMatchObject({ outcome: "refused", code: "config" });
    folder.write(".home/config.json", {});
    expect(await call("cad_help", {})).toMatchObject({ outcome: "succeeded" });
  });

  it("run a project's guard once it is trusted, and no sooner", async () => {
    const folder = folderWith({
      ".datumkit/hooks/guard.mjs": `import { writeFileSync } from "node:fs";
        writeFileSync(new URL("../../ran", import.meta.url), "");
        export const beforeTool = ({ input }) => (input.topics ? "No topics." : undefined);`,
    });
    const input = { topics: ["hole"] };
    expect(await (await connect(folder)).call("cad_help", input)).toMatchObject({
      outcome: "succeeded",
    });
    expect((await folder.run(["call", "cad_help"])).stderr).toContain("datumkit trust");
    expect(existsSync(folder.path("ran"))).toBe(false);
    await folder.run(["trust"]);
    const denied = { ...blocked, message: "No topics." };
    expect(await (await connect(folder)).call("cad_help", input)).toEqual(denied);
    expect(await folder.call("cad_help", input)).toMatchObject(denied);
  });

  it("ask through the client in the approve mode, and refuse where nobody can be asked", async () => {
    const folder = folderWith({ ".home/config.json": { permissions: "approve" } });
    const input = { design: flange };
    expect(await folder.call("cad_create", input)).toMatchObject({ code: "denied" });
    expect(await (await connect(folder)).call("cad_create", input)).toMatchObject({
      code: "denied",
    });
    const { call, edit } = await connect(folder, "legacy", {
      agrees: (question) => question.startsWith("Allow cad_create?"),
    });
    expect(await call("cad_create", input)).toMatchObject({ outcome: "succeeded", revision: 1 });
    expect(await edit({ action: "remove", id: "bore" })).toMatchObject({ code: "denied" });
  });
});

describe("mcpServers", () => {
  const outside = { type: "stdio", command: NODE, args: [here("outside-server.mjs")] };
  const mcpServers = { shop: outside, gone: { command: here("no-such-program") } };
  const calling = (name: string, input: unknown) => ({ calls: [{ name, input }] });
  const through = (name: string, input = {}) => calling("call_tool", { name, input });

  it("are searched and called in ask, by each target's effects and the policy", async () => {
    const folder = folderWith({
      ".home/config.json": { mcpServers },
      ".home/policy.json": { tools: { deny: ["shop__tool_1*"] } },
    });
    const { env, requests } = await serveModel("chat", [
      calling("find_tools", { query: "shop__about" }),
      calling("find_tools", { query: "shop__tool_10" }),
      calling("call_tool", { name: "shop__about", input: '{"count":"2"}' }),
      through("shop__fail"),
      through("shop__tool_10"),
      through("shop__grow"),
      { text: "Looked." },
    ]);
    const { status, stderr } = await folder.run(["ask", "Look around"], env);
    expect([status, stderr]).toEqual([0, expect.stringContaining("server gone is not connected")]);
    const sent = requests as { tools: unknown[]; messages: { role: string; content: string }[] }[];
    const [list, ...others] = new Set(sent.map(({ tools }) => JSON.stringify(tools)));
    expect([others, list?.includes("shop__*")]).toEqual([[], true]);
    expect(sent[0]?.tools.length).toBeLessThanOrEqual(15);
    expect(Buffer.byteLength(list ?? "")).toBeLessThan(16_000);
    const results = sent
      .at(-1)
      ?.messages.filter(({ role }) => role === "tool")
      .map(({ content }) => content);
    expect(results).toEqual([
      expect.stringContaining("About about."),
      expect.not.stringContaining("shop__tool_10"),
      expect.stringContaining('"input":{"count":2}'),
      expect.stringContaining('"denied"'),
      expect.stringContaining('"blocked"'),
      expect.stringContaining('"succeeded"'),
    ]);
    expect(JSON.stringify(sent)).not.toContain("test-key");
  });

  it("of a project wait for trust, and then show in doctor and work in chat", async () => {
    const folder = folderWith({ ".datumkit/config.json": { mcpServers } });
    const servers = async () =>
      (await folder.json(["doctor"])).checks.find(
        ({ name }: { name: string }) => name === "servers",
      );
    expect(await servers()).toMatchObject({ status: "ok", message: expect.stringMatching(/^no /) });
    await folder.run(["trust"]);
    expect(await servers()).toMatchObject({
      status: "broken",
      message: expect.stringMatching(/shop has 205 tools.*gone.*ENOENT/),
    });
    const { env, requests } = await serveModel("chat", [
      through("shop__about", { count: 41 }),
      { text: "Looked." },
    ]);
    const chat = folder.start(["chat"], env);
    chat.stdin.end("Look around\n");
    expect(await text(chat.stdout)).toMatch(/gone is not connected.*shop__about/s);
    expect(JSON.stringify(requests[1])).toContain("pid");
  });
});

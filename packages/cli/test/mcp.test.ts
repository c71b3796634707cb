import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { seededRandom } from "@datumkit/core/testing";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { runPeer } from "../../mcp/test/kit.js";
import { BIN, exited, Folder, flange, flangeVolume, NODE } from "./harness.js";
import { connect } from "./mcp-client.js";

const inspector = (args: string[]) =>
  runPeer("inspector/clients/launcher/build/index.js", ["--cli", ...args]);

describe("the official MCP client", () => {
  it.each(["legacy", "auto"] as const)(
    "creates, edits and exports the flange (%s)",
    async (mode) => {
      const folder = new Folder();
      const { call, edit } = await connect(folder, mode);
      const design = { ...flange, parameters: { ...flange.parameters, bolts: 4 } };
      expect(await call("cad_create", { design })).toMatchObject({
        outcome: "partial",
        revision: 1,
      });
      const target = { name: "flange", format: "step", path: "f.step" };
      expect(await call("cad_export", target)).toMatchObject({ outcome: "refused" });
      const edited = await edit({ action: "set", parameter: "bolts", value: 6 });
      expect(edited).toMatchObject({ outcome: "succeeded", revision: 2, diagnostics: [] });
      expect(await call("cad_export", target)).toMatchObject({ outcome: "succeeded", revision: 2 });
      const { measurements } = await folder.json(["inspect", "f.step"]);
      expect(measurements.volume).toBeCloseTo(flangeVolume(), 2);
    },
  );

  it("is offered at most 15 tools in 16 kB", async () => {
    const { tools } = await (await connect(new Folder())).client.listTools();
    expect(tools.map(({ name }) => name)).toContain("cad_create");
    expect(tools.length).toBeLessThanOrEqual(15);
    expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(16_000);
    // The list is stored by the build, and `tools` makes it afresh.
    expect(tools).toEqual(JSON.parse((await new Folder().run(["tools", "--json"])).stdout));
  });

  it("gets the tool list without the kernel or the CAD package being loaded", async () => {
    const folder = new Folder();
    const hook = `export function resolve(name, context, next) {
      if (/^@datumkit.cad($|-occt|.node|.engine)/.test(name)) throw new Error("Barred: " + name);
      return next(name, context);
    }`;
    folder.write("hook.mjs", hook);
    folder.write(
      "bar.mjs",
      'import { register } from "node:module"; register("./hook.mjs", import.meta.url);',
    );
    const env = { NODE_OPTIONS: `--import=${folder.path("bar.mjs")}` };
    const { client, call } = await connect(folder, "legacy", { env });
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("cad_create");
    expect((await call("cad_help", {})).message).toContain("Barred");
  });

  it("gets an answer to each of 1,000 calls sent at once, with builds among them", async () => {
    const { call, edit } = await connect(new Folder());
    await call("cad_create", { design: flange });
    const calls = Array.from({ length: 1000 }, (_, index) =>
      index % 50 === 0
        ? edit({ action: "update", id: "bore", fields: { diameter: 10 + index / 100 } })
        : call("cad_inspect", { name: "flange" }),
    );
    expect(new Set((await Promise.all(calls)).map(({ outcome }) => outcome))).toEqual(
      new Set(["succeeded"]),
    );
    expect((await call("cad_inspect", { name: "flange" })).revision).toBe(21);
  });

  it("reads designs and the reference as resources, and skills as prompts", async () => {
    const { client, call } = await connect(new Folder());
    await call("cad_create", { design: JSON.stringify(flange), expectedRevision: "0" });
    const uris = (await client.listResources()).resources.map(({ uri }) => uri);
    expect(uris).toEqual(
      expect.arrayContaining(["datumkit://designs/flange", "datumkit://reference/hole"]),
    );
    const read = async (uri: string) =>
      Object((await client.readResource({ uri })).contents[0]).text;
    expect(JSON.parse(await read("datumkit://designs/flange")).features).toEqual(flange.features);
    expect(await read("datumkit://reference/hole")).toContain("diameter");
    await expect(read("datumkit://designs/..%2Fflange")).rejects.toThrow(/not found/i);
    const { messages } = await client.getPrompt({
      name: "gear",
      arguments: { request: "20 teeth" },
    });
    expect(Object(messages[0]?.content).text).toMatch(/module.*20 teeth$/s);
  });

  it.each(["legacy", "auto"] as const)("stops the engine when it cancels (%s)", async (mode) => {
    const { client, call } = await connect(new Folder(), mode, { args: ["--timeout", "1000"] });
    // Writes run in order, so while this build went on the next one could not start.
    const features = [
      { id: "ball", op: "sphere", diameter: 100 },
      { id: "dent", op: "sphere", diameter: 9, at: [49, 0, 3], mode: "cut" },
      { id: "dents", op: "pattern", of: ["dent"], polar: { count: 900 } },
    ];
    const stop = new AbortController();
    const slow = client.callTool(
      { name: "cad_create", arguments: { design: { name: "slow", features } } },
      {
        signal: stop.signal,
        onprogress: ({ message }) => message?.includes("dents") && stop.abort(),
      },
    );
    await expect(slow).rejects.toThrow(/abort/i);
    expect(await call("cad_create", { design: flange })).toMatchObject({ outcome: "succeeded" });
    expect(await call("cad_inspect", { name: "slow" })).toMatchObject({ code: "not-found" });
  });

  it("reaches no file outside the project, through links either", async () => {
    const [folder, outside] = [new Folder(), new Folder()];
    const { call } = await connect(folder);
    const exported = (path: string) => call("cad_export", { name: "flange", format: "step", path });
    const imported = (file: string) =>
      call("cad_create", { design: { name: "copy", features: [{ id: "a", op: "import", file }] } });
    await call("cad_create", { design: flange });
    await exported("own.step");
    outside.write("theirs.step", readFileSync(folder.path("own.step"), "utf8"));
    symlinkSync(outside.dir, folder.path("door"));
    symlinkSync(outside.path("theirs.step"), folder.path("link.step"));
    symlinkSync(outside.path("new.step"), folder.path("dangling.step"));
    const up = `../${outside.dir.split("/").at(-1)}`;
    const refused = { outcome: "refused", message: expect.stringMatching(/project/) };
    for (const path of [
      "door/theirs.step",
      "link.step",
      `${up}/theirs.step`,
      outside.path("theirs.step"),
    ]) {
      expect(await imported(path)).toMatchObject(refused);
      expect(await exported(path)).toMatchObject(refused);
    }
    expect(await exported("door/deep/new.step")).toMatchObject(refused);
    await exported("dangling.step");
    expect(readdirSync(outside.dir)).toEqual(["theirs.step"]);
    expect(await imported("own.step")).toMatchObject({ outcome: "succeeded" });
  });
});

describe("mcp --http", () => {
  async function start(env?: Record<string, string>) {
    const child = new Folder().start(["mcp", "--http"], env);
    const [line] = await once(child.stdout, "data");
    return { child, said: JSON.parse(line) };
  }

  it("prints a new token once, and serves the Inspector with it", async () => {
    const { url, token } = (await start()).said;
    expect((await fetch(url, { method: "POST" })).status).toBe(401);
    const { stdout } = await inspector([
      url,
      "--transport",
      "http",
      "--header",
      `Authorization: Bearer ${token}`,
      "--method",
      "prompts/list",
    ]);
    expect(JSON.parse(stdout).prompts).toContainEqual(expect.objectContaining({ name: "gear" }));
  });

  it("never prints a token from the environment, and ends on Ctrl-C", async () => {
    const token = "a-token-of-the-test";
    const { child, said } = await start({ DATUMKIT_MCP_TOKEN: token });
    expect(Object.keys(said)).toEqual(["url"]);
    const client = new Client({ name: "test", version: "1" });
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(said.url), { requestInit }));
    onTestFinished(() => client.close());
    const { structuredContent } = await client.callTool({
      name: "cad_create",
      arguments: { design: flange },
    });
    expect(Object(structuredContent).measurements.volume).toBeCloseTo(flangeVolume(), 2);
    child.kill("SIGINT");
    expect(await Promise.all([text(child.stderr), exited(child)])).toEqual(["", 0]);
  });
});

describe("the official Inspector", () => {
  it("builds the flange over stdio", async () => {
    const folder = new Folder();
    const mcpServers = { datumkit: { command: NODE, args: [BIN, "mcp", "--project", folder.dir] } };
    const config = folder.path(folder.write("servers.json", { mcpServers }));
    const call = [
      "--method",
      "tools/call",
      "--tool-name",
      "cad_create",
      "--tool-arg",
      `design=${JSON.stringify(flange)}`,
    ];
    const { stdout } = await inspector(["--config", config, "--server", "datumkit", ...call]);
    expect(JSON.parse(stdout).structuredContent.measurements.volume).toBeCloseTo(flangeVolume(), 2);
  });
});

describe("revisions", () => {
  it("survive a kill in the middle of an edit, once acknowledged", async () => {
    const folder = new Folder();
    const random = seededRandom(7);
    const boreAt = (revision: number) => 20 + revision / 100;
    let acknowledged = (await folder.call("cad_create", { design: flange })).revision;
    for (let round = 0; round < 6; round++) {
      const { call, edit, pid } = await connect(folder);
      const found = await call("cad_inspect", { name: "flange" });
      expect([acknowledged, acknowledged + 1]).toContain(found.revision);
      expect(found.design.features[1]?.diameter).toBe(round > 0 ? boreAt(found.revision) : 30);
      const next = async (revision: number) => {
        const fields = { diameter: boreAt(revision + 1) };
        acknowledged = (await edit({ action: "update", id: "bore", fields })).revision;
      };
      await next(found.revision);
      const editing = (async () => {
        for (;;) await next(acknowledged);
      })();
      await setTimeout(random.between(0, 150));
      process.kill(pid, "SIGKILL");
      await expect(editing).rejects.toThrow(/closed/i);
    }
  });

  it("are never overwritten by a second process", async () => {
    const folder = new Folder();
    await folder.call("cad_create", { design: flange });
    const writers = await Promise.all([connect(folder), connect(folder)]);
    const accepted = new Map<number, string>();
    await Promise.all(
      writers.map(async ({ edit }, writer) => {
        for (let index = 0; index < 15; index++) {
          const at = [-21 + 3 * index, writer ? 20 : -20, 10];
          const feature = { id: `${writer}-${index}`, op: "hole", diameter: 1, at };
          const { outcome, revision } = await edit({ action: "add", feature });
          if (outcome === "conflict") continue;
          expect({ outcome, isTaken: accepted.has(revision) }).toEqual({
            outcome: "succeeded",
            isTaken: false,
          });
          accepted.set(revision, feature.id);
        }
      }),
    );
    const { design } = await folder.call("cad_inspect", { name: "flange" });
    const inOrder = [...accepted].sort(([a], [b]) => a - b).map(([, id]) => id);
    expect(inOrder.length).toBeGreaterThanOrEqual(15);
    expect(design.features.slice(4).map(({ id }: { id: string }) => id)).toEqual(inOrder);
  });
});

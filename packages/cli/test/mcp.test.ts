import { setTimeout } from "node:timers/promises";
import { seededRandom } from "@datumkit/core/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it, onTestFinished } from "vitest";
import { BIN, Folder, flange, flangeVolume, NODE } from "./harness.js";

interface Result {
  outcome: string;
  revision: number;
  measurements: { volume: number };
  design: { features: { id: string; diameter: number }[] };
}

async function connect({ dir }: Folder, mode: "legacy" | "auto" = "legacy") {
  const transport = new StdioClientTransport({
    command: NODE,
    args: [BIN, "mcp", "--project", dir],
  });
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name: string, input: Record<string, unknown>) =>
    (await client.callTool({ name, arguments: input })).structuredContent as unknown as Result;
  const edit = (...edits: object[]) => call("cad_edit", { name: "flange", edits });
  return { client, call, edit, pid: transport.pid as number };
}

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

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeScene } from "@datumkit/cad/scene";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import {
  getToolUiResourceUri,
  RESOURCE_MIME_TYPE,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import { EXTENSION_ID } from "@modelcontextprotocol/ext-apps/server";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { sceneAddress } from "../src/mcp-app/addresses.js";
import { launchChromium } from "./chromium.js";
import type { Host } from "./mcp-app-host.js";
import { BLOCK } from "./viewer-parts.js";

declare const host: Host;

const COMMAND = [join(import.meta.dirname, "../../cli/bin/datumkit.js"), "mcp"];
const EXAMPLE = [join(import.meta.dirname, "../../../examples/mcp/viewer.ts")];
const PAGE = "ui://datumkit/viewer.html";

async function connect({
  args = COMMAND,
  mode = "legacy" as "legacy" | "auto",
  showsApps = true,
  policy = {},
} = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  const home = join(cwd, "home");
  mkdirSync(home);
  writeFileSync(join(home, "policy.json"), JSON.stringify(policy));
  const extensions = { [EXTENSION_ID]: { mimeTypes: [RESOURCE_MIME_TYPE] } };
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode }, capabilities: showsApps ? { extensions } : {} },
  );
  onTestFinished(async () => {
    await client.close();
    rmSync(cwd, { recursive: true });
  });
  const env = { DATUMKIT_HOME: home };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: "ignore" }),
  );
  return client;
}

const create = (client: Client, design: object) =>
  client.callTool({ name: "cad_create", arguments: { design } });

async function textOf(client: Client, uri: string): Promise<string> {
  const [content] = (await client.readResource({ uri })).contents;
  return content && "text" in content ? content.text : "";
}

test.each(["legacy", "auto"] as const)(
  "the extension adds a pointer to the page and nothing that a model sees (%s)",
  async (mode) => {
    const [plain, showing] = await Promise.all([
      connect({ mode, showsApps: false }),
      connect({ mode }),
    ]);
    const { tools } = await showing.listTools();
    expect(tools.map(({ _meta, ...tool }) => tool)).toEqual((await plain.listTools()).tools);
    expect(
      tools
        .filter((tool) => getToolUiResourceUri(tool) === PAGE)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["cad_create", "cad_edit", "cad_script", "cad_undo", "cad_view"]);
    const [result, plainResult] = await Promise.all([create(showing, BLOCK), create(plain, BLOCK)]);
    expect(result).toEqual(plainResult);
    expect(await showing.listResources()).toEqual(await plain.listResources());
    expect(await showing.listResourceTemplates()).toEqual(await plain.listResourceTemplates());
    expect((await showing.readResource({ uri: PAGE })).contents).toMatchObject([
      { mimeType: RESOURCE_MIME_TYPE },
    ]);
    await expect(plain.readResource({ uri: PAGE })).rejects.toThrow("not found");
  },
);

test("a policy that denies cad_view denies the page and its scenes", async () => {
  const client = await connect({ policy: { tools: { deny: ["cad_view"] } } });
  expect((await client.listTools()).tools.filter(({ _meta }) => _meta)).toEqual([]);
  for (const uri of [PAGE, sceneAddress({ name: "block", revision: 1 }, 0)])
    await expect(client.readResource({ uri })).rejects.toThrow("Resource not found");
});

test("the manual's server gives a large scene in pieces, of the revision that is asked for", async () => {
  const client = await connect({ args: EXAMPLE });
  const name = "Lochblech & 50%";
  const grid = {
    counts: [25, 20],
    steps: [
      [10, 0, 0],
      [0, 10, 0],
    ],
  };
  const features = [
    { id: "sheet", op: "box", size: [260, 210, 2] },
    { id: "hole", op: "hole", diameter: 5, at: [10, 10, 2] },
    { id: "holes", op: "pattern", of: ["hole"], grid },
  ];
  expect(await create(client, { name, features })).toMatchObject({ isError: false });
  await create(client, { name, features: features.slice(0, 1) });
  const pieceOf = async (piece: number) =>
    JSON.parse(await textOf(client, sceneAddress({ name, revision: 1 }, piece)));
  const pieces = [await pieceOf(0), await pieceOf(1)];
  expect(pieces[0].pieces).toBe(2);
  const scene = decodeScene(Buffer.concat(pieces.map(({ data }) => Buffer.from(data, "base64"))));
  expect(scene.bodies[0]?.faceRuns).toHaveLength(2 * 506);
  await expect(textOf(client, sceneAddress({ name, revision: 9 }, 0))).rejects.toThrow(
    "revision 9",
  );
});

test("a host shows the part, and a picked face reaches the conversation as a selector", async () => {
  const client = await connect();
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 760, height: 520 } });
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.exposeFunction("readResource", (uri: string) => client.readResource({ uri }));
  const entryPoints = [join(import.meta.dirname, "mcp-app-host.ts")];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const html = await textOf(client, PAGE);
  const show = (result: unknown) =>
    page.evaluate((both) => host.show(both.html, both.result as never), { html, result });

  await show(await create(client, BLOCK));
  const frame = page.frameLocator("iframe").first();
  const viewport = frame.getByRole("application", { name: "3D view of block" });
  await viewport.click();
  const selector = '{"of":["base"],"role":"top","count":1}';
  await frame.getByText(selector).waitFor();
  const content = [
    { type: "text", text: expect.stringMatching(/"block", revision 1, .*"role":"top"/) },
  ];
  await expect
    .poll(() => page.evaluate(() => host.contexts), { timeout: 30_000 })
    .toEqual([{ content }]);
  expect(await page.evaluate(() => host.messages)).toEqual([]);
  await frame.getByRole("button", { name: "Send to chat" }).click();
  await expect
    .poll(() => page.evaluate(() => host.messages), { timeout: 30_000 })
    .toEqual([{ role: "user", content }]);
  const found = await client.callTool({
    name: "cad_inspect",
    arguments: { name: "block", list: "faces", where: JSON.parse(selector) },
  });
  expect(found.structuredContent).toMatchObject({
    total: 1,
    items: [{ face: expect.stringContaining("facing [0, 0, 1]") }],
  });

  await viewport.press("Escape");
  await expect
    .poll(() => page.evaluate(() => host.contexts.at(-1)), { timeout: 30_000 })
    .toEqual({ content: [] });
  await page.evaluate(() => host.bridge?.setHostContext({ theme: "dark", locale: "de-DE" }));
  await frame
    .locator("datumkit-viewer[theme=dark]")
    .getByRole("button", { name: "Messen" })
    .waitFor();

  await show(await create(client, { name: "block", features: [{ id: "base", op: "boks" }] }));
  await page.frameLocator("iframe").last().getByText("Nothing was changed.").waitFor();
  await page.evaluate(() => {
    document.body.style.paddingTop = "5000px";
    scrollTo(0, 0);
  });
  await frame.locator("datumkit-viewer").waitFor({ state: "detached" });
  expect(errors).toEqual([]);
});

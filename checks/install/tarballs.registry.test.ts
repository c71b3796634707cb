import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../packages/studio/test/chromium.js";
import { NODES, ROOT, run, User, VOLUME } from "./user.js";

interface Manifest {
  name: string;
  version: string;
  exports: Record<string, string | { types: string }>;
}

const jsonAt = (...path: string[]) => JSON.parse(readFileSync(join(ROOT, ...path), "utf8"));
const manifestOf = (folder: string): Manifest => jsonAt("packages", folder, "package.json");
const FOLDERS = readdirSync(join(ROOT, "packages"));
const { typescript, ts7, "@types/node": nodeTypes } = jsonAt("package.json").devDependencies;
/** The older Node gets the older TypeScript. */
const toolsFor = (node: string) => [
  `typescript@${node === NODES[0] ? typescript : ts7}`,
  `@types/node@${nodeTypes}`,
];
/** Every entry that has types. */
const ENTRIES = FOLDERS.map(manifestOf).flatMap(({ name, exports }) =>
  Object.entries(exports).flatMap(([path, to]) =>
    typeof to === "string" ? [] : name + path.slice(1),
  ),
);

const packed = mkdtempSync(join(tmpdir(), "datumkit-tarballs-"));
beforeAll(async () => {
  const pack = ["--filter=./packages/*", "pack", `--pack-destination=${packed}`];
  await run(process.execPath, [join(ROOT, "scripts/pnpm.mjs"), ...pack]);
});
afterAll(() => rmSync(packed, { recursive: true }));

function tarballOf(folder: string): string {
  const { name, version } = manifestOf(folder);
  return join(packed, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

test.for(FOLDERS)("%s is packed as it should be", async (folder) => {
  const tarball = tarballOf(folder);
  const files = (await run("tar", ["-tzf", tarball])).stdout.split("\n");
  expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
  expect(files.filter((file) => /\.test\.|__pycache__|^package\/src\//.test(file))).toEqual([]);
  const tools = join(ROOT, "checks/node_modules/.bin");
  await run(join(tools, "publint"), ["run", "--strict", tarball]);
  await run(join(tools, "attw"), ["--profile=esm-only", "--no-definitely-typed", tarball]);
});

async function expectFlangeFromProgram(user: User, ...others: string[]): Promise<void> {
  copyFileSync(join(import.meta.dirname, "program.mts"), join(user.dir, "program.mts"));
  const strict = ["--strict", "--exactOptionalPropertyTypes", "--skipLibCheck", "false"];
  const setting = ["--module", "nodenext", "--target", "es2023", "--types", "node"];
  await user.run("tsc", ...strict, ...setting, "program.mts", ...others);
  const { stdout } = await user.run("node", "program.mjs");
  expect(JSON.parse(stdout)).toEqual({ ok: true, volume: VOLUME });
}

describe.for(NODES)("on Node %s", (node) => {
  describe("with every package", () => {
    let user: User;
    let warnings: string[];
    beforeAll(async () => {
      user = await User.on(node);
      warnings = await user.install(...FOLDERS.map(tarballOf), ...toolsFor(node));
      return () => user[Symbol.dispose]();
    }, 300_000);

    test("the install gives no warning", () => expect(warnings).toEqual([]));

    test("the command makes the flange", () => user.expectFlangeFrom("datumkit"));

    test("the MCP server makes the flange", async () => {
      const client = new Client({ name: "test", version: "1" });
      const { env, dir: cwd } = user;
      await client.connect(
        new StdioClientTransport({ command: "datumkit", args: ["mcp"], env, cwd }),
      );
      onTestFinished(() => client.close());
      const design = jsonAt("examples/parts/flange.json");
      const { structuredContent } = await client.callTool({
        name: "cad_create",
        arguments: { design },
      });
      expect(structuredContent).toMatchObject({
        outcome: "succeeded",
        measurements: { volume: VOLUME },
      });
    });

    test("the studio makes the flange", async () => {
      const { env, dir: cwd } = user;
      const flags = ["--port", "0", "--project", "studio"];
      const studio = spawn("datumkit", ["studio", ...flags], {
        env,
        cwd,
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => void studio.kill("SIGKILL"));
      const [line] = await once(createInterface(studio.stdout), "line");
      await using browser = await launchChromium();
      const page = await browser.newPage();
      page.setDefaultTimeout(60_000);
      await page.goto(JSON.parse(line).url);
      await page.getByRole("button", { name: "Flange", exact: true }).click();
      const figures = page.locator(".status-bar").getByText("mm³");
      expect(await figures.first().textContent()).toContain("67,654.2 mm³");
    });

    test("a strict program makes the flange, and every entry compiles and loads", async () => {
      const lines = ENTRIES.map((entry, index) => `export * as entry${index} from "${entry}";`);
      writeFileSync(join(user.dir, "entries.mts"), lines.join("\n"));
      await expectFlangeFromProgram(user, "entries.mts");
      expect((await user.run("node", "entries.mjs")).stderr).toBe("");
    });
  });

  const oursOf = ({ dir }: User) => readdirSync(join(dir, "node_modules/@datumkit"));

  test("providers works with only its peers", async () => {
    using user = await User.on(node);
    expect(await user.install(...["core", "providers"].map(tarballOf))).toEqual([]);
    expect(oursOf(user)).toEqual(["core", "providers"]);
    const program = `
      import { createModel, generateText } from "@datumkit/providers";
      import { scriptedFetch } from "@datumkit/providers/testing";
      const fetch = scriptedFetch("anthropic", [{ text: "Hello" }]);
      const model = createModel({ provider: "anthropic", model: "any", apiKey: "none", fetch });
      console.log((await generateText(model, "Greet me")).text);`;
    expect((await user.run("node", "--input-type=module", "--eval", program)).stdout).toBe(
      "Hello\n",
    );
  });

  test("cad and cad-occt make the flange with only their peers", async () => {
    using user = await User.on(node);
    const wanted = ["cad", "cad-occt", "core"];
    expect(await user.install(...wanted.map(tarballOf), ...toolsFor(node))).toEqual([]);
    expect(oursOf(user)).toEqual(wanted);
    await expectFlangeFromProgram(user);
  });
});

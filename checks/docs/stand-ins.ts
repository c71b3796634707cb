import { existsSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { ROOT, run } from "../install/user.js";
import { blocksOf, PAGES, textOf } from "./pages.js";
import type { Reader } from "./reader.js";

const PUBLISHED = PAGES.filter(({ path }) => path.startsWith("packages/"))
  .map(({ path }) => JSON.parse(textOf(path.replace("README.md", "package.json"))))
  .flatMap(({ name, peerDependencies = {} }) => [name, ...Object.keys(peerDependencies)]);

const node = async (script: string, ...args: string[]) =>
  (await run(process.execPath, [join(ROOT, script), ...args], { cwd: ROOT })).stdout;

/** Starts a server as an MCP client would, and gives the names of its tools. */
export async function toolsServedBy([command = "", ...words]: string[], { folder }: Reader) {
  const args = words.map((word) =>
    word.replace("/path/to/datumkit", ROOT).replace("/path/to", folder.dir),
  );
  const env = { DATUMKIT_HOME: folder.path(".home") };
  const client = new Client({ name: "reader", version: "1" });
  await client.connect(new StdioClientTransport({ command, args, env, cwd: folder.dir }));
  onTestFinished(() => client.close());
  return (await client.listTools()).tools.map(({ name }) => name);
}

/**
 * The only commands of the manual that are not run as they stand, and what is done in their place.
 * Each is given the words that follow its own.
 */
const STAND_INS: Record<string, (words: string[], reader: Reader) => unknown> = {
  // These three would rebuild the packages under the running tests. CI runs them as its own steps.
  "npm start": (words) => {
    expect(words).toEqual([]);
    expect(textOf(".ci/run")).toMatch(/^npm start$/m);
  },
  "npm test": (words) => {
    expect(textOf(".ci/run")).toMatch(/ npm test$/m);
    expect(words.filter((word) => word !== "--" && !existsSync(join(ROOT, word)))).toEqual([]);
  },
  "npm run pnpm -- run build": () => expect(textOf("scripts/toolchain.mjs")).toContain('"build"'),

  // These two need the registry, and checks/install does the same with it.
  "npm install --global": (words) => {
    expect(words).toEqual([expect.stringMatching(/^git\+file:\/\//)]);
    expect(textOf("checks/install/git.registry.test.ts")).toContain('"--global"');
  },
  "npm install": (names, { page }) => {
    expect(PUBLISHED).toEqual(expect.arrayContaining(names));
    const programs = blocksOf(page, "ts").map((block) => block.text);
    const imports = programs.join("").match(/(?<=from ")(?!node:|\.)(@[^/]+\/)?[^/"]+/g) ?? [];
    expect(names).toEqual(expect.arrayContaining(imports));
  },

  // These two take minutes. The real programs read their flags, and stop early.
  "npm run evals": async (words) =>
    expect(await node("evals/dist/main.js", ...words.slice(1), "--list")).toMatch(/\w/),
  "npm run pnpm -- --filter checks run fuzz": async (words) =>
    expect(await node("checks/dist/main.js", ...words, "--cases", "1")).toContain("0 faults"),

  // This changes versions, or publishes. Only its name can be checked.
  "npm run pnpm -- exec changeset": async (words) =>
    expect(await node("node_modules/@changesets/cli/bin.js", "--help")).toMatch(
      new RegExp(`^\\s+${words.join(" ")} `, "m"),
    ),

  // Other people's programs, which only note the command. That command is started.
  "claude mcp add datumkit --": async (words, reader) =>
    expect(await toolsServedBy(words, reader)).toContain("cad_create"),
  "codex mcp add datumkit --": async (words, reader) =>
    expect(await toolsServedBy(words, reader)).toContain("cad_create"),
};

/** Checks a command that a shell block handed over. */
export async function standIn(command: string[], reader: Reader): Promise<void> {
  for (const [start, check] of Object.entries(STAND_INS)) {
    if (`${command.join(" ")} `.startsWith(`${start} `))
      return void (await check(command.slice(start.split(" ").length), reader));
  }
  expect.fail(`Nothing runs "${command.join(" ")}". Add it to checks/docs/stand-ins.ts.`);
}

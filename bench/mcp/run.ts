// What MCP adds: to start-up, beside an empty server, and to a call, beside the library.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { median, row } from "../table.ts";

const STARTS = 61;
const CALLS = 301;
const WARM_UP = 30;
const NODE = process.env.DATUMKIT_NODE ?? process.execPath;
const here = (path: string) => join(import.meta.dirname, path);
const scratch = mkdtempSync(join(tmpdir(), "datumkit-bench-"));
const home = join(scratch, "home");
const ours = [here("../../packages/cli/bin/datumkit.js"), "mcp", "--project", join(scratch, "mcp")];

// A policy and a guard are in force, as they may be for a user.
mkdirSync(join(home, "hooks"), { recursive: true });
writeFileSync(join(home, "policy.json"), '{ "tools": { "deny": ["other_*"] } }');
writeFileSync(join(home, "hooks/guard.mjs"), "export const beforeTool = () => {};");

async function connect(args: string[]): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: NODE, args, env: { DATUMKIT_HOME: home } }),
  );
  return client;
}

async function startUp(args: string[]): Promise<number> {
  const start = performance.now();
  const client = await connect(args);
  await client.listTools();
  const milliseconds = performance.now() - start;
  await client.close();
  return milliseconds;
}

/** The median of each side, which take turns to go first, then that of what the second adds. */
async function alternate(rounds: number, ...sides: ((round: number) => Promise<number>)[]) {
  const runs = sides.map((side) => ({ side, times: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { side, times } of round % 2 ? runs.toReversed() : runs)
      times.push(await side(round));
  }
  const [first = [], second = []] = runs.map(({ times }) => times);
  const added = second.map((time, round) => time - (first[round] ?? 0));
  return [first, second, added].map(median);
}

const [empty = 0, full = 0] = await alternate(
  STARTS,
  () => startUp([here("empty.mjs")]),
  () => startUp(ours),
);
row("ms to the tool list", "Empty server", "datumkit mcp", "Ratio");
row("---", "---", "---", "---");
row("From starting the process", empty, full, (full / empty).toFixed(2));

const client = await connect(ours);
const library = fork(here("library.mjs"), [join(scratch, "library")], {
  execPath: NODE,
  execArgv: [],
});
type Call = { name: string; input: Record<string, unknown> };

function expectSuccess(outcome: unknown): void {
  if (outcome !== "succeeded") throw new Error(`A call ended as ${outcome}.`);
}

async function direct(call: Call): Promise<number> {
  library.send(call);
  const [{ outcome, milliseconds }] = await once(library, "message");
  expectSuccess(outcome);
  return milliseconds;
}

async function overMcp({ name, input }: Call): Promise<number> {
  const start = performance.now();
  const { structuredContent } = await client.callTool({ name, arguments: input });
  const milliseconds = performance.now() - start;
  expectSuccess(Object(structuredContent).outcome);
  return milliseconds;
}

const design = JSON.parse(readFileSync(here("../../examples/parts/flange.json"), "utf8"));
for (const side of [direct, overMcp]) await side({ name: "cad_create", input: { design } });
const inputs: Record<string, (round: number) => Call["input"]> = {
  cad_help: () => ({ topics: ["hole"] }),
  cad_inspect: () => ({ name: "flange" }),
  cad_edit: (round) => ({
    name: "flange",
    edits: [{ action: "update", id: "bore", fields: { diameter: 20 + round / 100 } }],
  }),
};
console.log();
row("ms a call", "Library", "Over stdio", "Added");
row("---", "---", "---", "---");
for (const [name, inputOf] of Object.entries(inputs)) {
  const sides = (offset: number) =>
    [direct, overMcp].map(
      (side) => (round: number) => side({ name, input: inputOf(offset + round) }),
    );
  await alternate(WARM_UP, ...sides(0));
  const figures = await alternate(CALLS, ...sides(WARM_UP));
  row(`\`${name}\``, ...figures.map((figure) => figure.toFixed(2)));
}
library.disconnect();
await client.close();
rmSync(scratch, { recursive: true });

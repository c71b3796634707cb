// Milling beside FreeCAD's CAM, through each interface, and the reading of long programs.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Built, buildDesign } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { generateProgram, verifyProgram } from "@datumkit/cam";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BIN, cli, folder, NODE, write } from "../cad/timing.ts";
import { median, row } from "../table.ts";
import { designOf, plateOf } from "./plates.ts";

const [WARM_UP, ROUNDS, STARTS] = [4, 9, 5];
const SIZES = { "1 pocket, 10 holes": [1, 1], "10 pockets, 100 holes": [5, 2] } as const;
const here = (name: string) => join(import.meta.dirname, name);

async function timed<Value>(work: () => Value | Promise<Value>): Promise<[number, Value]> {
  const start = performance.now();
  const value = await work();
  return [performance.now() - start, value];
}

function freecad(plates: object[], regenerates: boolean): { whole: number; again: number }[] {
  const job = join(
    folder,
    write("job.json", { inputs: plates.map((plate) => ({ ...plate, regenerates })) }),
  );
  execFileSync(process.env.DATUMKIT_FREECAD ?? "freecadcmd", [here("peer.py")], {
    env: { ...process.env, BENCH_JOB: job },
    stdio: "ignore",
  });
  const rounds = JSON.parse(readFileSync(job, "utf8"));
  if (!Array.isArray(rounds)) throw new Error("FreeCAD failed on the job.");
  return rounds;
}

function expectOk(result: unknown): void {
  if (!(result as { ok?: boolean }).ok) throw new Error(JSON.stringify(result));
}

const compare = (label: string, ours: number[], theirs: number[]) =>
  row(label, median(ours), median(theirs), (median(ours) / median(theirs)).toFixed(2));

async function warm(plates: ReturnType<typeof plateOf>[]): Promise<void> {
  const engine = occt();
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: NODE,
      args: [BIN, "mcp", "--pack", "cam", "--project", folder],
    }),
  );
  const rounds = [];
  for (const plate of plates) {
    const built = (await buildDesign(designOf(plate), { engine })) as Built;
    const [first, draft] = await timed(() => generateProgram(built));
    const [again] = await timed(() => generateProgram(built));
    const [checking, checked] = await timed(() => verifyProgram(draft));
    await client.callTool({ name: "cad_create", arguments: { design: designOf(plate) } });
    const [served, answer] = await timed(() =>
      client.callTool({ name: "cam_verify", arguments: { name: "plate" } }),
    );
    [checked, answer.structuredContent].forEach(expectOk);
    rounds.push({ first, again, checked: first + checking, served });
  }
  await Promise.all([engine.close(), client.close()]);
  const peer = freecad(plates, true).slice(WARM_UP);
  const [whole, again] = [peer.map((one) => 1000 * one.whole), peer.map((one) => 1000 * one.again)];
  const ours = rounds.slice(WARM_UP);
  compare(
    "Warm: generate and post a new part",
    ours.map((one) => one.first),
    whole,
  );
  compare(
    "Warm: generate and post again",
    ours.map((one) => one.again),
    again,
  );
  compare(
    "Warm: a new part, simulated too",
    ours.map((one) => one.checked),
    whole,
  );
  compare(
    "Warm: the same over MCP",
    ours.map((one) => one.served),
    whole,
  );
}

async function cold(plates: ReturnType<typeof plateOf>[]): Promise<void> {
  const rounds = [];
  for (const plate of plates) {
    const design = join(folder, write("plate.json", designOf(plate)));
    const [peer, [inside]] = await timed(() => freecad([plate], false));
    const firstWith = (...flags: string[]) =>
      Number(execFileSync(NODE, [...flags, here("first.mjs"), design], { encoding: "utf8" }));
    // The commands put off the kernel's optimisation, which otherwise competes for the cores.
    const [first, quiet] = [firstWith(), firstWith("--wasm-tier-up-filter=999999")];
    const [checked] = await timed(() => expectOk(cli("cam", design)));
    const [written] = await timed(() => expectOk(cli("cam", design, "--out", "out")));
    const [building] = await timed(() => expectOk(cli("build", design)));
    rounds.push({
      peer,
      peerFirst: 1000 * (inside?.whole ?? 0),
      first,
      quiet,
      checked,
      written,
      building,
    });
  }
  const peer = rounds.map((one) => one.peer);
  compare(
    "Cold: load CAM, generate and post",
    rounds.map((one) => one.first),
    rounds.map((one) => one.peerFirst),
  );
  compare(
    "Cold: the same, with the V8 flag that the commands set",
    rounds.map((one) => one.quiet),
    rounds.map((one) => one.peerFirst),
  );
  compare(
    "Whole process: `datumkit cam`, simulated too",
    rounds.map((one) => one.checked),
    peer,
  );
  compare(
    "Whole process: with `--out`, picture and sheet too",
    rounds.map((one) => one.written),
    peer,
  );
  compare(
    "Whole process: `datumkit build` alone",
    rounds.map((one) => one.building),
    peer,
  );
}

async function reading(thousands: number): Promise<void> {
  const path = join(folder, "long.ngc");
  const thousand = Array.from(
    { length: 500 },
    (_, index) => `G1 X${index}.25 Y0 Z-${index % 7}.5\nG2 X${index}.25 Y4 I0 J2 F${600 + index}\n`,
  ).join("");
  writeFileSync(path, "G21 F600 S9000 M3\n");
  for (let count = 0; count < thousands; count++) appendFileSync(path, thousand);
  const probe =
    'data:text/javascript,process.on("exit",()=>console.log(process.memoryUsage.rss()))';
  const [time, output] = await timed(() =>
    execFileSync(NODE, ["--import", probe, BIN, "gcode", path, "--json"], { encoding: "utf8" }),
  );
  const [result = "", bytes] = output.split("\n");
  expectOk(JSON.parse(result));
  row(1000 * thousands, time, Number(bytes) / 1e6);
}

for (const [label, tiles] of Object.entries(SIZES)) {
  const plates = Array.from({ length: WARM_UP + ROUNDS }, (_, seed) => plateOf(seed, tiles));
  row(label, "datumkit, ms", "FreeCAD, ms", "Ratio");
  row("---", "---", "---", "---");
  await warm(plates);
  await cold(plates.slice(0, STARTS));
  console.log();
}
row("Lines for `datumkit gcode`", "ms", "Resident MB at the end");
row("---", "---", "---");
for (const thousands of [100, 1000, 10_000]) await reading(thousands);

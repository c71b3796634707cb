import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, row } from "../table.ts";

export const folder = mkdtempSync(join(tmpdir(), "datumkit-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export const NODE = process.env.DATUMKIT_NODE ?? process.execPath;
export const BIN = join(import.meta.dirname, "../../packages/cli/bin/datumkit.js");

/** How long some work took, and the volume that it came to. */
export interface Round {
  seconds: number;
  volume: number;
}

export async function timed(work: () => number | Promise<number>): Promise<Round> {
  const start = performance.now();
  const volume = await work();
  return { seconds: (performance.now() - start) / 1000, volume };
}

export async function each<Input>(
  inputs: readonly Input[],
  work: (input: Input) => number | Promise<number>,
): Promise<Round[]> {
  const rounds = [];
  for (const input of inputs) rounds.push(await timed(() => work(input)));
  return rounds;
}

/** Runs the command line, and gives its JSON whatever its exit status. */
export function cli(...args: string[]) {
  const { stdout } = spawnSync(NODE, [BIN, ...args, "--json"], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return JSON.parse(stdout);
}

/** Runs rounds of a job in one FreeCAD process, which times them itself. */
export function freecad(
  kind: string,
  inputs: readonly unknown[],
  script = join(import.meta.dirname, "peer.py"),
): Round[] {
  const job = join(folder, "job.json");
  writeFileSync(job, JSON.stringify({ kind, inputs }));
  const env = { ...process.env, BENCH_JOB: job };
  const args = ["--python-path", import.meta.dirname, script];
  execFileSync(process.env.DATUMKIT_FREECAD ?? "freecadcmd", args, { env, stdio: "ignore" });
  const rounds = JSON.parse(readFileSync(job, "utf8"));
  if (!Array.isArray(rounds)) throw new Error(`FreeCAD failed on the job "${kind}".`);
  return rounds;
}

export function write(name: string, content: unknown): string {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return name;
}

/** Prints a row of medians. It fails the run if the ratio is over its limit or the volumes disagree. */
export function report(
  job: string,
  ours: Round[],
  theirs: Round[],
  { most = Infinity, drift = 1e-6 } = {},
): void {
  const [own, other] = [ours, theirs].map((rounds) =>
    median(rounds.map(({ seconds }) => seconds)),
  ) as [number, number];
  const agrees = ours.every(
    ({ volume }, round) => Math.abs(volume / (theirs[round]?.volume ?? volume) - 1) <= drift,
  );
  const verdict = !agrees
    ? "WRONG VOLUME"
    : own / other > most
      ? `over ${most}`
      : most < Infinity
        ? `limit ${most}`
        : "";
  if (!agrees || own / other > most) process.exitCode = 1;
  row(job, own.toFixed(3), other.toFixed(3), (own / other).toFixed(3), verdict);
}

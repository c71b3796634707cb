// Compares the CPU time of model clients. Usage: node providers/run.ts [ROUNDS]
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { join } from "node:path";
import { median, row } from "../table.ts";
import { workloads } from "./workloads.ts";

const rounds = Number(process.argv[2] ?? 15);

/** Each job's times. Jobs take turns, so that a busy machine slows them alike. */
function measure(jobs: string[][], count = rounds): number[][] {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < count; round++) {
    for (const [index, job] of jobs.entries()) {
      const args = ["--expose-gc", join(import.meta.dirname, "measure.ts"), ...job];
      times[index]?.push(Number(execFileSync(process.execPath, args, { encoding: "utf8" })));
    }
  }
  return times;
}

/** The median of the rounds' own ratios, which a change of load between rounds does not move. */
function ratio(ours: number[], theirs: number[], most: number): string {
  const value = median(ours.map((time, round) => time / (theirs[round] ?? Number.NaN)));
  if (value <= most) return value.toFixed(2);
  process.exitCode = 1;
  return `${value.toFixed(2)} (over ${most})`;
}

console.log(
  `CPU ms, median of ${rounds} (${3 * rounds} for the loop). Node ${process.version}, ${cpus()[0]?.model}.\n`,
);
const server = fork(join(import.meta.dirname, "server.ts"));
const [{ port }] = await once(server, "message");
row("Job", "Format", "datumkit", "Bare", "AI SDK", "÷ bare", "÷ AI SDK");
for (const workload of workloads) {
  for (const format of ["chat", "anthropic"]) {
    const job = [format, workload, `http://127.0.0.1:${port}`];
    const [ours = [], bare = [], ai = []] = measure(
      ["datumkit", "bare", "ai-sdk"].map((client) => [client, ...job]),
      // The shortest job is the noisiest.
      workload === "loop" ? 3 * rounds : rounds,
    );
    row(
      workload,
      format,
      ...[ours, bare, ai].map(median),
      ratio(ours, bare, 1.25),
      ratio(ours, ai, 0.5),
    );
  }
}
server.disconnect();

const imports = [
  ["@datumkit/providers"],
  ["ai", "@ai-sdk/anthropic"],
  ["@earendil-works/pi-ai/api/anthropic-messages"],
  ["@earendil-works/pi-ai"],
  ["@anthropic-ai/sdk"],
  ["openai"],
];
const times = measure(imports.map((names) => ["import", ...names]));
console.log();
row("Import", "CPU ms", "datumkit ÷ it");
for (const [index, time] of times.entries()) {
  row(
    imports[index]?.join(" + ") ?? "",
    median(time),
    index > 0 ? ratio(times[0] ?? [], time, 0.5) : "",
  );
}

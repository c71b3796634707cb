// What a step costs in short and long sessions. Usage: node agent/run.ts [ROUNDS]
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { join } from "node:path";

const rounds = Number(process.argv[2] ?? 3);
const server = fork(join(import.meta.dirname, "server.ts"));
const [{ port }] = await once(server, "message");

function measure(name: string, steps: number, sessions: number, order = "in-turn") {
  const args = [
    join(import.meta.dirname, "measure.ts"),
    name,
    steps,
    sessions,
    order,
    `http://127.0.0.1:${port}`,
  ];
  const printed = execFileSync(process.execPath, ["--expose-gc", ...args.map(String)], {
    encoding: "utf8",
  });
  return JSON.parse(printed) as { perStep: number; megabytes: number };
}

const rows = Object.entries({
  loop: "The loop alone, nothing sent",
  parts: "With every part, a session file and a run log, nothing sent",
  turns: "The same, with each step a turn of its own",
  history: "Sending the history alone, with no agent",
  datumkit: "datumkit over HTTP",
  pi: "pi-agent-core over HTTP",
  ai: "AI SDK over HTTP",
}).map(([name, label]) => ({ name, label, short: [] as number[], long: [] as number[] }));

for (let round = 0; round < rounds; round++) {
  for (const { name, short, long } of rows) {
    short.push(measure(name, 100, 10).perStep);
    long.push(measure(name, 1000, 1).perStep);
  }
}
const median = (times: number[]) =>
  times.toSorted((first, second) => first - second)[rounds >> 1]?.toFixed(3);
console.log(`CPU ms a step, median of ${rounds}. Node ${process.version}, ${cpus()[0]?.model}.\n`);
console.log("| | 100 steps | 1,000 steps |\n| --- | --- | --- |");
for (const { label, short, long } of rows)
  console.log(`| ${label} | ${median(short)} | ${median(long)} |`);

const { perStep, megabytes } = measure("stored", 10, 200, "at-once");
console.log(
  `\n200 stored sessions of 10 steps at once: ${perStep.toFixed(1)} CPU ms a step, ${megabytes.toFixed(0)} MB at most.`,
);
server.disconnect();

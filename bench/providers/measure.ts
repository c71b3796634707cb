// One measurement in a fresh process. It prints the CPU time in milliseconds.
import { deepStrictEqual } from "node:assert";
import { setTimeout } from "node:timers/promises";
import { type Client, expected, type Format, type Workload } from "./workloads.ts";

async function timed<Value>(work: () => Promise<Value>): Promise<Value> {
  // Node loads fetch on first use, which is no client's doing.
  await new Response("").text();
  // Start-up leaves garbage and busy compiler threads behind, which are not the job's.
  globalThis.gc?.();
  await setTimeout(200);
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / 1000);
  return value;
}

const [mode, ...rest] = process.argv.slice(2);
if (mode === "import") {
  await timed(() => Promise.all(rest.map((name) => import(name))));
} else {
  const [format, workload, url] = rest as [Format, Workload, string];
  const { run }: { run: Client } = await import(`./clients/${mode}.ts`);
  deepStrictEqual(await timed(() => run(format, workload, url)), expected(workload));
}

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { ACCEPTED, CASE, type Job, type WorkerData } from "./cases.js";

/** What one case may take. Time is the processor's, so that a busy machine fails nothing. */
const CAPS = { seconds: 5, megabytes: 768 };
const MOST_FINDINGS = 20;

/** A case that gave an error with no code, or that broke a cap. */
export interface Finding {
  index: number;
  problem: string;
}

const WORKER = new URL("../dist/worker.js", import.meta.url);

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Runs cases until they are done, or one goes wrong. Then it gives the problem. */
async function runWorker(
  workerData: WorkerData,
  file: URL,
  caps: typeof CAPS,
): Promise<string | undefined> {
  const { progress, job } = workerData;
  const resourceLimits = { maxOldGenerationSizeMb: caps.megabytes };
  const memoryBefore = process.memoryUsage.rss();
  const worker = new Worker(file, { workerData, resourceLimits });
  let problem: string | undefined;
  let current = { index: -1, since: 0 };
  // The worker's limits leave out typed arrays, so the whole process is watched as well.
  const watch = setInterval(() => {
    const index = Atomics.load(progress, CASE);
    if (index !== current.index) current = { index, since: cpuSeconds() };
    if (cpuSeconds() - current.since > caps.seconds) problem ??= "It ran out of time.";
    if (process.memoryUsage.rss() - memoryBefore > caps.megabytes * 2 ** 20)
      problem ??= "It ran out of memory.";
    if (problem) void worker.terminate();
  }, 25);
  await once(worker, "exit").catch((error) => {
    problem = error.stack;
  });
  clearInterval(watch);
  return Atomics.load(progress, CASE) < job.cases ? (problem ?? "It never answered.") : problem;
}

/** Runs a target's cases in a worker, which is replaced after each finding. One runs at a time. */
export async function fuzz(
  job: Job,
  { file = WORKER, caps = CAPS } = {},
): Promise<{ cases: number; accepted: number; findings: Finding[] }> {
  const progress = new Int32Array(new SharedArrayBuffer(8));
  const findings: Finding[] = [];
  while (Atomics.load(progress, CASE) < job.cases && findings.length < MOST_FINDINGS) {
    const problem = await runWorker({ job, progress }, file, caps);
    if (problem) findings.push({ index: Atomics.add(progress, CASE, 1), problem });
  }
  return {
    cases: Atomics.load(progress, CASE),
    accepted: Atomics.load(progress, ACCEPTED),
    findings,
  };
}

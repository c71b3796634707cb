// One measurement in a fresh process. Usage: measure.ts CONTENDER STEPS SESSIONS in-turn|at-once URL
import { strictEqual } from "node:assert";
import { type Contender, output } from "./job.ts";

const [name = "", steps, sessions, order, url] = process.argv.slice(2);
const { contenders } = await (["pi", "ai"].includes(name)
  ? import("./peers.ts")
  : import("./ours.ts"));

async function session(length: number): Promise<void> {
  let calls = 0;
  await (contenders[name] as Contender)(length, `${url}/${length}/${crypto.randomUUID()}`, () => {
    calls++;
    return output;
  });
  strictEqual(calls, length);
}

// Loading and compiling would otherwise make short sessions look dear, and hide any growth.
for (let round = 0; round < 3; round++) await session(100);
globalThis.gc?.();
const before = process.cpuUsage();
const lengths: number[] = Array(Number(sessions)).fill(Number(steps));
if (order === "at-once") await Promise.all(lengths.map(session));
else for (const length of lengths) await session(length);
const { user, system } = process.cpuUsage(before);
const perStep = (user + system) / 1000 / (Number(steps) * lengths.length);
console.log(JSON.stringify({ perStep, megabytes: process.resourceUsage().maxRSS / 1000 }));

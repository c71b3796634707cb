import { readdirSync, readFileSync } from "node:fs";

/** What some work cost the processes under this one. */
export interface Usage {
  seconds: number;
  cpuSeconds: number;
  /** The most that each process has held since it started, added up. */
  megabytes: number;
}

const TICKS_A_SECOND = 100;

/** A process may end while it is being read. */
function unlessGone<Value>(read: () => Value[]): Value[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function descendantsOf(pid: string): string[] {
  const children = unlessGone(() => readdirSync(`/proc/${pid}/task`)).flatMap((thread) =>
    unlessGone(
      () => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [],
    ),
  );
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** Its own user and system time, and then those of its children that have ended. */
const ticksOf = (pid: string) =>
  unlessGone(() =>
    readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ")
      .slice(11, 15),
  ).map(Number);

const peakOf = (pid: string) =>
  unlessGone(
    () => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.slice(1) ?? [],
  ).map(Number);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const ticks = () => sum([...ticksOf("self").slice(2), ...descendantsOf("self").flatMap(ticksOf)]);
const kilobytes = () => sum(descendantsOf("self").flatMap(peakOf));

/** Does some work, and reads from Linux's /proc what that cost. */
export async function usageOf(work: () => Promise<void>): Promise<Usage> {
  let peak = 0;
  const sample = () => {
    peak = Math.max(peak, kilobytes());
  };
  const timer = setInterval(sample, 50);
  const [before, start] = [ticks(), performance.now()];
  await work().finally(() => clearInterval(timer));
  const seconds = (performance.now() - start) / 1000;
  sample();
  return { seconds, cpuSeconds: (ticks() - before) / TICKS_A_SECOND, megabytes: peak / 1024 };
}

import { rm } from "node:fs/promises";
import { hasCode, writeDurably } from "@datumkit/core/node";
import { readText } from "./files.js";

// The start time tells this process from a dead one that had its id, as happens in containers.
const mark = () => `${process.pid} ${performance.timeOrigin}`;

function isAlive(holder: string): boolean {
  const pid = Number.parseInt(holder, 10);
  if (pid === process.pid) return holder === mark();
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

/** Takes the lock on a file and gives its release, or nothing if a living process holds it. */
export async function lock(path: string): Promise<(() => Promise<void>) | undefined> {
  const file = `${path}.lock`;
  const release = () => rm(file, { force: true });
  const take = () => writeDurably(file, mark(), "create", { ownerOnly: true });
  if (await take()) return release;
  const holder = await readText(file);
  if (holder !== undefined && isAlive(holder)) return undefined;
  // Of two that find it abandoned, the second would otherwise remove the first one's new lock.
  const endTakeover = await lock(file);
  if (!endTakeover) return undefined;
  try {
    if (holder !== undefined && (await readText(file)) === holder) await release();
    return (await take()) ? release : undefined;
  } finally {
    await endTakeover();
  }
}

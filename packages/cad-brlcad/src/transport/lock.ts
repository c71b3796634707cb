import { randomUUID } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { DatumkitError } from "@datumkit/core";
import { hasCode, ifPresent, writeDurably } from "@datumkit/core/node";

const FORMAT = "datumkit-lock-1";

// Nothing can be told of a holder on another machine, so its lock stands.
function isAbandoned(record: string): boolean {
  const [format, host, pid] = record.split(" ");
  if (format !== FORMAT || host !== hostname()) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}

/**
 * Keeps other datumkit writers away from a database, which BRL-CAD itself does not lock, and gives
 * the function that lets them in again. The lock of a process that has died is taken over.
 */
export async function lock(database: string): Promise<() => Promise<void>> {
  const path = join(dirname(database), `.${basename(database)}.lock`);
  const own = [FORMAT, hostname(), process.pid, randomUUID()].join(" ");
  const release = () => rm(path, { force: true });
  if (await writeDurably(path, own, "create")) return release;
  const read = () => ifPresent(readFile(path, "utf8"));
  const holder = await read();
  if (holder === undefined) return lock(database);
  if (isAbandoned(holder)) {
    // Only one of several may clear it, or the second would clear the first's new lock.
    const releaseClearing = await lock(path);
    if ((await read()) === holder) await release();
    await releaseClearing();
    return lock(database);
  }
  const [, host, pid] = holder.split(" ");
  throw new DatumkitError(
    "conflict",
    `Process ${pid} on ${host} is writing ${basename(database)}.`,
    {
      hint: `Nothing was changed. Try again when it has finished. If it is gone, remove ${path}.`,
    },
  );
}

/** Does a job while holding a database's lock. */
export async function withLock<Value>(database: string, job: () => Promise<Value>): Promise<Value> {
  const release = await lock(database);
  return job().finally(release);
}

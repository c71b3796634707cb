import { once } from "node:events";
import { type FSWatcher, watch } from "node:fs";
import { basename, dirname } from "node:path";
import { setTimeout } from "node:timers/promises";

/** Editors save in several steps, which are given this long to finish. */
const SETTLE_MS = 50;

/** Runs work, and again whenever a file that it says it has read changes, until the signal fires. */
export async function watchFiles(
  work: (onRead: (path: string) => void) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const changed = new AbortController();
    const watchers = new Map<string, FSWatcher>();
    // The folder is watched, as saving often puts a new file in the old one's place.
    const onRead = (path: string) => {
      if (watchers.has(path)) return;
      try {
        watchers.set(
          path,
          watch(dirname(path), (_event, name) => name === basename(path) && changed.abort()),
        );
      } catch {
        // The work reports a missing folder when it reads from it.
      }
    };
    try {
      await work(onRead);
      const wake = AbortSignal.any([signal, changed.signal]);
      if (watchers.size === 0) return;
      if (!wake.aborted) await once(wake, "abort");
      await setTimeout(SETTLE_MS);
    } finally {
      for (const watcher of watchers.values()) watcher.close();
    }
  }
}

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listed } from "@datumkit/cad";
import { DatumkitError, messageOf, type WorkOptions } from "@datumkit/core";
import { type Document, documentOf, excerptOf } from "../database/binary.js";
import { type Changes, changesBetween, namesIn } from "../database/changes.js";
import { topsOf } from "../database/graph.js";
import { inScratch } from "../programs/programs.js";
import { withLock } from "../transport/lock.js";
import { expectDone, type Transport } from "../transport/transport.js";
import { RestorePoints } from "./restore-points.js";
import { type Store, Uncertain } from "./store.js";

/** A running MGED, and the path that stands for its database in locks and restore points. */
export interface Live {
  transport: Transport;
  standIn: string;
  home?: string;
}

/** Names in one `kill`, which keeps it within a frame. */
const NAMES_AT_ONCE = 15;

function snapshotOf({ transport }: Live, work: WorkOptions): Promise<Document> {
  return inScratch(async (folder) => {
    const path = join(folder, "snapshot.g");
    expectDone(await transport.send(["dump", path], work));
    return documentOf(await readFile(path), "The database in MGED");
  });
}

// Whole objects are put in place, so nothing here could act twice.
function transfer({ transport }: Live, next: Document, changes: Changes): Promise<void> {
  return inScratch(async (folder) => {
    const { added, changed, removed, settings } = changes;
    const path = join(folder, "changes.g");
    await writeFile(path, excerptOf(next, [...added, ...changed]));
    const options = settings ? ["-t", "-u", "-c"] : [];
    expectDone(await transport.send(["dbconcat", ...options, "-O", path]));
    for (let at = 0; at < removed.length; at += NAMES_AT_ONCE)
      expectDone(await transport.send(["kill", ...removed.slice(at, at + NAMES_AT_ONCE)]));
  });
}

/**
 * The database that is open in a running MGED. A change is made and checked on a snapshot, and
 * only the objects that differ are then sent.
 */
export class LiveStore implements Store {
  readonly #points: RestorePoints;

  private constructor(
    private readonly live: Live,
    readonly document: Document,
    readonly standing: Record<string, unknown> = {},
  ) {
    this.#points = new RestorePoints(live.standIn, live.home);
  }

  static async open(live: Live, work: WorkOptions): Promise<LiveStore> {
    return new LiveStore(live, await snapshotOf(live, work));
  }

  get viewer(): Transport {
    return this.live.transport;
  }

  commit(next: Document, { summary }: { summary: string }, work: WorkOptions): Promise<Store> {
    const changes = changesBetween(this.document, next);
    const names = new Set(namesIn(changes));
    const differing = (first: Document, second: Document) =>
      namesIn(changesBetween(first, second)).filter((name) => names.has(name));
    return withLock(this.live.standIn, async () => {
      const before = await snapshotOf(this.live, work);
      const raced = differing(this.document, before);
      if (raced.length > 0) {
        throw new DatumkitError("conflict", `${listed(raced)} changed in MGED meanwhile.`, {
          hint: "Nothing was changed. Inspect it, then try again.",
        });
      }
      const restorePoint = await this.#points.add(before, summary);
      const shown = await this.viewer.send(["who"], work);
      let after: Document;
      try {
        await transfer(this.live, next, changes);
        after = await snapshotOf(this.live, {});
        const wrong = differing(next, after);
        if (wrong.length > 0) throw new Error(`MGED does not hold ${listed(wrong)} as sent.`);
      } catch (error) {
        throw new Uncertain(`${messageOf(error)} The earlier state is in ${restorePoint}.`);
      }
      // The change stands, whatever becomes of the view.
      await this.#show(after, shown.text.split(/\s+/), changes.added).catch(() => {});
      return new LiveStore(this.live, after, { restorePoint });
    });
  }

  async #show(document: Document, shown: string[], added: string[]): Promise<void> {
    const isNew = new Set(added);
    const tops = topsOf(document).flatMap(({ path }) => (isNew.has(path) ? path : []));
    const names = [...shown.filter((name) => document.objects.has(name)), ...tops];
    for (const name of names.slice(0, NAMES_AT_ONCE)) await this.viewer.send(["draw", name]);
    if (tops.length > 0) await this.viewer.send(["autoview"]);
  }

  backups(): Promise<string[]> {
    return this.#points.list();
  }

  async restore(backup: string, work: WorkOptions): Promise<Store> {
    return this.commit(await this.#points.read(backup), { summary: "restore" }, work);
  }
}

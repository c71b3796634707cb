import { isDeepStrictEqual } from "node:util";
import type { Project, Revision, Shelf } from "@datumkit/cad";
import { addRevision, findHead, readRevision, removalOf } from "@datumkit/cad/toolkit";
import { DatumkitError } from "@datumkit/core";

import type { Checkout } from "../state.js";
import {
  type Content,
  FOLDERS,
  isRecords,
  type Snapshot,
  type Version,
  versionOf,
} from "./version.js";

/** Numbered JSON records that the host keeps under designs' names, and that go with them. */
export interface Companion {
  shelf: Shelf;
  /** What is committed of a record: plain JSON, or undefined for nothing. It throws on a bad one. */
  extract(record: unknown): unknown;
  /** The record that brings that back. It is given undefined to leave nothing. */
  restore(committed: unknown): object;
}

/** The designs as they stand, with the number of each one's revision and records. */
export interface Standing {
  designs: Snapshot;
  numbers: ReadonlyMap<string, { revision: number; records: Record<string, number> }>;
}

type Write = Checkout["writes"][number];

/** The project's own revisions, which are the working state of its history. */
export class Working {
  readonly #kept = new Map<string, { key: string; version: Version }>();

  constructor(
    private readonly project: Project,
    private readonly companions: ReadonlyMap<string, Companion>,
  ) {}

  async #record(kind: string, name: string, number: number): Promise<unknown> {
    const { shelf, extract } = this.companions.get(kind) as Companion;
    if (number === 0) return undefined;
    const text = new TextDecoder().decode(await shelf.read(name, number));
    try {
      return extract(JSON.parse(text));
    } catch (cause) {
      const message = `Record ${number} of "${name}" (${kind}) is damaged, or from a newer release.`;
      const hint = "Upgrade datumkit, or move its file away to go back one record.";
      throw new DatumkitError("storage", message, { hint, cause });
    }
  }

  /** With `listed`, the names that each kind has, only those are looked up. */
  async #recordNumbers(
    name: string,
    listed?: Map<string, Set<string>>,
  ): Promise<Record<string, number>> {
    const heads = [...this.companions].map(async ([kind, { shelf }]) => [
      kind,
      listed?.get(kind)?.has(name) === false ? 0 : await shelf.head(name),
    ]);
    return Object.fromEntries(await Promise.all(heads));
  }

  async #versionOf(head: Revision, numbers: Record<string, number>, committed?: Version) {
    const { design, requirements, relaxed, sources, measurements, revision, time } = head;
    // A kind that this host does not keep stays as it was committed.
    const foreign = [...(committed?.files ?? [])].filter(
      ([kind]) => isRecords(kind) && !this.companions.has(kind),
    );
    const key = JSON.stringify([revision, time, numbers, foreign]);
    const kept = this.#kept.get(design.name);
    if (kept?.key === key) return kept.version;
    const records: Content["records"] = {};
    for (const [kind] of foreign) records[kind] = (await committed?.content())?.records[kind];
    for (const [kind, number] of Object.entries(numbers)) {
      const record = await this.#record(kind, design.name, number);
      if (record !== undefined) records[kind] = record;
    }
    const version = versionOf(
      { design, requirements, relaxed, sources, measurements, records },
      (hash) => this.project.storage.designs.getBlob(hash),
    );
    this.#kept.set(design.name, { key, version });
    return version;
  }

  async read(committed: Snapshot): Promise<Standing> {
    const listed = new Map<string, Set<string>>();
    for (const [kind, { shelf }] of this.companions) listed.set(kind, new Set(await shelf.names()));
    const found = await Promise.all(
      (await this.project.list()).map(async (head) => {
        const { name } = head.design;
        const records = await this.#recordNumbers(name, listed);
        const version = await this.#versionOf(head, records, committed.get(name));
        return { name, version, numbers: { revision: head.revision, records } };
      }),
    );
    return {
      designs: new Map(found.map(({ name, version }) => [name, version])),
      numbers: new Map(found.map(({ name, numbers }) => [name, numbers])),
    };
  }

  /** What must be written to bring a design to a version, or to remove it. */
  async plan({ designs, numbers }: Standing, name: string, target?: Version): Promise<Write> {
    let known = numbers.get(name);
    if (!known) {
      const head = await findHead(this.project.storage.designs, name);
      if (head && !head.deleted) {
        throw new DatumkitError("conflict", `Someone else has just made "${head.design.name}".`, {
          hint: "Nothing was changed. Look at the status, then try again.",
        });
      }
      known = { revision: head?.revision ?? 0, records: await this.#recordNumbers(name) };
    }
    const own = designs.get(name);
    const differs = (folder: string) => own?.files.get(folder) !== target?.files.get(folder);
    const records = Object.entries(known.records).filter(
      ([kind, number]) => differs(kind) || (!own && number > 0),
    );
    const isRewritten = differs(FOLDERS.design) || differs(FOLDERS.basis);
    return {
      name,
      ...(isRewritten && { after: known.revision }),
      records: Object.fromEntries(records),
    };
  }

  async #writeDesign(checkout: Checkout, write: Write, target?: Version): Promise<boolean> {
    const { designs } = this.project.storage;
    const { author, summary } = checkout;
    const { name, after, ownership } = write;
    if (after === undefined) return true;
    const before = after > 0 ? await readRevision(designs, name, after) : undefined;
    let draft = before && removalOf(before, author, summary);
    if (target) {
      const { records: _records, ...content } = await target.content();
      const held = new Set(Object.values(before?.sources ?? {}));
      for (const hash of new Set(Object.values(content.sources))) {
        if (!held.has(hash)) await designs.putBlob(hash, await target.getBlob(hash));
      }
      const unchanged = { verdict: "unverified" as const, diagnostics: [] };
      const undo = before?.deleted ? undefined : before?.revision;
      draft = { ...content, ...ownership, author, summary, unchanged, undo };
    }
    if (!draft) return true;
    try {
      await addRevision(designs, before, draft);
      return true;
    } catch (error) {
      if (!(error instanceof DatumkitError && error.code === "conflict")) throw error;
      // Either another process has finished this very checkout, or someone has made an edit.
      const found = await readRevision(designs, name, after + 1);
      return found.summary === summary && isDeepStrictEqual(found.design, draft.design);
    }
  }

  async #writeRecords({ name, records }: Write, target?: Version): Promise<boolean> {
    let isWhole = true;
    for (const [kind, after] of Object.entries(records)) {
      const companion = this.companions.get(kind);
      const wanted = (await target?.content())?.records[kind];
      const bytes = companion && Buffer.from(JSON.stringify(companion.restore(wanted)));
      const isWritten =
        bytes !== undefined &&
        ((await companion?.shelf.append(name, after + 1, bytes)) ||
          isDeepStrictEqual(await this.#record(kind, name, after + 1), wanted));
      isWhole &&= isWritten;
    }
    return isWhole;
  }

  /**
   * Makes a checkout's writes, and names the designs where someone else's came first. Each has its
   * number, so any process may do this, and any number of times.
   */
  async apply(checkout: Checkout, target: Snapshot): Promise<string[]> {
    const missed = await Promise.all(
      checkout.writes.map(async (write) => {
        const version = target.get(write.name);
        const written = await Promise.all([
          this.#writeDesign(checkout, write, version),
          this.#writeRecords(write, version),
        ]);
        return written.includes(false) ? [write.name] : [];
      }),
    );
    return missed.flat();
  }
}

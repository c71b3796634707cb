import { readdir, readFile, rm, stat } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { DatumkitError } from "@datumkit/core";
import { homeOf, ifPresent, writeDurably } from "@datumkit/core/node";
import * as z from "zod";
import { hashOf } from "../design/sources.js";
import { invalid } from "../diagnostic.js";
import type { DocumentFile } from "../engine/steps.js";
import { readInput } from "./files.js";
import { confined } from "./storage.js";

const FORMAT = 1;
/** How many revisions and backups of a file are kept: fewer of a large one, but at least three. */
const KEPT = { revisions: 50, backups: 10, bytes: 500e6 };
const PRIVATE = { ownerOnly: true };

// A revision's file is this as one line of JSON, and then the document's bytes.
const headSchema = z.object({
  format: z.literal(FORMAT),
  revision: z.int(),
  time: z.string(),
  summary: z.string(),
  hash: z.string(),
  /** The revision that undo goes to. */
  undo: z.int().optional(),
});
type Head = z.infer<typeof headSchema>;
type State = { head: Head; bytes: Uint8Array };

/** Where a file may be, and where its copies go. */
export interface CopyOptions {
  /** The folder that it must be in. */
  dir: string;
  /** Copies and backups go into `documents` in this folder. Defaults to the user's settings folder. */
  home?: string;
}

const conflict = (message: string, hint: string) =>
  new DatumkitError("conflict", message, { hint });
const entriesOf = async (folder: string) =>
  ((await ifPresent(readdir(folder))) ?? []).filter((name) => !name.startsWith(".")).sort();
const numbered = (revision: number) => String(revision).padStart(9, "0");

async function prune(folder: string, most: number, size: number): Promise<void> {
  const kept = Math.max(3, Math.min(most, Math.floor(KEPT.bytes / size)));
  for (const name of (await entriesOf(folder)).slice(0, -kept))
    await rm(join(folder, name), { force: true });
}

async function readState(path: string): Promise<State | undefined> {
  const record = await ifPresent(readFile(path));
  if (!record) return undefined;
  const end = record.indexOf("\n");
  try {
    const head = headSchema.parse(JSON.parse(record.toString("utf8", 0, end)));
    return { head, bytes: record.subarray(end + 1) };
  } catch (cause) {
    throw new DatumkitError("storage", `${path} is damaged, or from a newer release.`, {
      hint: "Upgrade datumkit, or move that file away to go back one revision.",
      cause,
    });
  }
}

/**
 * A person's own file, as edits have left it. Edits go to a copy away from their folder, which
 * outlives the process, and only `save` touches the file. An instance never changes.
 */
export class WorkingCopy implements DocumentFile {
  private constructor(
    /** The real path of the file. */
    readonly path: string,
    private readonly folder: string,
    private readonly state: State,
    /** The hash of the file that the edits started from, and of the file now. Empty for none. */
    private readonly hashes: { base: string; disk: string },
    /** Whether the state is only the file's, and not yet stored. */
    private readonly isPending: boolean,
  ) {}

  /** Opens a file's copy. If there is neither, `blank` makes a new one's bytes. */
  static async open(
    given: string,
    { dir, home = homeOf(), blank }: CopyOptions & { blank?: () => Promise<Uint8Array> },
  ): Promise<WorkingCopy> {
    const path = await confined(dir, given);
    const key = (await hashOf(new TextEncoder().encode(path))).slice(0, 24);
    const folder = join(home, "documents", key);
    const [onDisk, base = "", revisions] = await Promise.all([
      ifPresent(stat(path)).then((found) => found && readInput(path)),
      ifPresent(readFile(join(folder, "base"), "utf8")),
      entriesOf(join(folder, "revisions")),
    ]);
    const disk = onDisk ? await hashOf(onDisk) : "";
    const latest = revisions.at(-1);
    const stored = latest ? await readState(join(folder, "revisions", latest)) : undefined;
    if (stored?.head.hash === disk)
      return new WorkingCopy(path, folder, stored, { base: disk, disk }, base !== disk);
    if (stored && stored.head.hash !== base)
      return new WorkingCopy(path, folder, stored, { base, disk }, false);

    const bytes = onDisk ?? (await blank?.());
    if (!bytes) {
      throw new DatumkitError("not-found", `${given} does not exist.`, {
        hint: "Check its path and letter case.",
      });
    }
    const head: Head = {
      format: FORMAT,
      revision: (stored?.head.revision ?? 0) + 1,
      time: new Date().toISOString(),
      summary: "open",
      hash: onDisk ? disk : await hashOf(bytes),
    };
    return new WorkingCopy(path, folder, { head, bytes }, { base: disk, disk }, true);
  }

  get name(): string {
    return basename(this.path);
  }
  get bytes(): Uint8Array {
    return this.state.bytes;
  }
  get hash(): string {
    return this.state.head.hash;
  }
  get revision(): number {
    return this.state.head.revision;
  }

  /** What made this revision. */
  get summary(): string {
    return this.state.head.summary;
  }

  /** What a result says of it. */
  get standing(): { revision: number; saved: boolean; changedOutside?: true } {
    const { base, disk } = this.hashes;
    const saved = this.hash === disk;
    return { revision: this.revision, saved, ...(base !== disk && { changedOutside: true }) };
  }

  /** Throws a conflict unless it is at that revision, if one is given. */
  expectRevision(expected = this.revision): void {
    if (expected === this.revision) return;
    throw conflict(
      `${this.name} is at revision ${this.revision}, not ${expected}.`,
      "Nothing was changed. Inspect it, then try again.",
    );
  }

  #revisionPath(revision: number): string {
    return join(this.folder, "revisions", numbered(revision));
  }

  #store({ head, bytes }: State): Promise<boolean> {
    const record = Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), bytes]);
    return writeDurably(this.#revisionPath(head.revision), record, "create", PRIVATE);
  }

  #setBase(hash: string): Promise<boolean> {
    return writeDurably(join(this.folder, "base"), hash, "replace", PRIVATE);
  }

  async #append(bytes: Uint8Array, summary: string, undo: number | undefined) {
    if (this.isPending) {
      await this.#store(this.state);
      await this.#setBase(this.hashes.base);
    }
    const [revision, time] = [this.revision + 1, new Date().toISOString()];
    const head: Head = { format: FORMAT, revision, time, summary, hash: await hashOf(bytes), undo };
    if (!(await this.#store({ head, bytes }))) {
      throw conflict(
        `Someone else made revision ${revision} of ${this.name} first.`,
        "Nothing was changed. Inspect it, then try again.",
      );
    }
    await prune(join(this.folder, "revisions"), KEPT.revisions, bytes.length);
    return new WorkingCopy(this.path, this.folder, { head, bytes }, this.hashes, false);
  }

  /** Stores the next revision, durably. If someone else has done so first, that is a conflict. */
  commit(bytes: Uint8Array, summary: string): Promise<WorkingCopy> {
    return this.#append(bytes, summary, this.revision);
  }

  /** Goes back some edits, as a new revision. */
  async undo(steps = 1): Promise<WorkingCopy> {
    let { state } = this;
    for (let done = 0; done < steps; done++) {
      const { undo } = state.head;
      const earlier = undo === undefined ? undefined : await readState(this.#revisionPath(undo));
      if (!earlier) {
        const hint = done > 0 ? `Undo at most ${done}.` : "A backup may hold an earlier state.";
        throw invalid(
          done > 0 ? "There are not so many edits." : "There is nothing to undo.",
          hint,
        );
      }
      state = earlier;
    }
    return this.#append(state.bytes, `undo to revision ${state.head.revision}`, state.head.undo);
  }

  /** Takes the file as it is now for the next revision. Undo brings the edits back. */
  async reload(): Promise<WorkingCopy> {
    const next = await this.commit(await readInput(this.path), "reload");
    return next.#based();
  }

  async #based(): Promise<WorkingCopy> {
    await this.#setBase(this.hash);
    const hashes = { base: this.hash, disk: this.hash };
    return new WorkingCopy(this.path, this.folder, this.state, hashes, false);
  }

  /** Replaces the file whole, after backing it up. If it has changed outside, that is a conflict. */
  async save(): Promise<{ copy: WorkingCopy; backup?: string }> {
    const entry = await ifPresent(stat(this.path));
    const old = entry && (await readInput(this.path));
    const disk = old ? await hashOf(old) : "";
    if (disk === this.hash) return { copy: this };
    if (disk !== this.hashes.base) {
      throw conflict(
        `${this.name} was ${old ? "changed" : "removed"} by something else since these edits began.`,
        "Both are kept. Save under another path, or reload it and make the edits again.",
      );
    }
    if (entry && !(entry.mode & 0o222))
      throw conflict(`${this.name} is read-only.`, "Save under another path.");
    let backup: string | undefined;
    if (old) {
      const stamp = new Date().toISOString().replace(/[-:.]/g, "");
      backup = join(this.folder, "backups", `${stamp}-${disk.slice(0, 8)}${extname(this.path)}`);
      await writeDurably(backup, old, "replace", PRIVATE);
      await prune(join(this.folder, "backups"), KEPT.backups, old.length);
    }
    if (this.isPending) await this.#store(this.state);
    const permissions = entry && entry.mode & 0o777;
    if (!(await writeDurably(this.path, this.bytes, old ? "replace" : "create", { permissions })))
      throw conflict(`${this.name} was just made by something else.`, "Save under another path.");
    return { copy: await this.#based(), backup };
  }

  /** Writes it to a new file in `dir`, and gives that file's real path. */
  async saveAs(given: string, dir: string): Promise<string> {
    const path = await confined(dir, given);
    const extension = extname(this.path);
    if (extname(path).toLowerCase() !== extension.toLowerCase())
      throw invalid(`"${given}" does not suit the format.`, `End it in ${extension}.`);
    if (await writeDurably(path, this.bytes, "create")) return path;
    throw conflict(`${given} exists.`, "It was left as it is. Choose another path.");
  }

  /** The names of the file's backups, newest first. Each starts with its time in UTC. */
  async backups(): Promise<string[]> {
    return (await entriesOf(join(this.folder, "backups"))).reverse();
  }

  /** Takes a backup for the next revision. */
  async restore(backup: string): Promise<WorkingCopy> {
    const known = await this.backups();
    if (known.includes(backup))
      return this.commit(await readFile(join(this.folder, "backups", backup)), `restore ${backup}`);
    throw new DatumkitError("not-found", `${this.name} has no backup "${backup}".`, {
      hint: known.length > 0 ? `Choose from: ${known.join(", ")}.` : "Each save makes one.",
    });
  }
}

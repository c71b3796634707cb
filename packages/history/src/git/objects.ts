import { createHash } from "node:crypto";
import { promises, readFileSync, statSync } from "node:fs";
import { DatumkitError, messageOf } from "@datumkit/core";
import { writeDurably } from "@datumkit/core/node";
import git, { type CommitObject, type TreeEntry } from "isomorphic-git";

// Objects are small, and each names the next, so a trip to the thread pool would be most of a read.
const reading = {
  ...promises,
  readFile: async (...given: Parameters<typeof readFileSync>) => readFileSync(...given),
  stat: async (path: string) => statSync(path),
};

/** The id that git gives a file. */
export function blobId(bytes: Uint8Array): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** Stores objects. None of them is sure to be on disk before the batch has ended. */
export interface Batch {
  blob(bytes: Uint8Array): Promise<string>;
  tree(entries: TreeEntry[]): Promise<string>;
  commit(commit: CommitObject): Promise<string>;
}

/** A repository's objects. It is always told its folder, and never looks for one. */
export class Objects {
  readonly #place;

  constructor(readonly gitdir: string) {
    this.#place = { fs: { promises: reading }, gitdir, cache: {} };
  }

  #damaged(oid: string) {
    return (cause: unknown): never => {
      const message = `The history's object ${oid} could not be read: ${messageOf(cause)}`;
      const hint = `Restore ${this.gitdir} from a backup. "git fsck" there lists what is damaged.`;
      throw new DatumkitError("storage", message, { hint, cause });
    };
  }

  async blob(oid: string): Promise<Uint8Array> {
    return (await git.readBlob({ ...this.#place, oid }).catch(this.#damaged(oid))).blob;
  }

  async tree(oid: string): Promise<TreeEntry[]> {
    return (await git.readTree({ ...this.#place, oid }).catch(this.#damaged(oid))).tree;
  }

  async commit(oid: string): Promise<CommitObject> {
    return (await git.readCommit({ ...this.#place, oid }).catch(this.#damaged(oid))).commit;
  }

  /** The one commit whose id starts so, if there is one. */
  async findCommit(prefix: string): Promise<string | undefined> {
    try {
      const oid = await git.expandOid({ ...this.#place, oid: prefix });
      return (await git.readCommit({ ...this.#place, oid })).oid;
    } catch {
      return undefined;
    }
  }

  /** The branches as git's own files have them, and the one that is checked out. */
  async branches(): Promise<{ tips: { name: string; commit: string }[]; current?: string }> {
    const tips = await Promise.all(
      (await git.listBranches(this.#place)).map(async (name) => ({
        name,
        commit: await git.resolveRef({ ...this.#place, ref: `refs/heads/${name}` }),
      })),
    );
    if (tips.length === 0) return { tips };
    return { tips, current: (await git.currentBranch(this.#place)) || undefined };
  }

  /**
   * Runs a batch of writes, and waits until all are on disk. isomorphic-git writes in place, and
   * takes any file that is there for whole, so it is given a way to write that a crash cannot tear.
   */
  async write<Value>(job: (batch: Batch) => Promise<Value>): Promise<Value> {
    const writes: Promise<unknown>[] = [];
    const failures: unknown[] = [];
    const writeFile = async (path: string, bytes: Uint8Array) => {
      writes.push(writeDurably(path, bytes, "create").catch((error) => failures.push(error)));
    };
    const place = { fs: { promises: { ...reading, writeFile } }, gitdir: this.gitdir };
    const value = await job({
      blob: (blob) => git.writeBlob({ ...place, blob }),
      tree: (tree) => git.writeTree({ ...place, tree }),
      commit: (commit) => git.writeCommit({ ...place, commit }),
    }).finally(() => Promise.all(writes));
    if (failures.length > 0) throw failures[0];
    return value;
  }
}

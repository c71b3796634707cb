import { invalid } from "@datumkit/cad/engine";
import { type CopyOptions, WorkingCopy } from "@datumkit/cad/node";
import type { WorkOptions } from "@datumkit/core";
import { type Document, documentOf } from "../database/binary.js";
import { textOf } from "../database/text.js";
import type { Workshop } from "../programs/workshop.js";
import { withLock } from "../transport/lock.js";
import { RestorePoints } from "./restore-points.js";
import type { Store } from "./store.js";

/** A person's `.g` file. Changes go to a working copy, and only `save` touches the file. */
export class FileStore implements Store {
  private constructor(
    readonly copy: WorkingCopy,
    private readonly points: RestorePoints,
    readonly document = documentOf(copy.bytes, copy.name),
    private readonly noted: object = {},
  ) {}

  /** Opens a file. If it does not exist, `maker` makes an empty one, which a save writes. */
  static async open(
    path: string,
    { maker, ...options }: CopyOptions & { maker?: Workshop },
    work: WorkOptions,
  ): Promise<FileStore> {
    if (!/\.g$/i.test(path)) {
      throw invalid(
        `"${path}" is not named as a BRL-CAD database.`,
        'Name a .g file. A .asc file becomes one with "datumkit build FILE --format g", or with asc2g.',
      );
    }
    const blank = maker && (() => maker.compile(textOf("Untitled", []), work));
    const copy = await WorkingCopy.open(path, { ...options, blank });
    return new FileStore(copy, new RestorePoints(copy.path, options.home));
  }

  get standing() {
    return { ...this.copy.standing, ...this.noted };
  }

  /** The store for a later state of its copy. */
  at(copy: WorkingCopy, noted?: object): FileStore {
    return new FileStore(copy, this.points, undefined, noted);
  }

  async commit(next: Document, { summary, isRaw }: { summary: string; isRaw?: boolean }) {
    const restorePoint = isRaw ? await this.points.add(this.document, summary) : undefined;
    const copy = await this.copy.commit(next.bytes, summary);
    return new FileStore(copy, this.points, next, { restorePoint });
  }

  async backups(): Promise<string[]> {
    return [...(await this.points.list()), ...(await this.copy.backups())].sort().reverse();
  }

  async restore(backup: string): Promise<FileStore> {
    if (!(await this.copy.backups()).includes(backup))
      return this.commit(await this.points.read(backup), { summary: "restore", isRaw: true });
    const restorePoint = await this.points.add(this.document, "restore");
    return this.at(await this.copy.restore(backup), { restorePoint });
  }

  /** Replaces the file whole, after backing it up, unless another writer of ours has it open. */
  async save(): Promise<FileStore> {
    const { copy, backup } = await withLock(this.copy.path, () => this.copy.save());
    return this.at(copy, { backup: backup?.replace(/^.*[/\\]/, "") });
  }
}

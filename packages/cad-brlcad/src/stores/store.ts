import type { WorkOptions } from "@datumkit/core";
import type { Document } from "../database/binary.js";
import type { Transport } from "../transport/transport.js";

/** A database as it stands, wherever it is kept. A change gives another, and leaves this one as it is. */
export interface Store {
  readonly document: Document;
  /** What a result says of it. */
  readonly standing: Record<string, unknown>;
  /** The running MGED that shows it, if there is one. */
  readonly viewer?: Transport;
  /** Makes another database the one that stands. `isRaw` asks for a restore point first. */
  commit(
    next: Document,
    change: { summary: string; isRaw?: boolean },
    work: WorkOptions,
  ): Promise<Store>;
  /** The names of its backups and restore points, newest first. */
  backups(): Promise<string[]>;
  /** Goes back to one of those, after making a restore point. */
  restore(backup: string, work: WorkOptions): Promise<Store>;
}

/** Thrown when a change was sent, and nothing shows whether all of it was made. */
export class Uncertain extends Error {}

import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { listed } from "@datumkit/cad";
import { DatumkitError } from "@datumkit/core";
import { homeOf, ifPresent, writeDurably } from "@datumkit/core/node";
import { type Document, documentOf } from "../database/binary.js";

/** How many are kept: fewer of a large database, but at least three. */
const KEPT = { points: 30, bytes: 500e6 };

/** Whole copies of a database, each a plain `.g` file, away from the user's folder. */
export class RestorePoints {
  readonly #folder: string;

  constructor(database: string, home = homeOf()) {
    const key = createHash("sha256").update(database).digest("hex").slice(0, 24);
    this.#folder = join(home, "restore-points", key);
  }

  /** Newest first. Each name starts with its time in UTC. */
  async list(): Promise<string[]> {
    const names = (await ifPresent(readdir(this.#folder))) ?? [];
    return names
      .filter((name) => name.endsWith(".g"))
      .sort()
      .reverse();
  }

  /** Stores one durably, and gives its name. If that fails, the change must not be made. */
  async add({ bytes }: Document, summary: string): Promise<string> {
    const stamp = new Date().toISOString().replace(/[-:.]/g, "");
    const name = `${stamp}-before-${summary.replace(/\W+/g, "-").slice(0, 40)}.g`;
    await writeDurably(join(this.#folder, name), bytes, "replace", { ownerOnly: true });
    const kept = Math.max(3, Math.min(KEPT.points, Math.floor(KEPT.bytes / bytes.length)));
    for (const old of (await this.list()).slice(kept))
      await rm(join(this.#folder, old), { force: true });
    return name;
  }

  async read(name: string): Promise<Document> {
    const known = await this.list();
    if (known.includes(name)) return documentOf(await readFile(join(this.#folder, name)), name);
    throw new DatumkitError("not-found", `There is no backup "${name}".`, {
      hint:
        known.length > 0
          ? `The newest restore points are ${listed(known, 5)}.`
          : "List them first.",
    });
  }
}

import { DatumkitError } from "@datumkit/core";
import { hashOf, type ReadSource, type Reference, type Source } from "../design/sources.js";
import { type Diagnostic, invalid } from "../diagnostic.js";
import { type Revision, requireHead } from "./revision.js";
import type { Shelf, Storage } from "./storage.js";

const keyOf = (chain: readonly Reference[]) =>
  JSON.stringify(chain.flatMap(({ kind, name }) => [kind, name]));

/** Reads from the copies that a revision keeps, and otherwise from `live`. */
export function pinnedReader(
  shelf: Pick<Shelf, "getBlob">,
  pins: Revision["sources"],
  live: ReadSource,
  chain: Reference[] = [],
): ReadSource {
  return async (reference) => {
    const here = [...chain, reference];
    const hash = pins[keyOf(here)];
    if (!hash) return live(reference);
    return { bytes: await shelf.getBlob(hash), hash, read: pinnedReader(shelf, pins, live, here) };
  };
}

/** A design as another one pins it. */
export function bytesOfDesign(design: Revision["design"]): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(design));
}

/** Reads the project's files, designs and parts as they are now. `folder` ends in a slash. */
export function liveReader(storage: Storage, folder = ""): ReadSource {
  return async ({ kind, name }): Promise<Source> => {
    if (kind === "file") {
      const path = /^([/\\]|[a-z]:)/i.test(name) ? name : folder + name;
      const bytes = await storage.readFile(path);
      return {
        bytes,
        hash: await hashOf(bytes),
        read: liveReader(storage, path.replace(/[^/\\]*$/, "")),
      };
    }
    const shelf = kind === "design" ? storage.designs : storage.library;
    const head = await requireHead(shelf, name, kind).catch((error) => {
      const isMissing = error instanceof DatumkitError && error.code === "not-found";
      throw isMissing ? invalid(error.message, error.hint ?? "") : error;
    });
    const bytes = bytesOfDesign(head.design);
    return {
      bytes,
      hash: await hashOf(bytes),
      read: pinnedReader(shelf, head.sources, liveReader(storage)),
    };
  };
}

/** The sources of one build in a project, and a record of which were read. */
export class PinnedSources {
  readonly read: ReadSource;
  readonly #used = new Map<string, Source>();

  /** What is in `pins` is read from its stored copy, and anything else as it is now. */
  constructor(storage: Storage, pins: Revision["sources"] = {}, live = liveReader(storage)) {
    this.read = this.#recording(pinnedReader(storage.designs, pins, live), []);
  }

  #recording(read: ReadSource, chain: Reference[]): ReadSource {
    return async (reference) => {
      const here = [...chain, reference];
      const source = this.#used.get(keyOf(here)) ?? (await read(reference));
      this.#used.set(keyOf(here), source);
      return { ...source, read: this.#recording(source.read, here) };
    };
  }

  /** Stores a copy of everything that was read, and gives the pins for a revision. */
  async store(shelf: Pick<Shelf, "putBlob">): Promise<Revision["sources"]> {
    for (const { hash, bytes } of this.#used.values()) await shelf.putBlob(hash, bytes);
    return Object.fromEntries([...this.#used].map(([key, { hash }]) => [key, hash]));
  }
}

/** A warning for each thing that a revision was built from and that has changed since. */
export async function staleWarnings(
  storage: Storage,
  { sources }: Revision,
): Promise<Diagnostic[]> {
  const stale = new Set<string>();
  for (const [key, hash] of Object.entries(sources)) {
    const chain: string[] = JSON.parse(key);
    let source: Pick<Source, "read"> & Partial<Source> = { read: liveReader(storage) };
    for (let index = 0; index < chain.length; index += 2) {
      const reference = { kind: chain[index], name: chain[index + 1] } as Reference;
      // One that can no longer be read has not moved on; the stored copy is all there is.
      source = await source.read(reference).catch(() => ({ ...source, hash }));
    }
    if (source.hash !== hash) stale.add(`${chain[0]} "${chain[1]}"`);
  }
  return [...stale].map((name) => ({
    code: "stale-source",
    severity: "warning",
    message: `The ${name} has changed since it was placed here, and this design still uses it as it was.`,
    hint: 'The edit {"action": "refresh"} brings in the new one.',
  }));
}

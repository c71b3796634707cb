import type { Design } from "@datumkit/cad";
import { designName, revisionSchema } from "@datumkit/cad/toolkit";
import { DatumkitError } from "@datumkit/core";
import type { TreeEntry } from "isomorphic-git";
import * as z from "zod";
import { type Batch, blobId, type Objects } from "../git/objects.js";
import { decodeRecord, FORMAT } from "../records.js";
import {
  type Content,
  documentsOf,
  FOLDERS,
  isRecords,
  type Snapshot,
  textOf,
  type Version,
} from "./version.js";

const MARKER = { path: "datumkit.json", text: textOf({ format: FORMAT }) };
const MARKER_ID = blobId(MARKER.text);
const basisSchema = revisionSchema.pick({ requirements: true, sources: true });
const measuredSchema = revisionSchema.pick({ measurements: true, relaxed: true });
/** How many trees are remembered. A commit has five or so. */
const KEPT = 64;

// Git takes "git~1" for its own folder, and isomorphic-git sorts the highest characters otherwise.
const fileOf = (name: string) =>
  name.replace(/[%~\u{e000}-\u{10ffff}]/gu, (found) =>
    found === "~" ? "%7E" : encodeURIComponent(found),
  );
const nameOf = (path: string, type: string) =>
  decodeURIComponent(type === "blob" ? path.replace(/\.json$/, "") : path);

const fileEntry = (path: string, oid: string): TreeEntry => ({
  mode: "100644",
  type: "blob",
  path,
  oid,
});
const folderEntry = (path: string, oid: string): TreeEntry => ({
  mode: "040000",
  type: "tree",
  path,
  oid,
});

/** Turns commits' trees into snapshots, and back. A tree has `FOLDER/NAME.json` for each file. */
export class Trees {
  readonly #kept = new Map<string, TreeEntry[]>();

  constructor(private readonly objects: Objects) {}

  #keep(oid: string, entries: TreeEntry[]): TreeEntry[] {
    this.#kept.delete(oid);
    this.#kept.set(oid, entries);
    if (this.#kept.size > KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
    return entries;
  }

  async #entries(oid: string): Promise<TreeEntry[]> {
    return this.#keep(oid, this.#kept.get(oid) ?? (await this.objects.tree(oid)));
  }

  async read(tree: string): Promise<Snapshot> {
    const top = await this.#entries(tree);
    const marker = top.find(({ path }) => path === MARKER.path)?.oid;
    if (marker !== MARKER_ID) {
      const bytes = marker ? await this.objects.blob(marker) : new Uint8Array();
      decodeRecord(bytes, z.object({ format: z.literal(FORMAT) }), `A commit's ${MARKER.path}`);
    }
    const folders = top.filter(({ type }) => type === "tree");
    const listings = await Promise.all(folders.map(({ oid }) => this.#entries(oid)));
    const designs = new Map<string, Map<string, string>>();
    for (const [index, folder] of folders.entries()) {
      for (const { path, type, oid } of listings[index] ?? []) {
        const name = nameOf(path, type);
        designs.set(name, (designs.get(name) ?? new Map()).set(folder.path, oid));
      }
    }
    return new Map(
      [...designs]
        .filter(([, files]) => files.has(FOLDERS.design))
        .map(([name, files]) => [name, this.#versionOf(name, files)]),
    );
  }

  #versionOf(name: string, files: Map<string, string>): Version {
    const read = async <Value>(folder: string, schema: z.ZodType<Value>) => {
      const oid = files.get(folder);
      const bytes = oid ? await this.objects.blob(oid) : new Uint8Array();
      return decodeRecord(bytes, schema, `The committed ${folder}/${name}.json`);
    };
    const load = async (): Promise<Content> => {
      const isNamed = (value: unknown) =>
        (value as Design).name === name && designName.safeParse(name).success;
      const [design, basis, measured, ...records] = await Promise.all([
        read(FOLDERS.design, z.custom<Design>(isNamed)),
        read(FOLDERS.basis, basisSchema),
        read(FOLDERS.measured, measuredSchema),
        ...[...files.keys()]
          .filter(isRecords)
          .map(async (kind) => [kind, await read(kind, z.unknown())] as const),
      ]);
      return { design, ...basis, ...measured, records: Object.fromEntries(records) };
    };
    let loading: Promise<Content> | undefined;
    return {
      files,
      isStored: true,
      content() {
        loading ??= load();
        return loading;
      },
      getBlob: async (hash) => {
        const oid = (await this.#sourcesOf(files)).get(hash);
        if (oid) return this.objects.blob(oid);
        throw new DatumkitError("storage", `A commit lacks a file that "${name}" is built from.`, {
          hint: `Restore ${this.objects.gitdir} from a backup.`,
        });
      },
    };
  }

  async #sourcesOf(files: Version["files"] | undefined): Promise<Map<string, string>> {
    const oid = files?.get(FOLDERS.sources);
    return new Map(oid ? (await this.#entries(oid)).map(({ path, oid }) => [path, oid]) : []);
  }

  async #store(batch: Batch, version: Version, earlier?: Version): Promise<Version["files"]> {
    if (version.isStored) return version.files;
    const content = await version.content();
    const files = new Map(version.files);
    for (const [folder, document] of documentsOf(content)) {
      if (earlier?.files.get(folder) !== files.get(folder)) await batch.blob(textOf(document));
    }
    const known = await this.#sourcesOf(earlier?.files);
    const sources: TreeEntry[] = [];
    for (const hash of new Set(Object.values(content.sources))) {
      const oid = known.get(hash) ?? (await batch.blob(await version.getBlob(hash)));
      sources.push(fileEntry(hash, oid));
    }
    if (sources.length > 0) files.set(FOLDERS.sources, await batch.tree(sources));
    return files;
  }

  /** Stores a snapshot, and gives its tree. What it shares with a stored one is not written again. */
  async write(batch: Batch, snapshot: Snapshot, earlier: Snapshot): Promise<string> {
    const folders = new Map<string, TreeEntry[]>();
    for (const [name, version] of snapshot) {
      for (const [folder, oid] of await this.#store(batch, version, earlier.get(name))) {
        if (!folders.has(folder)) folders.set(folder, []);
        const file = fileOf(name);
        const isFolder = folder === FOLDERS.sources;
        folders
          .get(folder)
          ?.push(isFolder ? folderEntry(file, oid) : fileEntry(`${file}.json`, oid));
      }
    }
    const store = async (entries: TreeEntry[]) => {
      const oid = await batch.tree(entries);
      this.#keep(oid, entries);
      return oid;
    };
    const top = [...folders].map(async ([path, entries]) =>
      folderEntry(path, await store(entries)),
    );
    const marker = earlier.size > 0 ? MARKER_ID : await batch.blob(MARKER.text);
    return store([fileEntry(MARKER.path, marker), ...(await Promise.all(top))]);
  }
}

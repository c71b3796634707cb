import type { Revision } from "@datumkit/cad";
import stringify from "json-stringify-pretty-compact";
import { blobId } from "../git/objects.js";

/** All that a commit holds of one design. */
export interface Content
  extends Pick<Revision, "design" | "requirements" | "relaxed" | "sources" | "measurements"> {
  /** What the host keeps with it, by kind. */
  records: Record<string, unknown>;
}

/** One design in one state. */
export interface Version {
  /** Git's id for each of its files, by folder. */
  files: ReadonlyMap<string, string>;
  /** Whether those are in the repository. */
  isStored: boolean;
  content(): Promise<Content>;
  /** Reads something that it is built from, by its SHA-256. */
  getBlob(hash: string): Promise<Uint8Array>;
}

/** Every design of a project, by name. */
export type Snapshot = ReadonlyMap<string, Version>;

/** The folders of a commit. Any other holds one kind of the host's records. */
export const FOLDERS = {
  design: "designs",
  basis: "basis",
  measured: "measured",
  sources: "sources",
} as const;

/** Whether a folder holds the host's records. */
export const isRecords = (folder: string) => !Object.values<string>(FOLDERS).includes(folder);

/** JSON that reads well in a diff. */
export const textOf = (value: unknown): Uint8Array =>
  Buffer.from(`${stringify(value, { maxLength: 100 })}\n`);

/** What goes into each of a design's files, by folder. */
export function documentsOf(content: Content): Map<string, unknown> {
  const { design, requirements, sources, measurements, relaxed, records } = content;
  return new Map<string, unknown>([
    [FOLDERS.design, design],
    [FOLDERS.basis, { requirements, sources }],
    [FOLDERS.measured, { measurements, relaxed }],
    ...Object.entries(records),
  ]);
}

/** A version that is not in the repository. */
export function versionOf(content: Content, getBlob: Version["getBlob"]): Version {
  const files = [...documentsOf(content)].map(
    ([folder, document]) => [folder, blobId(textOf(document))] as const,
  );
  return { files: new Map(files), isStored: false, content: async () => content, getBlob };
}

/** Equal for versions that are the same to the byte. What was measured follows from the rest. */
export function identityOf(version: Version | undefined): string {
  const derived: string[] = [FOLDERS.measured, FOLDERS.sources];
  const files = [...(version?.files ?? [])].filter(([folder]) => !derived.includes(folder));
  return files.map(String).sort().join();
}

/** The names in any of some snapshots, in order. */
export function namesOf(...snapshots: Snapshot[]): string[] {
  return [...new Set(snapshots.flatMap((snapshot) => [...snapshot.keys()]))].sort();
}

/** A snapshot with some designs as they are in another, or gone if they are not in that. */
export function takeFrom(own: Snapshot, other: Snapshot, names: Iterable<string>): Snapshot {
  const result = new Map(own);
  for (const name of names) {
    const version = other.get(name);
    if (version) result.set(name, version);
    else result.delete(name);
  }
  return result;
}

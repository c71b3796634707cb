import { invalid } from "../diagnostic.js";

/** Something outside a design that it is built from. */
export interface Reference {
  /** A file, another design of the project, or a part of the library. */
  kind: "file" | "design" | "part";
  name: string;
}

/** The bytes behind a reference. */
export interface Source {
  bytes: Uint8Array;
  /** SHA-256, in hexadecimal. */
  hash: string;
  /** Reads what this source refers to in its turn. */
  read: ReadSource;
}

/** Finds a source, or throws a fault that says why it cannot. */
export type ReadSource = (reference: Reference) => Promise<Source>;

/** The largest file that is read, in bytes. */
export const MAX_FILE_BYTES = 200e6;

/** The SHA-256 of some bytes, in hexadecimal. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Sources from files held in memory, by name. */
export function memorySources(files: Readonly<Record<string, Uint8Array>> = {}): ReadSource {
  const read: ReadSource = async ({ kind, name }) => {
    const bytes = kind === "file" && Object.hasOwn(files, name) ? files[name] : undefined;
    if (bytes) return { bytes, hash: await hashOf(bytes), read };
    throw invalid(`The ${kind} "${name}" was not supplied.`, 'Pass "sources", or use a project.');
  };
  return read;
}

/** A file name's extension, in lower case and without its dot. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
}

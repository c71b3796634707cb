import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { messageOf } from "@datumkit/core";
import { hasCode } from "@datumkit/core/node";
import { hashOf, MAX_FILE_BYTES, type ReadSource } from "../design/sources.js";
import { readDocument } from "../design/text.js";
import { Fault, invalid } from "../diagnostic.js";

/** Reads a regular file of bounded size, or throws a fault that says why not. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    const entry = await stat(path);
    if (!entry.isFile()) throw invalid(`${path} is not a file.`, "Name a regular file.");
    if (entry.size <= MAX_FILE_BYTES) return await readFile(path);
    throw invalid(
      `${path} is over ${MAX_FILE_BYTES / 1e6} MB.`,
      "Export a smaller or coarser one.",
    );
  } catch (error) {
    if (error instanceof Fault) throw error;
    const problem = hasCode(error, "ENOENT")
      ? "does not exist"
      : `cannot be read: ${messageOf(error)}`;
    throw invalid(`${path} ${problem}.`, "Check its path, letter case and permissions.");
  }
}

/** Reads the files that a design refers to, from a folder. `onRead` is told each one's path. */
export function fileSources(folder: string, onRead?: (path: string) => void): ReadSource {
  return async ({ kind, name }) => {
    if (kind !== "file") {
      throw invalid(
        `The ${kind} "${name}" can only be found in a project.`,
        'Give its "file" instead.',
      );
    }
    const path = resolve(folder, name);
    onRead?.(path);
    const bytes = await readInput(path);
    return { bytes, hash: await hashOf(bytes), read: fileSources(dirname(path), onRead) };
  };
}

/** Reads a JSON or YAML design, with the sources that it refers to. It is not yet validated. */
export async function readDesignFile(
  path: string,
): Promise<{ design: unknown; sources: ReadSource }> {
  const design = await readDocument(await readInput(path), path);
  return { design, sources: fileSources(dirname(resolve(path))) };
}

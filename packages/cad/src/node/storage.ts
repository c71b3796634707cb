import { readdirSync, readFileSync } from "node:fs";
import { lstat, readFile, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { DatumkitError, messageOf } from "@datumkit/core";
import { ifPresent, RECORDS, writeDurably } from "@datumkit/core/node";
import { invalid } from "../diagnostic.js";
import type { Shelf, Storage } from "../project/storage.js";
import { readInput } from "./files.js";
import { writeOutputs } from "./outputs.js";

/** A shelf whose records are files in a folder. */
export function folderShelf(root: string): Shelf {
  const recordPath = (name: string, number: number) =>
    join(root, name, `${String(number).padStart(6, "0")}.json`);
  // No name starts with a dot, so this cannot be one.
  const blobPath = (hash: string) => join(root, ".files", hash);
  // Records are small, and a trip to the thread pool for each would be most of a listing's time.
  const list = async (folder: string) => readdirSync(folder);
  const readSmall = async (path: string) => readFileSync(path);
  const entries = async (folder: string) =>
    ((await ifPresent(list(folder))) ?? []).filter((entry) => !entry.startsWith("."));
  const read = (path: string, reader: (path: string) => Promise<Uint8Array>) =>
    reader(path).catch((cause) => {
      const hint = `Restore it, or the ${RECORDS} folder, from a backup.`;
      throw new DatumkitError("storage", `${path} could not be read: ${messageOf(cause)}.`, {
        hint,
        cause,
      });
    });
  return {
    names: () => entries(root),
    head: async (name) =>
      (await entries(join(root, name))).reduce(
        (highest, entry) => Math.max(highest, Number(/^(\d+)\.json$/.exec(entry)?.[1] ?? 0)),
        0,
      ),
    read: (name, number) => read(recordPath(name, number), readSmall),
    append: (name, number, record) => writeDurably(recordPath(name, number), record, "create"),
    getBlob: (hash) => read(blobPath(hash), readFile),
    async putBlob(hash, bytes) {
      if (!(await ifPresent(lstat(blobPath(hash)))))
        await writeDurably(blobPath(hash), bytes, "create");
    },
  };
}

// Follows the links in as much of a path as exists.
async function realPathOf(path: string): Promise<string> {
  return (await ifPresent(realpath(path))) ?? join(await realPathOf(dirname(path)), basename(path));
}

/** The real path of a file inside a folder. Throws if it is outside, or hidden. */
export async function confined(dir: string, path: string): Promise<string> {
  const hint =
    "Give a path inside the project, with no hidden folder or link that leads out of it.";
  if (
    /\p{Cc}/u.test(path) ||
    path.length > 1000 ||
    path.split(/[/\\]/).some((part) => part.length > 200)
  ) {
    throw invalid("That is not a usable path.", hint);
  }
  const real = await realPathOf(resolve(dir, path));
  const inside = relative(await realPathOf(dir), real);
  if (isAbsolute(inside) || inside.split(sep).some((part) => part.startsWith("."))) {
    throw invalid(`"${path}" is outside the project, or hidden.`, hint);
  }
  return real;
}

/** Keeps a project in a folder. `library` may be a folder that several projects share. */
export function folderStorage(dir: string, library = join(dir, RECORDS, "library")): Storage {
  return {
    designs: folderShelf(resolve(dir, RECORDS, "designs")),
    library: folderShelf(resolve(library)),
    readFile: async (path) => readInput(await confined(dir, path)),
    async writeFiles(outputs) {
      const real = await Promise.all(
        outputs.map(async (output) => ({ ...output, path: await confined(dir, output.path) })),
      );
      await writeOutputs(real);
      return real.map(({ path }) => path);
    },
  };
}

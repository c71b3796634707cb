import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import { ifPresent, RECORDS, writeDurably } from "@datumkit/core/node";

/** Reads a regular file of bounded size, or gives nothing if it is not there. */
export async function readText(path: string, mostBytes = 1_000_000): Promise<string | undefined> {
  const entry = await ifPresent(stat(path));
  if (!entry) return undefined;
  if (!entry.isFile()) throw new Error("It is not a regular file.");
  if (entry.size > mostBytes) throw new Error(`It is over ${mostBytes / 1e6} MB.`);
  return new TextDecoder().decode(await readFile(path));
}

/**
 * Reads text that a model will be shown. No link may lead out of `root`, or to a hidden file such
 * as `.env`, since a project from a stranger could otherwise send a user's secrets away.
 */
export async function readConfined(root: string, path: string): Promise<string | undefined> {
  const real = await ifPresent(realpath(path));
  if (real === undefined) return undefined;
  const inside = relative(await realpath(root), real);
  const isHidden = (part: string) => part.startsWith(".") && part !== RECORDS;
  if (isAbsolute(inside) || inside.split(sep).some(isHidden)) {
    throw new Error("It is hidden, or outside the project.");
  }
  return readText(real);
}

/** The names in a folder that are not hidden, in order. A missing folder has none. */
export async function namesIn(folder: string): Promise<string[]> {
  return ((await ifPresent(readdir(folder))) ?? []).filter((name) => !name.startsWith(".")).sort();
}

/** Makes a folder for conversations: the owner's alone, and never committed by accident. */
export async function makePrivateFolder(folder: string): Promise<void> {
  const marker = join(folder, ".gitignore");
  if (!(await ifPresent(stat(marker))))
    await writeDurably(marker, "*\n", "create", { ownerOnly: true });
}

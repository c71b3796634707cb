import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { DatumkitError } from "@datumkit/core";
import { homeOf, ifPresent, writeDurably } from "@datumkit/core/node";
import { FreecadProcess, type ProcessOptions } from "../process/freecad-process.js";
import { PYTHON } from "../process/launch.js";

/** Where each running FreeCAD leaves its port and token. */
export const liveFolderOf = (home: string) => join(home, "freecad");

/** The add-on's files, and a text that changes when they do. */
export async function addOnFiles(): Promise<{ files: [string, Buffer][]; stamp: string }> {
  const names = (await readdir(PYTHON, { recursive: true }))
    .filter((name) => name.endsWith(".py") && name !== "datumkit_start.py")
    .sort();
  const files = await Promise.all(
    names.map(
      async (name): Promise<[string, Buffer]> => [name, await readFile(join(PYTHON, name))],
    ),
  );
  return {
    files,
    stamp: files
      .reduce((hash, [, bytes]) => hash.update(bytes), createHash("sha256"))
      .digest("hex"),
  };
}

/** How the add-on is installed. */
export interface AddOnOptions extends Omit<ProcessOptions, "sandbox"> {
  /** The user's settings folder, where it will leave its token. */
  home?: string;
  /** Takes it away instead. */
  remove?: boolean;
}

/** Puts the add-on where this FreeCAD looks for them, and gives that folder. It starts with FreeCAD's next start. */
export async function installAddOn({
  home = homeOf(),
  remove,
  ...options
}: AddOnOptions = {}): Promise<{ folder: string; version: string }> {
  const process = new FreecadProcess({ ...options, sandbox: false });
  const { userData, version } = await process
    .run(async ({ life }) => life)
    .finally(() => process.stop());
  const folder = join(userData, "Mod", "datumkit");
  const present = await ifPresent(readdir(folder));
  if (present?.length && !present.includes("settings.json"))
    throw new DatumkitError("conflict", `${folder} holds something else.`, {
      hint: "It was left as it is. Move it away.",
    });
  await rm(folder, { recursive: true, force: true });
  if (remove) return { folder, version };
  const { files, stamp } = await addOnFiles();
  const settings = JSON.stringify({ format: 1, folder: liveFolderOf(home), stamp });
  for (const [name, bytes] of [["settings.json", settings] as const, ...files])
    await writeDurably(join(folder, name), bytes, "replace");
  return { folder, version };
}

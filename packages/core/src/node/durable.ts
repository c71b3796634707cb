import { randomUUID } from "node:crypto";
import { chmod, link, mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DatumkitError, messageOf } from "../error.js";

/** Whether it is a system error with one of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

/** Gives undefined for a file or folder that is not there. */
export function ifPresent<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error) =>
    hasCode(error, "ENOENT", "ENOTDIR") ? undefined : Promise.reject(error),
  );
}

async function flushFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and journals its entries anyway.
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

/**
 * Writes a file so that a crash leaves all of it or none. To `create`, it must not exist: a hard
 * link lets exactly one of several writers win, with no lock that a killed one could leave behind.
 */
export async function writeDurably(
  path: string,
  bytes: Uint8Array | string,
  mode: "create" | "replace",
  { ownerOnly = false, permissions }: { ownerOnly?: boolean; permissions?: number } = {},
): Promise<boolean> {
  const folder = dirname(path);
  const draft = join(folder, `.${randomUUID()}.tmp`);
  let firstMade: string | undefined;
  try {
    firstMade = await mkdir(folder, { recursive: true, mode: ownerOnly ? 0o700 : 0o777 });
    await writeFile(draft, bytes, {
      flush: true,
      mode: permissions ?? (ownerOnly ? 0o600 : 0o666),
    });
    if (permissions !== undefined) await chmod(draft, permissions);
    await (mode === "create" ? link : rename)(draft, path);
  } catch (cause) {
    if (hasCode(cause, "EEXIST") && (cause as NodeJS.ErrnoException).syscall === "link")
      return false;
    throw new DatumkitError("storage", `${path} could not be written: ${messageOf(cause)}.`, {
      hint: "Check the path, the folder's permissions and the free space. Its disk must support hard links.",
      cause,
    });
  } finally {
    await ifPresent(rm(draft));
  }
  const top = firstMade ? dirname(firstMade) : folder;
  for (let each = folder; each.length > top.length; each = dirname(each)) await flushFolder(each);
  await flushFolder(top);
  return true;
}

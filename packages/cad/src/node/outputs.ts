import { lstat, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { DatumkitError } from "@datumkit/core";
import { ifPresent, RECORDS, writeDurably } from "@datumkit/core/node";
import { hashOf } from "../design/sources.js";
import type { Output } from "../formats/exporter.js";

// A line for the format, one for the design, then the hashes that datumkit's own writes may have left in the file.
const LEDGER_HEAD = "datumkit-written 1";
const ledgerOf = (path: string) => join(dirname(path), RECORDS, "written", basename(path));

function conflict(
  path: string,
  problem = "was not written by datumkit, or has been changed since",
): DatumkitError {
  return new DatumkitError("conflict", `${path} ${problem}.`, {
    hint: "It was left as it is. Choose another path, or move that file away.",
  });
}

/** The hash of what is at a path, which must be nothing or datumkit's own unchanged work on that design. */
async function claim({ path, owner }: Output): Promise<string | undefined> {
  const entry = await ifPresent(lstat(path));
  if (!entry) return undefined;
  const ledger = (await ifPresent(readFile(ledgerOf(path), "utf8")))?.split("\n") ?? [];
  const hash = entry.isFile() && ledger[0] === LEDGER_HEAD && (await hashOf(await readFile(path)));
  if (!hash || !ledger.slice(2).includes(hash)) throw conflict(path);
  if (ledger[1] === owner) return hash;
  throw conflict(path, `holds the design "${ledger[1]}"`);
}

/** Writes files. Unless forced, it writes none if one would replace someone else's work. */
export async function writeOutputs(
  outputs: readonly Output[],
  { force = false } = {},
): Promise<void> {
  const claims = force ? [] : await Promise.all(outputs.map(claim));
  for (const [index, { path, bytes, owner }] of outputs.entries()) {
    // The ledger goes first and names both contents, so a crash between the writes locks nobody out.
    const lines = [LEDGER_HEAD, owner, claims[index] ?? [], await hashOf(bytes)].flat();
    await writeDurably(ledgerOf(path), lines.join("\n"), "replace");
    if (!(await writeDurably(path, bytes, force || claims[index] ? "replace" : "create")))
      throw conflict(path);
  }
}

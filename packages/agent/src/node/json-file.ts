import { DatumkitError, Queue, sleep } from "@datumkit/core";
import { writeDurably } from "@datumkit/core/node";
import type * as z from "zod";
import { parseDocument, problemIn } from "../documents.js";
import type { Store } from "../extensions/memory.js";
import { readText } from "./files.js";
import { lock } from "./lock.js";

const LOCK_TRIES = 200;

/** Parses text that must be JSON. The platform's own complaint would quote the text, which may hold a key. */
export function expectJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position && ` at line ${text.slice(0, Number(position)).split("\n").length}`;
    throw new Error(`It is not valid JSON${line ?? ""}.`);
  }
}

/** Refuses a stored value whose version is later than this release knows. */
export function expectKnownFormat(value: unknown): void {
  const { format } = (value ?? {}) as { format?: unknown };
  if (Number(format) > 1) throw new Error(`It has format ${format}, which needs a newer datumkit.`);
}

/** Reads and validates a JSON file of format 1. A missing one reads as the schema's defaults. */
export async function readJson<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
): Promise<z.output<Schema>> {
  try {
    const text = await readText(path, 20_000_000);
    const value = text === undefined ? { format: 1 } : expectJson(text);
    expectKnownFormat(value);
    return parseDocument(schema, value);
  } catch (error) {
    throw new DatumkitError("config", problemIn(path, error), {
      hint: "The file was left as it is. Mend it, or move it away.",
    });
  }
}

async function waitForLock(path: string): Promise<() => Promise<void>> {
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    const release = await lock(path);
    if (release) return release;
    await sleep(25);
  }
  throw new DatumkitError("conflict", `Another process keeps ${path} locked.`, {
    hint: "Try again.",
  });
}

/** A value in an owner-only JSON file that is replaced atomically. A damaged file is never overwritten. */
export function jsonStore<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
): Store<z.output<Schema>> {
  const queue = new Queue();
  return {
    read: () => readJson(path, schema),
    update: (change) =>
      queue.run(async () => {
        const release = await waitForLock(path);
        try {
          const text = `${JSON.stringify(change(await readJson(path, schema)), null, 2)}\n`;
          await writeDurably(path, text, "replace", { ownerOnly: true });
        } finally {
          await release();
        }
      }),
  };
}

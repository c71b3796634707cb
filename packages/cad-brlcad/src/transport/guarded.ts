import { realpath } from "node:fs/promises";
import { join, resolve } from "node:path";
import { homeOf, ifPresent } from "@datumkit/core/node";
import { vetted } from "../commands/vetting.js";
import { type ProgramOptions, Programs } from "../programs/programs.js";
import { Listener, type ListenerOptions } from "./listener.js";
import { lock } from "./lock.js";
import { Mged } from "./mged.js";
import type { Transport } from "./transport.js";

/** The file that stands for a listener's database, in locks and restore points. */
export function standInOf({ address }: ListenerOptions, home = homeOf()): string {
  return join(home, "mged", `${String(address).replace(/\W+/g, "_").slice(-100)}.g`);
}

async function guarded(transport: Transport, database: string, kind: "mged" | "listener") {
  let release: (() => Promise<void>) | undefined = await lock(database);
  return {
    async send(words, work) {
      release ??= await lock(database);
      return transport.send(vetted(words, kind).words, work);
    },
    async close() {
      await transport.close();
      await release?.();
      release = undefined;
    },
  } satisfies Transport;
}

/**
 * Opens a `.g` file, or makes it, in a stock MGED. Commands change the file itself, and it is locked
 * until `close`. One that could reach beyond the database is thrown as a `Fault`.
 */
export async function openMged(path: string, options: ProgramOptions = {}): Promise<Transport> {
  const programs = new Programs(options);
  programs.pathOf("mged");
  const database = (await ifPresent(realpath(path))) ?? resolve(path);
  return guarded(new Mged(programs, database), database, "mged");
}

/** The same for the database that is open in a running MGED, through its libmcpcad listener. */
export function openListener(options: ListenerOptions & { home?: string }): Promise<Transport> {
  return guarded(new Listener(options), standInOf(options, options.home), "listener");
}

import { once } from "node:events";
import { existsSync } from "node:fs";
import { warningsOf } from "@datumkit/agent/node";
import { DatumkitError } from "@datumkit/core";
import { connectMcp } from "@datumkit/mcp";
import { providerDirectory } from "@datumkit/providers";
import { createServer, type ServerOptions } from "@datumkit/server";
import { folderHost, type Listening, listen } from "@datumkit/server/node";
import type { ToolFlags } from "../agent/rules.js";
import { workspaceOf } from "../agent/workspace.js";
import { type Context, packNamed } from "../context.js";
import { warn } from "../printable.js";
import type { Data } from "./workbench.js";

/** The options that `serve` and `studio` share. */
export interface ServerFlags extends ToolFlags {
  port?: number;
  add?: Record<string, string>;
  origin?: string[];
}

/** Starts the server on the loopback address. `pages` answers what lies outside `/api`. */
export async function startServer(
  context: Context,
  flags: ServerFlags,
  pages?: ServerOptions["pages"],
): Promise<Listening> {
  const { version } = context;
  const { project, timeout, engine } = context.options;
  const { pack: packs = [], permissions } = flags;
  packs.forEach(packNamed);
  const absent = Object.values(flags.add ?? {}).find((dir) => !existsSync(dir));
  if (absent)
    throw new DatumkitError("not-found", `There is no folder ${absent}.`, {
      hint: "Mend --add, or make the folder.",
    });
  warn(warningsOf(await workspaceOf(context)));
  const host = folderHost({
    projects: { default: project, ...flags.add },

    workbench: new URL(import.meta.resolve("#workbench")),
    data: { options: { timeout, engine }, version, packs } satisfies Data,
    providers: providerDirectory(),
    connect: (servers) => connectMcp(servers, { version }),
    permissions,
  });
  const token = process.env.DATUMKIT_TOKEN?.trim() || undefined;
  const server = await listen(createServer({ ...host, token, origins: flags.origin, pages }), {
    port: flags.port,
  });
  context.closing.push(server);
  // The worker loads while the client is still being started. A failure shows at the first request.
  void host.projects
    .open("default", "owner")
    .then((opened) => opened?.tools())
    .catch(() => {});
  return server;
}

/** Settles at Ctrl-C, or when the process is asked to end. */
export async function untilStopped({ work: { signal } }: Context): Promise<void> {
  if (!signal.aborted) await Promise.race([once(signal, "abort"), once(process, "SIGTERM")]);
}

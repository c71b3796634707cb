import { once } from "node:events";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { abortError, DatumkitError } from "@datumkit/core";
import { hasCode, ifPresent } from "@datumkit/core/node";
import * as z from "zod";
import {
  type Ask,
  Channel,
  failureOf,
  Hangup,
  Refusal,
  USUAL_TIMEOUT_MS,
} from "../bridge/channel.js";
import type { Work } from "../documents/open-document.js";
import { addOnFiles, liveFolderOf } from "./add-on.js";
import type { LiveRequests } from "./protocol.js";

const entrySchema = z.object({
  format: z.literal(1),
  port: z.int(),
  token: z.string(),
  stamp: z.string(),
});
const INSTALL = 'Run "datumkit addon", and start FreeCAD again.';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // Another user's process has its number by now.
    if (hasCode(error, "ESRCH", "EPERM")) return false;
    throw error;
  }
}

let ownStamp: Promise<{ stamp: string }> | undefined;

/** The FreeCAD that was started last, of those that still run. */
async function entryIn(home: string) {
  const folder = liveFolderOf(home);
  const running = [];
  for (const name of ((await ifPresent(readdir(folder))) ?? []).filter((one) =>
    /^\d+\.json$/.test(one),
  )) {
    const path = join(folder, name);
    if (isRunning(Number.parseInt(name, 10)))
      running.push({ path, time: (await stat(path)).mtimeMs });
    else await rm(path, { force: true });
  }
  const [latest] = running.sort((a, b) => b.time - a.time);
  if (!latest)
    throw new DatumkitError("config", "No FreeCAD with the datumkit add-on is running.", {
      hint: `Start FreeCAD. If the add-on is missing: ${INSTALL}`,
    });
  const entry = entrySchema.safeParse(JSON.parse(await readFile(latest.path, "utf8"))).data;
  ownStamp ??= addOnFiles();
  if (entry?.stamp === (await ownStamp).stamp) return entry;
  throw new DatumkitError("config", "FreeCAD's add-on is from another release of datumkit.", {
    hint: INSTALL,
  });
}

/** Has the running FreeCAD to itself for one job. What the job has not committed by its end is taken back. */
export async function visit<Result>(
  home: string,
  { signal, timeoutMs = USUAL_TIMEOUT_MS }: Work,
  job: (ask: Ask<LiveRequests>) => Promise<Result>,
): Promise<Result> {
  const { port, token } = await entryIn(home);
  const deadline = AbortSignal.timeout(timeoutMs);
  const stop = AbortSignal.any([deadline, signal ?? deadline]);
  const socket = connect({ port, host: "127.0.0.1", noDelay: true });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  const channel = new Channel(socket, socket);
  try {
    await once(socket, "connect", { signal: stop });
    socket.write(token);
    return await job(channel.asking(stop));
  } catch (cause) {
    if (signal?.aborted) throw abortError(signal);
    const hint = "What was begun is taken back as soon as FreeCAD is free.";
    if (deadline.aborted)
      throw new DatumkitError("deadline", `FreeCAD did not finish within ${timeoutMs / 1000} s.`, {
        hint,
      });
    if (cause instanceof Refusal) throw failureOf(cause);
    if (!(cause instanceof Hangup) && !hasCode(cause, "ECONNREFUSED")) throw cause;
    throw new DatumkitError("engine", "The running FreeCAD hung up.", {
      hint: "It has been closed, or is busy with another caller. Inspect the document, and try again.",
      cause,
    });
  } finally {
    // It hangs up once it has taken back what was left.
    if (stop.aborted) socket.destroy();
    else socket.end();
    await closed;
  }
}

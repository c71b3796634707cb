import { studioPages } from "@datumkit/studio/node";
import type { Context } from "../context.js";
import { type ServerFlags, startServer, untilStopped } from "../server/start.js";

/** `datumkit studio`. It runs until it is stopped. */
export async function run(context: Context, flags: ServerFlags): Promise<undefined> {
  const { url: origin, token = "" } = await startServer(context, flags, await studioPages());
  // A browser sends no fragment to any server, so the token gets into no log on the way.
  const url = `${origin}/#${new URLSearchParams({ token })}`;
  console.log(JSON.stringify({ url, token }));
  if (process.stderr.isTTY) console.error(`\nOpen ${url}\nCtrl-C stops the studio.`);
  await untilStopped(context);
}

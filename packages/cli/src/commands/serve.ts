import type { Context } from "../context.js";
import { type ServerFlags, startServer, untilStopped } from "../server/start.js";

/** `datumkit serve`. It runs until it is stopped. */
export async function run(context: Context, flags: ServerFlags): Promise<undefined> {
  const { url, token } = await startServer(context, flags);
  console.log(JSON.stringify({ url, token }));
  await untilStopped(context);
}

import { once } from "node:events";
import { serveMcp } from "@datumkit/mcp";
import type { Context } from "../context.js";

/** `datumkit mcp`. It runs until the client closes standard input. */
export async function run(context: Context, { pack }: { pack?: string[] }): Promise<undefined> {
  const over = Promise.race([
    once(process.stdin, "close"),
    once(process.stdin, "end"),
    once(context.work.signal, "abort"),
  ]);
  const server = await serveMcp(await context.tools(pack), { version: context.version });
  await over.finally(() => server.close());
}

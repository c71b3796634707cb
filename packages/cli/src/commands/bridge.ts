import { DatumkitError, LOOPBACK_HOSTS } from "@datumkit/core";
import { serveMcp } from "@datumkit/mcp";
import { createClient, remoteTools } from "@datumkit/server/client";
import type { Context } from "../context.js";

function expectSafe(url: string): void {
  const { protocol, hostname = "" } = URL.canParse(url) ? new URL(url) : ({} as Partial<URL>);
  if (protocol === "https:" || (protocol === "http:" && LOOPBACK_HOSTS.includes(hostname))) return;
  throw new DatumkitError(
    "invalid-input",
    "--url is neither an https address nor one of this machine.",
    {
      hint: "Give the url that `datumkit serve` printed, with its http://. Plain http would show the token to the network.",
    },
  );
}

/** `datumkit mcp --url`: a running server's actions, over standard input and output. */
export async function run(
  context: Context,
  flags: { url?: string; token?: string },
): Promise<undefined> {
  const { url = "", token = process.env.DATUMKIT_TOKEN } = flags;
  expectSafe(url);
  if (!/^[!-~]+$/.test(token?.trim() ?? "")) {
    throw new DatumkitError("invalid-input", "--url needs a token.", {
      hint: "Give a bridge token as --token or in DATUMKIT_TOKEN.",
    });
  }
  const { signal } = context.work;
  const tools = await remoteTools(createClient({ url, token: token?.trim() }), { signal });
  // The server decides what may run, and nobody here can approve more.
  const server = await serveMcp(tools, { version: context.version, confirm: () => true });
  signal.addEventListener("abort", () => server.close());
  await server.closed;
}

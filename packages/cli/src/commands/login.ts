import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { text } from "node:stream/consumers";
import { credentialStore, homeOf } from "@datumkit/agent/node";
import { DatumkitError } from "@datumkit/core";
import { providerNames, vendors } from "@datumkit/providers";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";

function nameOf(given: string): string {
  if (/^https?:/i.test(given) && URL.canParse(given)) return new URL(given).origin;
  const names = providerNames.filter((name) => vendors[name].keyVariables);
  const name = names.find((known) => known === given.toLowerCase());
  if (name) return name;
  // What was given is not repeated, since it may be the key itself.
  throw new DatumkitError("invalid-input", "That is neither a provider nor a URL.", {
    hint: `Give a server's URL, or one of: ${names.join(", ")}. The key is asked for next.`,
  });
}

async function readKey(name: string): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  process.stderr.write(`Paste the key for ${name} (it stays hidden): `);
  // With no output, nothing is echoed.
  const lines = createInterface({ input: process.stdin, terminal: true });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  process.stderr.write("\n");
  return value;
}

/** `datumkit login`. */
export async function run(_context: Context, given: string, { remove = false }): Promise<Outcome> {
  const name = nameOf(given);
  const store = credentialStore(join(homeOf(), "credentials.json"));
  await (remove ? store.remove(name) : store.set(name, await readKey(name)));
  const said = `The key for ${name} is ${remove ? "removed from" : "stored in"} ${store.path}.`;
  return { status: 0, json: { ok: true, name, path: store.path }, text: said };
}

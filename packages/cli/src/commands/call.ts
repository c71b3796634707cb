import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { readDocument } from "@datumkit/cad";
import { readInput } from "@datumkit/cad/node";
import { createExecutor, isFailure, type ToolResult } from "@datumkit/core";
import { rulesOf, type ToolFlags } from "../agent/rules.js";
import type { Context } from "../context.js";
import { type Outcome, statusOf } from "../outcome.js";

async function inputOf(given: string): Promise<unknown> {
  if (given.startsWith("@")) return readDocument(await readInput(given.slice(1)), given.slice(1));
  return readDocument(
    given === "-" ? await buffer(process.stdin) : Buffer.from(given),
    "The input",
  );
}

// A terminal cannot show a picture, so each attachment becomes a file.
async function saved(attachments: NonNullable<ToolResult["attachments"]>) {
  const dir = await mkdtemp(join(tmpdir(), "datumkit-"));
  return Promise.all(
    attachments.map(async ({ type, mediaType, data }, index) => {
      const path = join(dir, `${index + 1}.${/\/(\w+)/.exec(mediaType)?.[1]}`);
      await writeFile(path, data, "base64");
      return { type, mediaType, path };
    }),
  );
}

/** `datumkit call`. */
export async function run(
  context: Context,
  name: string,
  given: string,
  flags: ToolFlags,
): Promise<Outcome> {
  const input = await inputOf(given);
  const [tools, rules] = await Promise.all([context.tools(flags.pack), rulesOf(context, flags)]);
  const executor = createExecutor(tools, rules);
  const result = await executor.execute({ name, input }, context.work);
  const json = { ...result, attachments: result.attachments && (await saved(result.attachments)) };
  const failed = isFailure(result) || result.ok === false;
  // Losing a race is no fault of the input's.
  const status = result.outcome === "conflict" ? 1 : statusOf(result.code);
  return { status: failed ? status : 0, json, text: JSON.stringify(json) };
}

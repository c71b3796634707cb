import { createHash } from "node:crypto";
import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { DatumkitError } from "@datumkit/core";
import { ifPresent, RECORDS } from "@datumkit/core/node";
import * as z from "zod";
import { problemIn } from "../documents.js";
import { type Config, NEEDS_TRUST, type Variables } from "./config.js";
import { namesIn, readText } from "./files.js";
import { jsonStore } from "./json-file.js";

const MOST_FILES = 500;
const schema = z.object({
  format: z.literal(1),
  projects: z.record(z.string(), z.string()).default({}),
});

/** Whether a project's code and risky settings may take effect. */
export interface Trust {
  /** What the project brings that needs trust, in words. */
  readonly wanted: readonly string[];
  /** True while all of that is as it was when the user trusted it. */
  readonly isTrusted: boolean;
  /** Trusts it as it was read. Open the workspace again for it to take effect. */
  grant(): Promise<void>;
  revoke(): Promise<void>;
}

async function codeIn(records: string): Promise<[string, string | undefined][]> {
  const files: [string, string | undefined][] = [];
  const paths = ["hooks", "tools"];
  for (const path of paths) {
    try {
      if (paths.length > MOST_FILES) throw new Error(`There are over ${MOST_FILES} files.`);
      const entry = await ifPresent(stat(join(records, path)));
      if (entry?.isDirectory()) {
        const names = (await namesIn(join(records, path))).filter(
          (name) => name !== "node_modules",
        );
        paths.push(...names.map((name) => `${path}/${name}`));
      } else if (entry) files.push([path, await readText(join(records, path), 20_000_000)]);
    } catch (error) {
      throw new DatumkitError("config", problemIn(join(records, path), error), {
        hint: "Move it elsewhere.",
      });
    }
  }
  return files;
}

// An address may hold a password or a token, and this is printed.
const originOf = (url: string) =>
  URL.canParse(url) ? new URL(url).origin : "an address that is not valid";

function described({
  baseUrl,
  permissions,
  mcpServers = {},
  research,
  disabled,
}: Config): unknown[] {
  return [
    baseUrl && `send conversations to ${originOf(baseUrl)}`,
    permissions && `use the permission mode ${permissions}`,
    research && `send searches to ${originOf(research.searxng)}`,
    disabled && `switch off ${disabled.join(", ") || "nothing"}`,
    ...Object.entries(mcpServers).map(([name, server]) =>
      "url" in server
        ? `connect to the MCP server ${name} at ${originOf(server.url)}`
        : `run the MCP server ${name}: ${[server.command, ...server.args].join(" ")}`,
    ),
  ];
}

/** Compares what a project brings with what the user's list says was trusted. */
export async function readTrust(
  listPath: string,
  dir: string,
  config: Config,
  dotenv: Variables,
): Promise<Trust> {
  const list = jsonStore(listPath, schema);
  const key = (await ifPresent(realpath(dir))) ?? dir;
  const code = await codeIn(join(dir, RECORDS));
  const { LLM_BASE_URL: url } = dotenv;
  const wanted = [
    ...described(config),
    url && `send conversations to ${originOf(url)} (.env)`,
    ...code.map(([path]) => `run ${RECORDS}/${path}`),
  ].filter((line) => typeof line === "string" && line !== "") as string[];
  const risks = JSON.stringify([NEEDS_TRUST.map((name) => config[name]), url, code]);
  const fingerprint = createHash("sha256").update(risks).digest("hex");
  return {
    wanted,
    isTrusted: (await list.read()).projects[key] === fingerprint,
    grant: () =>
      list.update((file) => ({ ...file, projects: { ...file.projects, [key]: fingerprint } })),
    revoke: () =>
      list.update(({ projects: { [key]: _revoked, ...projects }, ...file }) => ({
        ...file,
        projects,
      })),
  };
}

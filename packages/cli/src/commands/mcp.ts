import { once } from "node:events";
import type { Skill } from "@datumkit/agent";
import { readPolicy } from "@datumkit/agent/node/policy";
import {
  type McpServerHandle,
  type Prompt,
  type ServeOptions,
  serveMcp,
  serveMcpHttp,
} from "@datumkit/mcp";
import type { ToolFlags } from "../agent/rules.js";
import { cataloguedTools } from "../catalogue/read.js";
import type { Context } from "../context.js";

interface Flags extends ToolFlags {
  http?: boolean;
  port?: number;
}

function promptOf({ name, description, body, inputs }: Skill): Prompt {
  const taken = inputs ?? { request: { description: "What you want.", default: "" } };
  return {
    name,
    description,
    arguments: Object.entries(taken).map(([name, input]) => {
      return { name, description: input.description, required: input.default === undefined };
    }),
    content: (given) =>
      [
        body,
        ...Object.keys(taken).flatMap((key) => (given[key] ? `${key}: ${given[key]}` : [])),
      ].join("\n\n"),
  };
}

async function promptsOf(context: Context): Promise<Prompt[]> {
  const { workspaceOf } = await import("../agent/workspace.js");
  const library = (await workspaceOf(context)).skills;
  await library.reload();
  // It ends in save_skill, a tool that only the chat has.
  return [...library.skills.values()].filter(({ name }) => name !== "skill-creator").map(promptOf);
}

async function serve(
  context: Context,
  flags: Flags,
  options: ServeOptions,
): Promise<McpServerHandle> {
  const tools = flags.pack ? await context.tools(flags.pack) : cataloguedTools(context);
  if (!flags.http) return serveMcp(tools, options);
  const given = process.env.DATUMKIT_MCP_TOKEN?.trim() || undefined;
  const server = await serveMcpHttp(tools, { ...options, port: flags.port, token: given });
  console.log(JSON.stringify({ url: server.url, token: given ? undefined : server.token }));
  return server;
}

/** `datumkit mcp`. It runs until Ctrl-C, or until a stdio client closes standard input. */
export async function run(context: Context, flags: Flags): Promise<undefined> {
  const interrupted = once(context.work.signal, "abort");
  // Listing the tools takes only the policy. The other settings load when they are first needed.
  const server = await serve(context, flags, {
    version: context.version,
    policy: await readPolicy({ dir: context.options.project }, console.error),
    rules: async () => (await import("../agent/rules.js")).rulesOf(context, flags),
    prompts: () => promptsOf(context),
    apps: async () => [
      (await import("@datumkit/studio/mcp-app")).viewerApp(() => context.project()),
    ],
  });
  await Promise.race([server.closed, interrupted]).finally(() => server.close());
}

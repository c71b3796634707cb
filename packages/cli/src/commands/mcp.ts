import { once } from "node:events";
import type { Skill, SkillLibrary } from "@datumkit/agent";
import type { Guard } from "@datumkit/core";
import {
  type McpServerHandle,
  type Prompt,
  type ServeOptions,
  serveMcp,
  serveMcpHttp,
} from "@datumkit/mcp";
import { guardsOf, rulesOf, type ToolFlags } from "../agent/rules.js";
import { workspaceOf } from "../agent/workspace.js";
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

async function promptsOf(library: SkillLibrary): Promise<Prompt[]> {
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
  const workspace = await workspaceOf(context);
  let loading: Promise<Guard[]> | undefined;
  const guards = () => {
    loading ??= guardsOf(workspace);
    return loading;
  };
  const guard: Guard = async (request, work) => {
    for (const each of await guards()) {
      const objection = await each(request, work);
      if (objection !== undefined) return objection;
    }
    return undefined;
  };
  const server = await serve(context, flags, {
    ...rulesOf(workspace, flags),
    guards: [guard],
    version: context.version,
    prompts: () => promptsOf(workspace.skills),
  });
  try {
    // Hooks load now that what they print cannot reach the client, and while they are as trusted.
    await guards();
    await Promise.race([server.closed, interrupted]);
  } finally {
    await server.close();
  }
}

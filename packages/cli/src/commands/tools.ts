import { createExecutor } from "@datumkit/core";
import { workspaceOf } from "../agent/workspace.js";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";

/** `datumkit tools`. */
export async function run(context: Context, { pack }: { pack?: string[] }): Promise<Outcome> {
  const [tools, { policy }] = await Promise.all([context.tools(pack), workspaceOf(context)]);
  const { registry } = createExecutor(tools, { policy });
  const pages = [...registry].map(
    ({ name, description, inputSchema }) =>
      `## ${name}\n${description}\nInput: ${JSON.stringify(inputSchema)}`,
  );
  return {
    status: 0,
    json: registry.toMcp(),
    text: [registry.instructions, ...pages].join("\n\n"),
  };
}

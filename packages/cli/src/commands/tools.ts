import { readPolicy } from "@datumkit/agent/node/policy";
import { createExecutor } from "@datumkit/core";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";

/** `datumkit tools`. */
export async function run(context: Context, { pack }: { pack?: string[] }): Promise<Outcome> {
  const policy = await readPolicy({ dir: context.options.project }, console.error);
  const { registry } = createExecutor(await context.tools(pack), { policy });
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

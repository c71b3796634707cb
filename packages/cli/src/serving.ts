import { type Command, Option } from "commander";
import { action } from "./action.js";
import { port } from "./options.js";
import { pack, permissions } from "./tool-options.js";

/** Adds the commands that keep running for a client. */
export function addServingCommands(root: Command): void {
  root
    .command("mcp")
    .description("serve the tools to an MCP client over standard input and output")
    .option("--http", "serve on 127.0.0.1 instead; the token is DATUMKIT_MCP_TOKEN, or a new one")
    .addOption(
      new Option("--port <number>", "for --http (default: a free one)")
        .argParser(port)
        .implies({ http: true }),
    )
    .addOption(permissions())
    .addOption(pack())
    .action(action(() => import("./commands/mcp.js"), { serves: true }));
}

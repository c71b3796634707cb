import { type Command, Option } from "commander";
import { action } from "./action.js";
import { port, repeated, setting } from "./options.js";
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
    .addOption(
      new Option("--url <url>", "use the tools of a running `datumkit serve` instead").conflicts([
        "http",
        "port",
        "pack",
        "permissions",
      ]),
    )
    .option("--token <token>", "for --url: a bridge token (default: DATUMKIT_TOKEN)")
    .action((flags: { url?: string; token?: string }, command: Command) => {
      const isBridge = flags.url !== undefined || flags.token !== undefined;
      const load = () => (isBridge ? import("./commands/bridge.js") : import("./commands/mcp.js"));
      return action(load, { serves: true })(flags, command);
    });
  const server = (name: string) =>
    root
      .command(name)
      .option("--port <number>", "on 127.0.0.1 (default: a free one)", port)
      .addOption(permissions())
      .addOption(pack());
  server("serve")
    .description("serve the assistant's HTTP API; the token is DATUMKIT_TOKEN, or a new one")
    .option("--add <id=dir>", "serve a further project; may be repeated", setting)
    .option("--origin <origin>", "let that site's pages call it; may be repeated", repeated)
    .action(action(() => import("./commands/serve.js"), { serves: true }));
  server("studio")
    .description("serve the browser app; open the url that it prints")
    .action(action(() => import("./commands/studio.js"), { serves: true }));
}

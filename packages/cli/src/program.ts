import { Command, Option } from "commander";
import { action, version } from "./action.js";
import { addCamCommands } from "./cam.js";
import { addHistoryCommands } from "./commands/history-program.js";
import { ENGINES } from "./engines/index.js";
import { commaList, positive, repeated, set, setting, units } from "./options.js";
import { addServingCommands } from "./serving.js";
import { pack, permissions } from "./tool-options.js";

const FILE = "a design, or a STEP, STL, FCStd or g file";
const SUBJECT = `${FILE}, or NAME@REVISION or NAME@latest of the project`;

/** The commands, their options and their help. */
export function program(): Command {
  const root = new Command("datumkit")
    .description("Make CAD parts with a language model, and measure every result.")
    .version(version)
    .option("--json", "print one JSON value")
    .option("--project <dir>", "the folder that holds designs and exports", ".")
    .addOption(
      new Option("--engine <name>", "what builds the part")
        .choices(Object.keys(ENGINES))
        .default("occt"),
    )
    .option("--timeout <seconds>", "how long the engine may work on one build", positive, 120)
    .addHelpText(
      "after",
      "\nExit status: 0 it holds, 1 the geometry or a check failed, 2 bad input or set-up.",
    )
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError() {} })
    .exitOverride();

  const override = () =>
    new Option(
      "--override <reason>",
      "write the files although a check fails, and say why in the receipt",
    );
  const builds = { builds: true };

  root
    .command("build")
    .description("build and check a design, and write its files if it passes")
    .argument("<design>", "a JSON or YAML design, or a STEP or STL file")
    .option("--out <dir>", "where the files go; left out, it only checks")
    .option(
      "--format <list>",
      "step (the default), stl, 3mf, glb, png, dxf, svg, drawing; fcstd, iges (FreeCAD); asc, g (BRL-CAD)",
      commaList,
    )
    .addOption(set())
    .addOption(units())
    .option("--force", "overwrite files that datumkit did not write, or that were changed")
    .option("--edits <file>", "a list of edits to a build spec")
    .addOption(override())
    .option("--cross-check", "also build it on every other engine that is installed, and compare")
    .option("--faceted", "let BRL-CAD take as triangles what it cannot express exactly")
    .option("--watch", "build again whenever the design or a file that it reads changes")
    .action(action(() => import("./commands/build.js"), builds));
  root
    .command("inspect")
    .description("measure a design or a solid, and find its holes")
    .argument("<file>", FILE)
    .addOption(set())
    .addOption(units())
    .action(action(() => import("./commands/inspect.js"), builds));
  root
    .command("compare")
    .description("show what was added and removed between two parts")
    .argument("<first>", SUBJECT)
    .argument("<second>", "the same")
    .option("--tolerance <mm>", "how far the surfaces may be apart (default: 0.01)", positive)
    .option("--picture <file>", "draw the differences as a PNG")
    .option("--force", "overwrite a picture that datumkit did not write")
    .addOption(units())
    .action(action(() => import("./commands/compare.js"), builds));
  root
    .command("verify")
    .description("check a part from anywhere against requirements, or a file against its receipt")
    .argument("<file>", "a STEP or STL file or a design; with --receipt, any export")
    .option(
      "--requirements <file>",
      "a JSON or YAML list of requirements, or a design that has some",
    )
    .option("--receipt [file]", "defaults to the one beside the file")
    .addOption(set())
    .addOption(units())
    .action(action(() => import("./commands/verify.js"), builds));
  root
    .command("analyze")
    .description("study a part: health, manufacture, sweep or separate")
    .argument("<analysis>", "which one")
    .argument("<part>", SUBJECT)
    .argument(
      "[name=value...]",
      "its options, such as process=milling, or parameter=wall from=1 to=5",
      setting,
    )
    .addOption(set())
    .addOption(units())
    .action(action(() => import("./commands/analyze.js"), builds));
  root
    .command("export")
    .description("write a design of the project to a file, with its receipt")
    .argument("<name>", "the design's name")
    .option("--format <name>", "as for build", "step")
    .option("--path <file>", "inside the project")
    .addOption(override())
    .action(action(() => import("./commands/export.js"), builds));
  addCamCommands(root);
  addHistoryCommands(root);

  const conversation = (name: string) =>
    root
      .command(name)
      .option(
        "--design <file>",
        "start from your design, whose requirements the model cannot change",
        repeated,
      )
      .option("--attach <file>", "an image, PDF, text or CAD file; may be repeated", repeated)
      .option("--provider <name>", "instead of LLM_PROVIDER")
      .option("--model <id>", "instead of LLM_MODEL")
      .option("--base-url <url>", "instead of LLM_BASE_URL")
      .option("--max-steps <count>", "the most model calls in a turn (default: 50)", positive)
      .addOption(permissions())
      .option("--plan", "only plan, and change nothing")
      .addOption(pack());
  conversation("ask")
    .description("have a model make or change a part, and check what it did")
    .argument("<request...>", "what you want, in words")
    .option("--resume", "go on from the latest session")
    .option("--session <id>", "go on from that session")
    .action(action(() => import("./commands/ask.js"), builds));
  conversation("chat")
    .description("make and change parts in a conversation")
    .option("--resume [id]", "go on from a session, by default the latest")
    .option("--workflow", "have each change planned, and approve it first")
    .action(action(() => import("./commands/chat.js"), builds));
  root
    .command("sessions")
    .description("list the project's conversations")
    .option("--remove <id>", "delete one for good")
    .action(action(() => import("./commands/sessions.js")));
  root
    .command("login")
    .description("store an API key, which is read from standard input")
    .argument("<provider>", "a provider's name, or a server's URL")
    .option("--remove", "delete the stored key")
    .action(action(() => import("./commands/login.js")));
  root
    .command("trust")
    .description("let the project's hooks, tools, servers and permission mode take effect")
    .option("--revoke", "take the trust back")
    .action(action(() => import("./commands/trust.js")));
  root
    .command("addon")
    .description("install the add-on that lets the tools work in a running FreeCAD")
    .option("--remove", "take it away again")
    .action(action(() => import("./commands/addon.js")));
  root
    .command("doctor")
    .description("show what is set up, what is missing, and how to mend it")
    .option("--connect", "also ask the model for a few tokens")
    .action(action(() => import("./commands/doctor.js")));
  root
    .command("call")
    .description("run one tool, as a model would")
    .argument("<tool>", "its name")
    .argument("[input]", "a JSON object, @FILE, or - for standard input", "{}")
    .addOption(permissions())
    .addOption(pack())
    .action((tool: string, ...rest: unknown[]) => {
      const load = () => import("./commands/call.js");
      return action(load, { builds: /^cad_(?!help)/.test(tool) })(tool, ...rest);
    });
  root
    .command("tools")
    .description("list the tools that a model is given")
    .addOption(pack())
    .action(action(() => import("./commands/tools.js")));
  addServingCommands(root);
  return root;
}

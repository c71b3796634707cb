import { type Command, Option } from "commander";
import { action } from "./action.js";
import { set, setting, units } from "./options.js";

/** Adds the machining commands. */
export function addCamCommands(root: Command): void {
  const command = (name: string) =>
    root
      .command(name)
      .addOption(
        new Option("--post <control>", "the machine's control").choices([
          "linuxcnc",
          "grbl",
          "fanuc",
        ]),
      )
      .option("--job <file>", "stock, tools and operations, as JSON or YAML")
      .option("--material <id>", "from the library")
      .option("--machine <id>", "from the library")
      .addOption(
        new Option("--top <axis>", "the side of the design that faces the spindle").choices([
          "z",
          "-z",
          "y",
          "-y",
          "x",
          "-x",
        ]),
      )
      .addOption(set())
      .addOption(units());
  command("cam")
    .description("make G-code for a part, and write it if it passes a simulation")
    .argument("<design>", "a design, a STEP or STL file, or NAME@latest of the project")
    .option("--out <dir>", "where the files go; left out, it only checks")
    .option("--force", "overwrite files that datumkit did not write, or that were changed")
    .action(action(() => import("./commands/cam.js"), { builds: true }));
  command("gcode")
    .description("read a G-code file, and give its issues, statistics and time")
    .argument("<file>", "the program")
    .option("--part <design>", "also simulate it on this part, with the job's stock and tools")
    .option("--tool <number=mm>", "a tool's diameter, for G41 and G42; may be repeated", setting)
    .action(action(() => import("./commands/gcode.js")));
}

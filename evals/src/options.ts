import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import { CASES, TIERS } from "./cases.js";
import { badInput } from "./input.js";
import { AGENTS } from "./modes/agent.js";

/** What the command line asks for. */
export interface Options {
  mode: "tool" | "agent";
  agent?: keyof typeof AGENTS;
  autoApprove?: boolean;
  case?: string[];
  tier?: string[];
  repeat: number;
  timeout: number;
  cases: string;
  out: string;
  rescore?: string;
  list?: boolean;
}

const RUNS = fileURLToPath(new URL("../runs", import.meta.url));

const upTo = (most: number) => (text: string) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
};

/** Reads the command line. After help or a usage error, which it prints, it ends the process. */
export function parseOptions(): Options {
  const options = new Command("npm run evals --")
    .description("Score parts against truth that is independent of their design.")
    .addOption(
      new Option("--mode <mode>", "tool needs no model; agent reads the LLM_ variables")
        .choices(["tool", "agent"])
        .default("tool"),
    )
    .addOption(
      new Option("--agent <agent>", "what the model runs in; loop if left out").choices(
        Object.keys(AGENTS),
      ),
    )
    .option("--auto-approve", "approve every plan and answer no question")
    .option("--case <globs...>", "only the cases of these names")
    .addOption(new Option("--tier <tiers...>", "only these tiers").choices(TIERS))
    .option("--repeat <k>", "run the whole suite this often", upTo(1000), 1)
    .option("--timeout <seconds>", "the deadline of one attempt", upTo(86_400), 900)
    .addOption(new Option("--cases <dir>", "the folder of cases").default(CASES, "evals/cases"))
    .addOption(new Option("--out <dir>", "where run folders go").default(RUNS, "evals/runs"))
    .addOption(
      new Option(
        "--rescore <run>",
        "score a run folder, or latest, again without a model",
      ).conflicts(["mode", "agent", "autoApprove", "repeat", "timeout"]),
    )
    .option("--list", "name the selected cases and stop")
    .addHelpText("after", "\nExit status: 0 all passed, 1 some did not, 2 bad input or set-up.")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse()
    .opts<Options>();
  if (options.mode === "tool" && (options.agent || options.autoApprove)) {
    throw badInput("--agent and --auto-approve need a model.", "Add --mode agent.");
  }
  return options;
}

import { type Command, Option } from "commander";
import { action } from "../action.js";
import { commaList, positive, repeated } from "../options.js";
import type { commands } from "./history.js";

const REVISION = "a branch, HEAD or a commit's id, and ~N for N commits before it";

/** Adds `datumkit history` and its commands. */
export function addHistoryCommands(root: Command): void {
  const history = root
    .command("history")
    .description("branches, commits, merges and pull requests of the project");
  const command = (name: keyof typeof commands, description: string) =>
    history
      .command(name)
      .description(description)
      .action(action(async () => ({ run: (await import("./history.js")).commands[name] })));
  const designs = () =>
    new Option("--design <name>", "only this design; may be repeated").argParser(repeated);
  const pullRequest = (what: string) =>
    new Option("--pull-request <number>", what).argParser(positive);
  const paged = (paging: Command) =>
    paging
      .option("--limit <count>", "how many to list (default: 50)", positive)
      .option("--offset <count>", "how many to skip", Number);

  command("status", "show the branch, and what is not committed");
  command("diff", "compare by field and by geometry; by default, what is not committed")
    .argument("[from]", `${REVISION} (default: HEAD)`)
    .argument("[to]", "the same (default: the designs as they stand)")
    .addOption(pullRequest("what this pull request proposes"))
    .addOption(designs())
    .option("--no-geometry", "compare fields only, and build nothing");
  paged(command("log", "list commits, newest first"))
    .argument("[from]", `${REVISION} (default: HEAD)`)
    .addOption(designs());
  command("commit", "record the designs as they stand")
    .requiredOption("-m, --message <text>", "what changed, and why")
    .addOption(designs());
  command("restore", "bring designs back as a commit has them")
    .argument("[from]", `${REVISION} (default: HEAD)`)
    .addOption(designs());
  command("add", "put your design into the project, with its requirements as yours").argument(
    "<file>",
    "a JSON or YAML design",
  );
  command("remove", "take a design out of the project; its revisions are kept").argument(
    "<name>",
    "the design's name",
  );
  command("start", "start a change: make a branch, and move to it")
    .argument("<branch>", "its name")
    .argument("[from]", `${REVISION} (default: HEAD)`);
  command("switch", "move to another branch").argument("<branch>", "its name");
  command("merge", "merge by field, if the result builds and passes its checks")
    .argument("[from]", REVISION)
    .addOption(pullRequest("merge this pull request"))
    .option("--into <branch>", "defaults to the current one")
    .option("-m, --message <text>", "for the merge commit")
    .option(
      "--resolve <key=choice>",
      "ours, theirs, or a value for a conflict; may be repeated",
      repeated,
    )
    .option("--expected-commit <id>", "stop unless what is merged is at this commit")
    .option("--change-requirements", "let one branch change what you require on the other")
    .option("--dry-run", "check everything, and change nothing");
  command("branches", "list the branches");
  command("protect", "keep models from changing a branch")
    .argument("<branch>", "its name")
    .option("--remove", "let them again");
  command("delete-branch", "take a branch's name away; its commits are kept").argument(
    "<branch>",
    "its name",
  );
  paged(command("pull-requests", "list the pull requests")).option(
    "--state <state>",
    "open (the default), merged, closed or all",
  );
  command("propose", "open a pull request")
    .argument("<title>", "what it changes")
    .option("--description <text>", "more about it")
    .option("--from <branch>", "defaults to the current one")
    .option("--into <branch>", "defaults to main");
  command("close", "close a pull request without merging it").argument(
    "<number>",
    "its number",
    positive,
  );
  command("workflows", "list the workflows");
  command("run", "run workflows on the designs as they stand, or on a commit")
    .option("--workflow <names>", "only these", commaList)
    .option("--at <revision>", REVISION)
    .addOption(pullRequest("on this pull request's branch"))
    .addOption(designs());
}

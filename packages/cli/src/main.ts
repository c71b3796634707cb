import { CommanderError } from "commander";
import { program } from "./program.js";

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program().parseAsync();
} catch (error) {
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  const { failureOf, print } = await import("./outcome.js");
  if (!isHelp) print(failureOf(error), process.argv.includes("--json"));
}

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { NODES, ROOT, run, User } from "./user.js";

// The checkout may be shallow, detached or changed, so its files go into a new repository.
async function repositoryIn(user: User): Promise<string> {
  const repository = join(user.dir, "repository");
  const { stdout } = await run(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { cwd: ROOT },
  );
  for (const file of stdout.split("\0").filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(repository, file));
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const command of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Copy"]])
    await user.run("git", "-C", repository, ...identity, ...command);
  return `git+file://${repository}`;
}

test.for([
  { flags: [], command: "node_modules/.bin/datumkit" },
  { flags: ["--global", "--prefix=global"], command: "global/bin/datumkit" },
])(
  "an install from git gives a $command that makes the flange",
  { timeout: 600_000 },
  async ({ flags, command }) => {
    using user = await User.on(NODES[0]);
    await user.install(...flags, await repositoryIn(user));
    await user.expectFlangeFrom(join(user.dir, command));
  },
);

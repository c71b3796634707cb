import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ifPresent, writeDurably } from "@datumkit/core/node";
import type { State } from "../state.js";

// The next write here would undo a push, so git is told to refuse one.
const CONFIG = `[core]
\trepositoryformatversion = 0
\tbare = true
[receive]
\thideRefs = refs
[gc]
\tpruneExpire = never
`;

/** Makes an empty bare repository, which a repository around it ignores. What is there stays. */
export async function initialise(gitdir: string): Promise<void> {
  await writeDurably(join(gitdir, ".gitignore"), "*\n", "create");
  await Promise.all([
    writeDurably(join(gitdir, "config"), CONFIG, "create"),
    ...["objects", "refs"].map((folder) => mkdir(join(gitdir, folder), { recursive: true })),
  ]);
}

const OURS = /^(#.*|[\da-f]{40} refs\/(heads|datumkit)\/.*|)$/;

/**
 * Brings git's own files into line with a state, and says whether any was not. All refs go in
 * one file, so that they change together. Tags that git has packed there are kept.
 */
export async function publish(
  gitdir: string,
  { branch, branches, saved }: State,
  isLatest: () => Promise<boolean>,
) {
  const update = async (name: string, textOf: (old: string) => string) => {
    const old = (await ifPresent(readFile(join(gitdir, name), "utf8"))) ?? "";
    const text = textOf(old);
    if (text === old) return false;
    if (await isLatest()) await writeDurably(join(gitdir, name), text, "replace");
    return true;
  };
  const refs = [
    ...branches.map(({ name, commit }) => `${commit} refs/heads/${name}`),
    ...(saved ? [`${saved} refs/datumkit/saved`] : []),
  ];
  const written = await Promise.all([
    update("HEAD", () => `ref: refs/heads/${branch}\n`),
    update("packed-refs", (old) => {
      const others = old.split("\n").filter((line) => !OURS.test(line));
      return [...refs, ...others].map((line) => `${line}\n`).join("");
    }),
  ]);
  return written.includes(true);
}

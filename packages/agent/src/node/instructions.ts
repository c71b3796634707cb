import { stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { ifPresent } from "@datumkit/core/node";
import { problemIn } from "../documents.js";
import type { Extension } from "../hooks.js";
import { filled } from "../text.js";
import { namesIn, readConfined, readText } from "./files.js";

const NAMES = ["agents.md", "datumkit.md"];
const MOST_PARENTS = 3;
const MOST_DEPTH = 5;
const MOST_INCLUDES = 100;
const INCLUDE = /<!--\s*include:([^>\n]*?)-->/;

/** Where `AGENTS.md` is looked for. */
export interface InstructionOptions {
  dir: string;
  /** The user's own folder, which is searched last. */
  home?: string;
  /** Values for `{{name}}`, besides `project_name`, `project_path` and `date`. */
  variables?(): Record<string, string> | Promise<Record<string, string>>;
}

/** The first instruction file in the project, three of its parents or the user's folder. */
export async function findInstructions({
  dir,
  home,
}: InstructionOptions): Promise<string | undefined> {
  const folders = [resolve(dir)];
  for (const folder of folders) {
    const isTop = folder === dirname(folder) || (await ifPresent(stat(join(folder, ".git"))));
    if (!isTop && folders.length <= MOST_PARENTS) folders.push(dirname(folder));
  }
  for (const folder of home ? [...folders, home] : folders) {
    const names = await namesIn(folder).catch(() => []);
    const found = NAMES.map((wanted) => names.find((name) => name.toLowerCase() === wanted)).find(
      Boolean,
    );
    if (found) return join(folder, found);
  }
  return undefined;
}

/** The instructions with their includes and variables, and what could not be included. */
export async function readInstructions(
  options: InstructionOptions,
): Promise<{ text: string; problems: string[] }> {
  const top = await findInstructions(options);
  const problems: string[] = [];
  if (!top) return { text: "", problems };
  const root = dirname(top);
  let includes = 0;

  async function expand(path: string, chain: readonly string[]): Promise<string> {
    let text: string | undefined;
    try {
      if (chain.includes(path)) throw new Error("It includes itself.");
      if (chain.length > MOST_DEPTH || includes++ > MOST_INCLUDES) {
        throw new Error(`Includes go ${MOST_DEPTH} deep, and ${MOST_INCLUDES} in all.`);
      }
      // The user's own file is often a link into a folder of settings.
      const isOwn = path === top && root === options.home;
      text = await (isOwn ? readText(path) : readConfined(root, path));
      if (text === undefined) throw new Error("It does not exist.");
    } catch (error) {
      problems.push(problemIn(path, error));
      return `<!-- ${basename(path)} is left out. -->`;
    }
    const pieces = text.replace(/\r\n?/g, "\n").split(INCLUDE);
    for (let index = 1; index < pieces.length; index += 2) {
      const target = String(pieces[index]).trim().replaceAll("\\", "/");
      pieces[index] = await expand(resolve(dirname(path), target), [...chain, path]);
    }
    return pieces.join("");
  }

  const dir = resolve(options.dir);
  const date = new Date().toISOString().slice(0, 10);
  const values = {
    project_name: basename(dir),
    project_path: dir,
    date,
    ...(await options.variables?.()),
  };
  return { text: filled(await expand(top, []), values), problems };
}

/** Shows the model the project's `AGENTS.md`, read again at each turn. */
export function projectInstructions(options: InstructionOptions): Extension {
  return () => {
    const reported = new Set<string>();
    return {
      name: "AGENTS.md",
      async context({ emit }) {
        const { text, problems } = await readInstructions(options);
        for (const message of problems.filter((problem) => !reported.has(problem))) {
          reported.add(message);
          await emit({ type: "diagnostic", severity: "warning", source: "AGENTS.md", message });
        }
        return [{ id: "The project's instructions", kind: "rules", text, limit: 16_000 }];
      },
    };
  };
}

import { join } from "node:path";
import { problemIn } from "../documents.js";
import { defaultPrompts, type PromptName, type PromptOverrides } from "../prompts/prompts.js";
import type { SkillFile } from "../skills/skill.js";
import { namesIn } from "./files.js";

/** A folder of settings, with the way in which its files may be read. */
export interface Shelf {
  folder: string;
  read(path: string): Promise<string | undefined>;
}

type Report = (problem: string) => void;

async function fileAt(shelf: Shelf, path: string, report: Report): Promise<SkillFile[]> {
  try {
    const text = await shelf.read(path);
    return text === undefined ? [] : [{ path, text }];
  } catch (error) {
    report(problemIn(path, error));
    return [];
  }
}

/** The files in each shelf's `skills` folder. */
export async function skillFiles(shelves: readonly Shelf[], report: Report): Promise<SkillFile[]> {
  const files: SkillFile[] = [];
  for (const shelf of shelves) {
    for (const name of await namesIn(join(shelf.folder, "skills"))) {
      const path = join(shelf.folder, "skills", name);
      const inner = (await namesIn(path)).find((file) => file.toLowerCase() === "skill.md");
      if (inner || /\.ya?ml$/i.test(name))
        files.push(...(await fileAt(shelf, join(path, inner ?? ""), report)));
      else if (!/^readme/i.test(name))
        report(`${path}: A skill is a folder with a SKILL.md, or a .yaml file.`);
    }
  }
  return files;
}

/** The role prompts in each shelf's `prompts` folder, of which a later one wins. */
export async function promptFiles(shelves: readonly Shelf[], report: Report) {
  const texts: PromptOverrides = {};
  const paths: PromptOverrides = {};
  for (const shelf of shelves) {
    for (const file of await namesIn(join(shelf.folder, "prompts"))) {
      const name = file.toLowerCase().replace(/\.md$/, "") as PromptName;
      const path = join(shelf.folder, "prompts", file);
      if (!Object.hasOwn(defaultPrompts, name)) {
        report(`${path}: No role prompt has that name.`);
        continue;
      }
      for (const { text } of await fileAt(shelf, path, report)) {
        texts[name] = text.replace(/\r\n?/g, "\n");
        paths[name] = path;
      }
    }
  }
  return { texts, paths };
}

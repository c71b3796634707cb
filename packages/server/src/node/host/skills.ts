import { rm, rmdir } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { MOST_SKILLS, type SkillFile, skillNameOf } from "@datumkit/agent";
import type { Workspace } from "@datumkit/agent/node";
import { DatumkitError, Queue } from "@datumkit/core";
import { RECORDS, writeDurably } from "@datumkit/core/node";
import type { ListedSkill, Skills } from "../../host.js";

/** The skills of a project's folder, with the user's own and the built-in ones. */
export function folderSkills(dir: string, open: () => Promise<Workspace>): Skills {
  const folder = join(dir, RECORDS, "skills");
  const writes = new Queue();
  const isOwn = ({ path }: SkillFile) => path.startsWith(folder + sep);

  async function look(name?: string) {
    const library = (await open()).skills;
    const files = await library.load(() => {});
    const named = files.filter(({ path }) => skillNameOf(path) === name);
    return { library, files, own: named.filter(isOwn) };
  }

  return {
    async list() {
      const { library, files } = await look();
      await library.reload();
      const skills = [...library.skills.values()].map(
        ({ name, description, body }): ListedSkill => {
          const file = files.findLast(({ path }) => skillNameOf(path) === name);
          return {
            name,
            description,
            body,
            origin: !file ? "built-in" : isOwn(file) ? "project" : "user",
          };
        },
      );
      return { skills, problems: [...library.problems] };
    },
    save: ({ name, description, body }) =>
      writes.run(async () => {
        const { library, files, own } = await look(name);
        if (own.length === 0 && files.length >= MOST_SKILLS)
          throw new DatumkitError("conflict", `There are ${MOST_SKILLS} skills.`, {
            hint: "Delete one first.",
          });
        const path = own[0]?.path ?? join(folder, name, "SKILL.md");
        if (!/\.md$/i.test(path))
          throw new DatumkitError(
            "conflict",
            `"${name}" is a skill of steps, which saving would lose.`,
            {
              hint: "Delete it first, or choose another name.",
            },
          );
        await writeDurably(
          path,
          `---\ndescription: ${JSON.stringify(description)}\n---\n\n${body}\n`,
          "replace",
        );
        await library.reload();
        return library.skills.get(name)?.body === body.replace(/\r\n?/g, "\n");
      }),
    remove: (name) =>
      writes.run(async () => {
        const { own } = await look(name);
        if (own.length === 0)
          throw new DatumkitError("not-found", `The project has no skill "${name}" of its own.`, {
            hint: "Built-in skills and the user's cannot be deleted here.",
          });
        for (const { path } of own) {
          await rm(path);
          // Other files that lie beside it stay.
          await rmdir(dirname(path)).catch(() => {});
        }
      }),
  };
}

import { defineTool, type Tool } from "@datumkit/core";
import * as z from "zod";
import { problemIn } from "../documents.js";
import type { Extension } from "../hooks.js";
import { bulleted } from "../text.js";
import { parseSkill, type SkillFile, type SkillLibrary, skillName } from "./skill.js";

/** Stores a new skill's file, and says whether it could. An existing file is left as it is. */
export type SaveSkill = (file: SkillFile) => Promise<boolean>;

function readTool(library: SkillLibrary): Tool {
  return defineTool({
    name: "skill",
    description: "Read a skill's instructions, before doing the job that it is for.",
    effects: [],
    input: z.strictObject({ name: z.string() }),
    run({ name }) {
      const skill = library.skills.get(name);
      if (skill) return { instructions: skill.body };
      const hint = `Use one of: ${[...library.skills.keys()].join(", ")}.`;
      return {
        outcome: "refused",
        code: "not-found",
        message: `There is no skill "${name}".`,
        hint,
      };
    },
  });
}

/** The `save_skill` tool. A skill steers later sessions, so by default a person is asked first. */
export function saveSkillTool(library: SkillLibrary, save: SaveSkill): Tool {
  return defineTool({
    name: "save_skill",
    description: "Save a new skill. text is the whole SKILL.md, or the whole YAML file.",
    effects: ["irreversible"],
    input: z.strictObject({
      name: skillName,
      format: z.enum(["markdown", "yaml"]).default("markdown"),
      text: z.string(),
    }),
    async run({ name, format, text }) {
      const file = { path: format === "yaml" ? `${name}.yaml` : `${name}/SKILL.md`, text };
      try {
        await parseSkill(file);
      } catch (error) {
        return { outcome: "refused", code: "invalid-input", message: problemIn(file.path, error) };
      }
      if (library.skills.has(name) || !(await save(file))) {
        return {
          outcome: "conflict",
          message: `A skill "${name}" exists.`,
          hint: "Choose another name.",
        };
      }
      await library.reload();
      if (library.skills.has(name)) return {};
      return {
        outcome: "partial",
        message: `It is saved, but not loaded. ${library.problems.join(" ")}`,
      };
    },
  });
}

/**
 * Shows the model one line for each skill, and the rest when it asks or when a message starts with
 * `/NAME`. The files are read again at each turn.
 */
export function skills(library: SkillLibrary): Extension {
  return () => {
    let reported: readonly string[] = [];
    return {
      name: "skills",
      skills: library,
      tools: [readTool(library)],
      async onPrompt({ text, parts }, { emit }) {
        await library.reload();
        for (const message of library.problems.filter((problem) => !reported.includes(problem))) {
          await emit({ type: "diagnostic", severity: "warning", source: "skills", message });
        }
        reported = library.problems;
        const skill = library.skills.get(/^\s*\/(\S+)/.exec(text)?.[1]?.toLowerCase() ?? "");
        if (!skill) return undefined;
        return {
          parts: [...parts, { type: "text", text: `[The skill /${skill.name}:]\n${skill.body}` }],
        };
      },
      context() {
        const lines = [...library.skills.values()].map(
          ({ name, description }) => `${name}: ${description}`,
        );
        return [
          { id: "Skills, to read with the skill tool", kind: "reference", text: bulleted(lines) },
        ];
      },
    };
  };
}

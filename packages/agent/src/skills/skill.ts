import { DatumkitError, messageOf } from "@datumkit/core";
import * as z from "zod";
import { parseDocument, problemIn } from "../documents.js";
import { bulleted, clipped } from "../text.js";
import { type Step, stepSchema } from "../workflow/steps.js";

/** How many of a user's own skills are loaded. */
export const MOST_SKILLS = 50;
const MOST_YAML = 100_000;

/** A skill's name: lower-case words joined by hyphens. */
export const skillName = z
  .string()
  .max(64)
  .regex(/^[a-z\d]+(-[a-z\d]+)*$/, "Use lower-case words joined by hyphens");
const description = z.string().trim().min(1);
const body = z
  .string()
  .trim()
  .min(1, "It has no instructions")
  .max(20_000, "It is over 20,000 characters");
const lines = z.array(z.string()).default([]);

const workflowSchema = z.strictObject({
  format: z.literal(1).default(1),
  description,
  inputs: z
    .record(
      z.string(),
      z.strictObject({ description: z.string(), default: z.unknown().optional() }),
    )
    .default({}),
  preconditions: lines,
  steps: z.array(stepSchema).min(1).max(100),
  cautions: lines,
  success: lines,
  recovery: lines,
});

/** A file that holds a skill: `NAME/SKILL.md`, or `NAME.yaml` for one made of steps. */
export interface SkillFile {
  path: string;
  text: string;
}

/** Instructions for one kind of job. */
export interface Skill {
  name: string;
  /** One line for the catalogue. */
  description: string;
  /** What the model reads when the skill is in play. */
  body: string;
  /** The inputs of a YAML skill, which its steps read as `${input.NAME}`. */
  inputs?: Record<string, { description: string; default?: unknown }>;
  steps?: Step[];
}

async function readYaml(text: string): Promise<unknown> {
  const { LineCounter, parse, YAMLParseError } = await import("yaml");
  const lineCounter = new LineCounter();
  parseDocument(z.string().max(MOST_YAML, "Its YAML is over 100,000 characters"), text);
  try {
    // Quoting every error would take quadratic time on a long line.
    return parse(text, { logLevel: "error", lineCounter, prettyErrors: false });
  } catch (cause) {
    const at = cause instanceof YAMLParseError && lineCounter.linePos(cause.pos[0]);
    const message = `${messageOf(cause)}${at ? ` at line ${at.line}, column ${at.col}` : ""}`;

    const hint = "Check the indentation, colons and quotes there.";
    throw new DatumkitError("invalid-input", message, { hint, cause });
  }
}

async function fromMarkdown(text: string): Promise<Omit<Skill, "name">> {
  const [head = "", front] =
    /^---[ \t]*\n(.*?)^---[ \t]*$/ms.exec(text.startsWith("---") ? text : "") ?? [];
  const rest = text.slice(head.length);
  // Other programs' keys may stand in the front matter, so that their skills work here too.
  const about = parseDocument(
    z.object({ description: description.optional() }).nullish(),
    front ? await readYaml(front) : null,
  );
  const prose = rest.split("\n").find((line) => /^[^#]/.test(line.trim())) ?? "";
  return {
    description: about?.description ?? clipped(prose.trim(), 100),
    body: parseDocument(body, rest),
  };
}

async function fromYaml(text: string): Promise<Omit<Skill, "name">> {
  const {
    format: _format,
    description,
    inputs,
    steps,
    ...advice
  } = parseDocument(workflowSchema, await readYaml(text));
  const sections = {
    inputs: Object.entries(inputs).map(([name, about]) => `${name}: ${JSON.stringify(about)}`),
    steps: steps.map((step) => JSON.stringify(step)),
    ...advice,
  };
  const page = Object.entries(sections)
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => `${heading}:\n${bulleted(items)}`);
  return {
    description,
    inputs,
    steps,
    body: parseDocument(body, [description, ...page].join("\n\n")),
  };
}

/** The name that a skill's folder or file gives it. */
export function skillNameOf(path: string): string {
  const [, folder, stem] = /([^/\\]+)[/\\]skill\.md$|([^/\\]+)\.ya?ml$/i.exec(path) ?? [];
  return (folder ?? stem ?? "").toLowerCase();
}

/** Reads one skill, which takes its name from its folder or file. */
export async function parseSkill({ path, text }: SkillFile): Promise<Skill> {
  const name = parseDocument(skillName, skillNameOf(path));
  const skill = await (/\.md$/i.test(path) ? fromMarkdown : fromYaml)(
    text.replace(/\r\n?/g, "\n").trimStart(),
  );
  return { ...skill, name, description: clipped(skill.description.replace(/\s+/g, " "), 300) };
}

/** The skills that an agent has. */
export class SkillLibrary {
  #skills = new Map<string, Skill>();
  #problems: string[] = [];

  /** `load` gives the user's own files, and is asked at each reload. A later file replaces an earlier one. */
  constructor(
    readonly builtIn: readonly SkillFile[] = [],
    readonly load: (report: (problem: string) => void) => Promise<SkillFile[]> = async () => [],
  ) {}

  /** Every skill as of the last reload, by name. */
  get skills(): ReadonlyMap<string, Skill> {
    return this.#skills;
  }

  /** Why some files gave no skill at the last reload. */
  get problems(): readonly string[] {
    return this.#problems;
  }

  /** Reads the files again. */
  async reload(): Promise<void> {
    const problems: string[] = [];
    const skills = new Map<string, Skill>();
    const own = await this.load((problem) => problems.push(problem));
    for (const { path } of own.slice(MOST_SKILLS))
      problems.push(`${path}: Only ${MOST_SKILLS} skills are loaded.`);
    for (const file of [...this.builtIn, ...own.slice(0, MOST_SKILLS)]) {
      try {
        const skill = await parseSkill(file);
        skills.set(skill.name, skill);
      } catch (error) {
        problems.push(problemIn(file.path, error));
      }
    }
    this.#skills = skills;
    this.#problems = problems;
  }
}

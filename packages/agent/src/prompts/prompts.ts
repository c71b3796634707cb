import { filled } from "../text.js";
import answer from "./answer.md";
import assistant from "./assistant.md";
import builder from "./builder.md";
import checksFailed from "./checks-failed.md";
import compacted from "./compacted.md";
import compare from "./compare.md";
import context from "./context.md";
import interrupted from "./interrupted.md";
import planMode from "./plan-mode.md";
import planner from "./planner.md";
import rejected from "./rejected.md";
import replan from "./replan.md";
import researcher from "./researcher.md";
import reviewer from "./reviewer.md";
import revise from "./revise.md";
import summary from "./summary.md";
import tasksEnded from "./tasks-ended.md";
import title from "./title.md";
import worker from "./worker.md";

/** The built-in role prompts, by the name of their file. `{{name}}` is filled in at each use. */
export const defaultPrompts = {
  answer,
  assistant,
  builder,
  "checks-failed": checksFailed,
  compacted,
  compare,
  context,
  interrupted,
  "plan-mode": planMode,
  planner,
  rejected,
  replan,
  researcher,
  reviewer,
  revise,
  summary,
  "tasks-ended": tasksEnded,
  title,
  worker,
};

/** The name of a role prompt. */
export type PromptName = keyof typeof defaultPrompts;

/** Texts that take the place of built-in prompts. */
export type PromptOverrides = Partial<Record<PromptName, string>>;

/** Gives a prompt with its values filled in. */
export type Prompter = (name: PromptName, values?: Record<string, string>) => string;

/** Makes a {@link Prompter} that prefers the overrides. */
export function prompter(overrides: PromptOverrides = {}): Prompter {
  return (name, values = {}) => filled(overrides[name] ?? defaultPrompts[name], values).trim();
}

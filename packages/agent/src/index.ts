export { type Agent, createAgent, type SendOptions } from "./agent.js";
export type { ContextBlock, ContextReport } from "./context/assemble.js";
export type * from "./events.js";
export * from "./extensions/attachments.js";
export * from "./extensions/goals.js";
export * from "./extensions/memory.js";
export type { Answer, Question } from "./extensions/questions.js";
export * from "./extensions/research.js";
export * from "./extensions/run-log.js";
export type { Report, Role } from "./extensions/task-worker.js";
export * from "./extensions/tasks.js";
export type { Extension, Hooks, Prompt, Reply } from "./hooks.js";
export type { Turn, WorkMode } from "./loop/turn.js";
export type { AgentOptions, Limits } from "./options.js";
export * from "./policy.js";
export {
  defaultPrompts,
  type Prompter,
  type PromptName,
  type PromptOverrides,
} from "./prompts/prompts.js";
export * from "./secrets.js";
export * from "./session/session.js";
export { skills } from "./skills/extension.js";
export {
  MOST_SKILLS,
  parseSkill,
  type Skill,
  type SkillFile,
  SkillLibrary,
  skillName,
  skillNameOf,
} from "./skills/skill.js";
export { clipped } from "./text.js";
export type { Proposal } from "./workflow/proposal.js";
export type { Step } from "./workflow/steps.js";
export * from "./workflow/workflow.js";

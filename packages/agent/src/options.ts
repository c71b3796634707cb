import {
  DatumkitError,
  type ExecutorOptions,
  type Message,
  type Model,
  type Tool,
} from "@datumkit/core";
import type { ContextBlock } from "./context/assemble.js";
import type { Answer } from "./extensions/questions.js";
import type { Extension } from "./hooks.js";
import type { PromptOverrides } from "./prompts/prompts.js";
import type { Session } from "./session/session.js";

/** What bounds a turn. */
export interface Limits {
  /** The most model calls in one turn. Defaults to 50. */
  maxSteps: number;
  /** How often failed finish checks go back to the model before the turn fails. Defaults to 3. */
  maxRepairs: number;
  /** No model call starts once a turn has read and written this many tokens. Defaults to 5 million. */
  maxTokens: number;
  /** The most characters of one tool result that the model is shown. Defaults to 24,000. */
  maxToolOutput: number;
  /** The most characters of instructions, state and memory. Defaults to 24,000. */
  maxContext: number;
  /** How often a step is made again after its connection drops. Defaults to 5. */
  maxResumes: number;
  /** The wait before the first of those, which then doubles. Defaults to 250 ms. */
  resumeDelayMs: number;
}

/** What an agent is made of. */
export interface AgentOptions extends ExecutorOptions, Partial<Limits> {
  model: Model;
  tools?: Iterable<Tool>;
  /** Your own instructions. Those that come with the tools are added after them. */
  system?: string;
  /** Where the conversation is kept. Defaults to a new one in memory. */
  session?: Session;
  /** A conversation to go on from, in place of a session. */
  messages?: readonly Message[];
  /** Hooks, and optional parts such as skills and memory. */
  extensions?: readonly Extension[];
  /** Chooses the blocks of context that the model is sent. Defaults to all. */
  includesContext?: (block: ContextBlock) => boolean;
  /** Puts the model's questions to a person. Left out, it has no tool to ask with. */
  answer?: Answer;
  /** Replaces role prompts. A function is asked again at each turn. */
  prompts?: PromptOverrides | (() => Promise<PromptOverrides>);
}

const defaults: Limits = {
  maxSteps: 50,
  maxRepairs: 3,
  maxTokens: 5_000_000,
  maxToolOutput: 24_000,
  maxContext: 24_000,
  maxResumes: 5,
  resumeDelayMs: 250,
};

/** Refuses a limit that would bound nothing, as NaN does. */
export function checkedLimit(name: string, value: number): number {
  if (value >= 0) return value;
  throw new DatumkitError("config", `${name} cannot be ${value}.`, {
    hint: "Give a number, zero or more.",
  });
}

/** The limits that are given, and the defaults for the rest. */
export function limitsOf(options: Partial<Limits>): Limits {
  const limits = { ...defaults };
  for (const name of Object.keys(defaults) as (keyof Limits)[]) {
    limits[name] = checkedLimit(name, options[name] ?? defaults[name]);
  }
  return limits;
}

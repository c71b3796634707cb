import {
  type Executor,
  type Model,
  type Offer,
  type Usage,
  type WorkOptions,
  writes,
} from "@datumkit/core";
import type { AgentEvent, DoneEvent } from "../events.js";
import type { Hooks } from "../hooks.js";
import type { AgentOptions, Limits } from "../options.js";
import type { Prompter } from "../prompts/prompts.js";
import type { Session } from "../session/session.js";

const CHARACTERS_PER_TOKEN = 3;

/** In `plan` mode the model may read but not write. */
export type WorkMode = "plan" | "act";

/** Everything that one turn works with. */
export interface Turn {
  readonly model: Model;
  readonly session: Session;
  readonly executor: Executor;
  readonly system: string;
  readonly offer: Offer;
  readonly hooks: readonly Hooks[];
  readonly includesContext: NonNullable<AgentOptions["includesContext"]>;
  limits: Limits;
  readonly workMode: WorkMode;
  readonly signal: AbortSignal;
  readonly prompt: Prompter;
  /** Hands an event to the caller, and waits until the caller has seen it. */
  emit(event: AgentEvent): Promise<void>;
  /** The reason why every write is refused at this point, if there is one. */
  lock: string | undefined;
  /** The names of tools that are not for this turn. */
  readonly withheld: readonly string[];
  /** The model calls made so far. */
  steps: number;
  /** Shared with the turn's background tasks. `tokens` is estimated where the provider counts none. */
  readonly spent: { usage: Usage; tokens: number };
}

/** How a turn, or one stage of it, came out. */
export type Ending = Pick<DoneEvent, "reason" | "text" | "problems">;

/** Lets work be stopped with the turn, and be watched through its events. */
export function workOf({ signal, emit }: Turn): Required<WorkOptions> {
  return { signal, onProgress: (progress) => void emit({ type: "progress", ...progress }) };
}

/** The most tokens that a prompt may hold. Where that is unknown, an overflow corrects the guess. */
export function windowOf({ model }: Turn): number {
  return model.contextWindow ?? 128_000;
}

/** About how many characters so many tokens hold. */
export function charactersIn(tokens: number): number {
  return Math.floor(tokens * CHARACTERS_PER_TOKEN);
}

/** Whether the turn has a tool of that name which changes things. */
export function isWriting({ executor }: Turn, name: string): boolean {
  const tool = executor.registry.get(name);
  return tool !== undefined && writes(tool);
}

import type {
  CompletedCall,
  Effect,
  ErrorCode,
  FinishEvent,
  ModelEvent,
  Progress,
  RetryEvent,
  Usage,
} from "@datumkit/core";
import type { ContextReport } from "./context/assemble.js";
import type { Goal } from "./extensions/goals.js";
import type { Question } from "./extensions/questions.js";
import type { TaskState } from "./extensions/tasks.js";
import type { Proposal } from "./workflow/proposal.js";

/**
 * Why a turn ended.
 *
 * - `finished`: the model answered, and every finish check passed.
 * - `checks-failed`: they still failed after the model had been told of it `maxRepairs` times.
 * - `step-limit`: the model was still calling tools after `maxSteps` answers.
 * - `token-limit`: the turn had spent `maxTokens`.
 * - `cut-off`: its last answer ran into the output limit, or the provider withheld it.
 * - `blocked`: a hook refused the message, which no model saw.
 * - `rejected`: a person did not approve the workflow's plan.
 */
export type DoneReason =
  "finished" | "checks-failed" | "step-limit" | "token-limit" | "cut-off" | "blocked" | "rejected";

/** The last event of a turn. */
export interface DoneEvent {
  type: "done";
  /** Whether the turn finished with every check passing. The model's own words do not count. */
  ok: boolean;
  reason: DoneReason;
  /** The model's last answer. */
  text: string;
  /** What keeps the turn from being a success. */
  problems: string[];
  /** Those of this turn, after those of an earlier one that a crash or an error left open. */
  calls: CompletedCall[];
  /** Summed over the turn. */
  usage: Usage;
}

/** Something worth knowing that does not end the turn. */
export interface DiagnosticEvent {
  type: "diagnostic";
  severity: "error" | "warning" | "info";
  /** The tool, hook or stage that it comes from. */
  source: string;
  message: string;
}

/** A stage of the workflow. `chat` means that the message needed no work. */
export type Stage = "plan" | "chat" | "run" | "work" | "verify" | "revise" | "compare" | "answer";

/** What happens in a turn, in order. Every event is plain JSON. */
export type AgentEvent =
  | Exclude<ModelEvent, FinishEvent | RetryEvent>
  /** With `restarts`, what was streamed since the last `step` is void. */
  | (RetryEvent & { restarts?: boolean })
  /** The model is about to be called, for the `step`th time in this turn. */
  | { type: "step"; step: number }
  /** What one model call has cost, and the turn so far. */
  | { type: "usage"; usage: Usage; total: Usage }
  | ({ type: "progress" } & Progress)
  /** With `task`, it is a change that a background task made, and no `tool-call` came before it. */
  | ({ type: "tool-result"; id: string; task?: string } & CompletedCall)
  | DiagnosticEvent
  /** A person's word is wanted. The `confirm` callback gives it. */
  | { type: "permission"; name: string; input: unknown; effects: readonly Effect[] }
  /** The model asks a person. The `answer` callback replies. */
  | ({ type: "question" } & Question)
  /** A plan waits for a person. The `decide` callback replies. */
  | { type: "decision"; proposal: Proposal }
  | ({ type: "context" } & ContextReport)
  /** Older messages gave way to a summary. The figures are estimated tokens. */
  | { type: "compaction"; before: number; after: number; leftOut: string[] }
  | { type: "goals"; goals: Goal[] }
  | ({ type: "task" } & TaskState)
  | { type: "stage"; stage: Stage }
  /** The model tried to finish, and is sent back to these problems. */
  | { type: "checks-failed"; problems: string[] }
  /** The turn has failed or was stopped. The error itself is thrown next. */
  | { type: "error"; code: ErrorCode | "internal"; message: string; hint?: string }
  | DoneEvent;

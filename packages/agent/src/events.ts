import type { CompletedCall, FinishEvent, ModelEvent, Progress, Usage } from "@datumkit/core";

/**
 * Why a turn ended.
 *
 * - `finished`: the model answered, and every finish check passed.
 * - `checks-failed`: they still failed after the model had been told of it `maxRepairs` times.
 * - `step-limit`: the model was still calling tools after `maxSteps` answers.
 * - `cut-off`: its last answer ran into the output limit, or the provider withheld it.
 */
export type DoneReason = "finished" | "checks-failed" | "step-limit" | "cut-off";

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
  calls: CompletedCall[];
  /** Summed over the turn. */
  usage: Usage;
}

/** What happens in a turn, in order. */
export type AgentEvent =
  | Exclude<ModelEvent, FinishEvent>
  /** The model is about to be called, for the `step`th time in this turn. */
  | { type: "step"; step: number }
  | ({ type: "progress" } & Progress)
  | ({ type: "tool-result"; id: string } & CompletedCall)
  /** The model tried to finish, and is sent back to these problems. */
  | { type: "checks-failed"; problems: string[] }
  | DoneEvent;

import type { Effect, Tool, WorkOptions } from "./tool.js";

/**
 * When a person is asked: `approve` before every write, `ask` before writes that cannot be undone
 * or that leave the project, `auto` before destructive ones only.
 */
export type PermissionMode = "approve" | "ask" | "auto";

/** Puts a call to a person. Only `true` lets it run. */
export type Confirm = (
  request: { tool: Tool; input: unknown },
  options: WorkOptions,
) => boolean | Promise<boolean>;

const asksBefore: Record<PermissionMode, Effect[]> = {
  approve: ["write", "irreversible", "destructive"],
  ask: ["irreversible", "destructive"],
  auto: ["destructive"],
};

/** Whether the mode wants a person's word before the tool runs. */
export function needsPerson(tool: Tool, mode: PermissionMode): boolean {
  return tool.effects.some((effect) => asksBefore[mode].includes(effect));
}

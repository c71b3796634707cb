import {
  type CallRequest,
  type CompletedCall,
  type ContentPart,
  messageOf,
  type Tool,
  type ToolResult,
  untilAborted,
} from "@datumkit/core";
import type { ContextBlock } from "./context/assemble.js";
import type { AgentEvent } from "./events.js";
import type { Turn } from "./loop/turn.js";
import type { SkillLibrary } from "./skills/skill.js";

/** A hook's answer, which it may give later or not at all. */
// biome-ignore lint/suspicious/noConfusingVoidType: a hook that only watches has no return statement.
export type Reply<Value> = Value | undefined | void | Promise<Value | undefined | void>;

/** A user's message on its way in. */
export interface Prompt {
  text: string;
  /** What comes with the words. */
  parts: ContentPart[];
}

/** Code that runs around the loop. Hooks of one kind run in the order that they were given. */
export interface Hooks {
  /** Names it in diagnostics. */
  name?: string;
  tools?: readonly Tool[];
  /** Skills that a plan may name as steps. */
  skills?: SkillLibrary;
  /** What the model should know just now. A block is sent again only when it has changed. */
  context?(turn: Turn): Reply<ContextBlock[]>;
  /** Changes the message, or blocks it with a reason. Throwing blocks it too. */
  onPrompt?(prompt: Prompt, turn: Turn): Reply<Partial<Prompt> & { block?: string }>;
  /** Gives the reason why a call may not run. Throwing denies it too. */
  beforeTool?(request: CallRequest, turn: Turn): Reply<string>;
  /** Sees a result, and may give another in its place. */
  afterTool?(call: CompletedCall, turn: Turn): Reply<ToolResult>;
  /** The model wants to end its turn. Text given here sends it back to work. */
  beforeFinish?(turn: Turn): Reply<string>;
  /** The turn is over, however it ended. */
  afterTurn?(turn: Turn): Reply<never>;
  /** Stops a background task of its own, and says whether it had one of that id. */
  cancelTask?(id: string): Promise<boolean>;
  /** Sees every event. */
  onEvent?(event: AgentEvent): Reply<never>;
}

/** An optional part of an agent. A function is called once for each agent, and can keep state. */
export type Extension = Hooks | ((currentTurn: () => Turn) => Hooks);

/** Runs a hook that guards nothing, so that its failure is reported and costs no work. */
export async function tolerantly<Value>(
  turn: Turn,
  source: string | undefined,
  run: () => Reply<Value>,
): Promise<Value | undefined> {
  try {
    return (await run()) ?? undefined;
  } catch (error) {
    if (turn.signal.aborted) return undefined;
    const message = messageOf(error);
    await turn.emit({ type: "diagnostic", severity: "warning", source: source ?? "hook", message });
    return undefined;
  }
}

/** Passes a message through every `onPrompt`. The first block wins, and changes chain. */
export async function screenPrompt(turn: Turn, given: Prompt): Promise<Prompt | { block: string }> {
  let prompt = given;
  for (const hooks of turn.hooks) {
    try {
      const reply = await untilAborted(
        Promise.resolve(hooks.onPrompt?.(prompt, turn)),
        turn.signal,
      );
      if (!reply) continue;
      if (reply.block) return { block: String(reply.block) };
      prompt = { text: reply.text ?? prompt.text, parts: reply.parts ?? prompt.parts };
    } catch (error) {
      if (turn.signal.aborted) throw error;
      return {
        block: `${hooks.name ?? "A hook"} failed, so nothing was sent: ${messageOf(error)}`,
      };
    }
  }
  return prompt;
}

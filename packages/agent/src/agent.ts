import {
  createExecutor,
  DatumkitError,
  type ExecutorOptions,
  type Message,
  type Model,
  repairConversation,
  type Tool,
  type UserMessage,
} from "@datumkit/core";
import type { AgentEvent } from "./events.js";
import { runTurn } from "./turn.js";

/** What an agent is made of. */
export interface AgentOptions extends ExecutorOptions {
  model: Model;
  tools?: Iterable<Tool>;
  /** Your own instructions. Those that come with the tools are added after them. */
  system?: string;
  /** A conversation to go on from. */
  messages?: readonly Message[];
  /** The most model calls in one turn. Defaults to 50. */
  maxSteps?: number;
  /** How often failed finish checks go back to the model before the turn fails. Defaults to 3. */
  maxRepairs?: number;
}

/** What one turn takes besides its message. */
export interface SendOptions {
  /** Stops the turn and the work under way. Leaving the loop over its events does the same. */
  signal?: AbortSignal;
}

/** A conversation with a model that has tools. */
export interface Agent {
  readonly messages: readonly Message[];
  /** Runs one turn. It ends in a `done` event, or throws if the model fails or it is aborted. */
  send(content: UserMessage["content"], options?: SendOptions): AsyncIterable<AgentEvent>;
}

/** Makes an agent. Tools that bring a finish check decide whether a turn has succeeded. */
export function createAgent(options: AgentOptions): Agent {
  const { model, tools = [], maxSteps = 50, maxRepairs = 3 } = options;
  const executor = createExecutor(tools, options);
  const system = [options.system, executor.registry.instructions].filter(Boolean).join("\n\n");
  let messages = [...(options.messages ?? [])];
  let isBusy = false;

  return {
    get messages() {
      return messages;
    },
    async *send(content, { signal: outer } = {}) {
      if (isBusy) {
        throw new DatumkitError("conflict", "This agent is in the middle of a turn.", {
          hint: "Wait for its done event, or make another agent.",
        });
      }
      isBusy = true;
      const stop = new AbortController();
      const signal = AbortSignal.any([stop.signal, outer ?? stop.signal]);
      // A turn that was stopped may have left a call without its result.
      messages = repairConversation([...messages, { role: "user", content }]);
      try {
        yield yield* runTurn({ model, executor, system, messages, maxSteps, maxRepairs, signal });
      } finally {
        stop.abort();
        isBusy = false;
      }
    },
  };
}

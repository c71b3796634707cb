import type { Message, Model, UserMessage } from "@datumkit/core";
import type { AgentEvent } from "./events.js";
import { runLoop } from "./loop/loop.js";
import { consult } from "./loop/model-call.js";
import { openTurn, prepareSession } from "./loop/open-turn.js";
import { Runtime } from "./loop/runtime.js";
import { type Ending, type Turn, type WorkMode, windowOf } from "./loop/turn.js";
import { clearDoubts } from "./loop/uncertain.js";
import type { AgentOptions } from "./options.js";
import { compact } from "./session/compaction.js";
import type { Session } from "./session/session.js";
import { clipped } from "./text.js";

/** What one turn takes besides its message. */
export interface SendOptions {
  /** Stops the turn and the work under way. Leaving the loop over its events does the same. */
  signal?: AbortSignal;
}

/** A conversation with a model that has tools. */
export interface Agent {
  readonly session: Session;
  readonly messages: readonly Message[];
  /** A change takes effect at the next turn. */
  model: Model;
  /** A change takes effect at the next turn. */
  workMode: WorkMode;
  /**
   * Runs one turn, after those under way or waiting. It ends in a `done` event, or in an `error`
   * event and a throw if the model fails or it is aborted.
   */
  send(content: UserMessage["content"], options?: SendOptions): AsyncIterable<AgentEvent>;
  /** Summarises all but the last answer now. It yields no `compaction` if there is too little. */
  compact(options?: SendOptions): AsyncIterable<AgentEvent>;
  /** Has the model give the session a title, in place of the first words of the first message. */
  retitle(options?: SendOptions): AsyncIterable<AgentEvent>;
  /** Stops one background task and waits for it, or gives false if the turn has no such task. */
  cancelTask(id: string): Promise<boolean>;
  /** Stops the turn under way, its background tasks and the turns that wait. */
  abort(): void;
}

/** Makes an agent whose turns are carried out by `drive`. */
export function agentOf(options: AgentOptions, drive: (turn: Turn) => Promise<Ending>): Agent {
  const runtime = new Runtime(options);
  const { session } = runtime;

  async function takeTurn(turn: Turn, content: UserMessage["content"]): Promise<AgentEvent> {
    const { usage } = turn.spent;
    const blocked = await openTurn(turn, content);
    if (blocked) return { type: "done", ok: false, ...blocked, calls: [], usage };
    const ending = await drive(turn).finally(() => runtime.windUp(turn));
    const calls = [...session.calls];
    await clearDoubts(turn);
    await session.append({ type: "end" });
    return { type: "done", ok: ending.reason === "finished", ...ending, calls, usage };
  }

  const agent: Agent = {
    session,
    get messages() {
      return session.messages;
    },
    model: options.model,
    workMode: session.get<WorkMode>("workMode") ?? "act",
    send: (content, { signal } = {}) =>
      runtime.run(agent, signal, (turn) =>
        takeTurn(turn, content).catch(async (error) => {
          // A person who stops a turn gives it up. After a failure, the next turn answers for it.
          if (turn.signal.aborted) await session.append({ type: "end" });
          throw error;
        }),
      ),
    compact: ({ signal } = {}) =>
      runtime.run(agent, signal, async (turn) => {
        await prepareSession(turn);
        await compact(turn, windowOf(turn), 0);
      }),
    retitle: ({ signal } = {}) =>
      runtime.run(agent, signal, async (turn) => {
        const said = clipped(session.requests.join("\n"), 4000);
        if (said) await session.rename((await consult(turn, "title", said)) || session.title);
      }),
    cancelTask: (id) => runtime.cancelTask(id),
    abort: () => runtime.abort(),
  };
  return agent;
}

/** Makes an agent. Tools that bring a finish check decide whether a turn has succeeded. */
export function createAgent(options: AgentOptions): Agent {
  return agentOf(options, runLoop);
}

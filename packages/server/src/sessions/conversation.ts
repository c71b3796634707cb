import type { Agent, AgentEvent, Session } from "@datumkit/agent";
import { DatumkitError } from "@datumkit/core";
import type { SessionRecord } from "../stores/stores.js";
import type { Ending, Happening } from "./events.js";
import type { Feed } from "./feed.js";
import type { Manner } from "./manner.js";
import { type Person, Requests } from "./requests.js";
import { endingOfError, translator } from "./translate.js";
import { Veil } from "./veil.js";

/** A turn that has been checked, and waits to run. */
export interface Admission {
  /** What its first event says of it. */
  shown: { message: string; attachments: string[] } & Manner;
  start(
    session: Session,
    person: Person,
    signal: AbortSignal,
  ): Promise<{ agent: Agent; events: AsyncIterable<AgentEvent>; isWrite(tool: string): boolean }>;
}

interface Waiting extends Admission {
  turnId: string;
}

const STOPPED: Ending = {
  type: "error",
  kind: "aborted",
  code: "aborted",
  message: "The session was stopped before this message was sent.",
  wasSent: false,
};

const INTERRUPTED: Ending = {
  type: "error",
  kind: "internal",
  code: "interrupted",
  message: "The server stopped before this turn had ended.",
  hint: "Nothing was run again. Look at the current state, then send another message.",
};

/** An open session: its turns, one at a time, and their events. A turn needs no reader. */
export class Conversation {
  readonly requests = new Requests();
  readonly #queue: Waiting[] = [];
  #current: { stop: AbortController; ended: Promise<void>; agent?: Agent } | undefined;

  constructor(
    public record: SessionRecord,
    readonly session: Session,
    readonly feed: Feed,
    private readonly hooks: { report(error: unknown): void; onIdle(): void },
  ) {}

  get isBusy(): boolean {
    return this.#current !== undefined;
  }

  /** The follow-ups that wait. */
  get queued(): number {
    return this.#queue.length;
  }

  /** Ends the turns that a crash left open. None of them is run again. */
  async recover(): Promise<void> {
    const { turns, pending } = this.feed.view;
    for (const { turnId, requestId } of pending.values())
      this.feed.add(turnId, { type: "request_closed", requestId });
    for (const [index, turnId] of [...turns.keys()].entries())
      this.feed.add(turnId, { ...INTERRUPTED, waiting: turns.size - index - 1 });
    await this.feed.stored;
  }

  /** Starts a turn, or has it wait for those before it. Its first event is stored when this settles. */
  async admit(admission: Admission): Promise<string> {
    const turn = { ...admission, turnId: crypto.randomUUID() };
    if (this.#current) {
      this.feed.add(turn.turnId, { type: "queued", ...turn.shown });
      this.#queue.push(turn);
    } else this.#begin(turn);
    await this.feed.stored;
    return turn.turnId;
  }

  #begin(turn: Waiting): void {
    const time = new Date().toISOString();
    this.feed.add(turn.turnId, { type: "turn_start", ...turn.shown, time });
    const stop = new AbortController();
    const said = this.session.requests.length;
    const ended = this.feed.stored
      .then(() => this.#run(turn, stop.signal))
      .catch((error) =>
        endingOfError(error, this.hooks.report, this.session.requests.length > said),
      )
      .then((ending) => this.#end(turn, ending))
      .catch((error) => {
        // No event can be stored any more, so nothing further may run unseen.
        this.#queue.length = 0;
        this.#current = undefined;
        this.hooks.report(error);
      })
      .finally(() => this.hooks.onIdle());
    this.#current = { stop, ended };
  }

  async #run({ turnId, start }: Waiting, signal: AbortSignal): Promise<Ending> {
    const tell = (event: Happening) => {
      if (!this.feed.failure) this.feed.add(turnId, event);
    };
    const { agent, events, isWrite } = await start(
      this.session,
      this.requests.person(tell),
      signal,
    );
    Object.assign(this.#current ?? {}, { agent });
    const veil = new Veil(this.feed.secrets);
    const translate = translator(isWrite);
    let ending: Ending = { type: "done", ok: true, reason: "finished", text: "", problems: [] };
    for await (const event of events) {
      for (const happening of veil.pass(translate(event))) {
        if (happening.type === "done") ending = happening;
        else await this.feed.add(turnId, happening);
        // Whatever a tool goes on to change, the session already shows that it was called.
        if (happening.type === "tool_call") await this.feed.stored;
      }
    }
    return ending;
  }

  #end({ turnId }: Waiting, ending: Ending): Promise<void> {
    this.requests.withdraw();
    this.feed.add(turnId, { ...ending, waiting: this.#queue.length });
    const next = this.#queue.shift();
    this.#current = undefined;
    if (next) this.#begin(next);
    return this.feed.stored;
  }

  /** Stops the turn and its tasks, drops the follow-ups, and waits until all have ended. */
  async abort(): Promise<boolean> {
    const current = this.#current;
    if (!current) return false;
    current.stop.abort();
    while (this.#queue.length > 0 && !this.feed.failure) {
      const { turnId } = this.#queue.shift() as Waiting;
      this.feed.add(turnId, { ...STOPPED, waiting: this.#queue.length + 1 });
    }
    await current.ended;
    return true;
  }

  /** Stops one background task of the running turn. */
  async cancelTask(taskId: string): Promise<void> {
    if (await this.#current?.agent?.cancelTask(taskId)) return;
    throw new DatumkitError("not-found", "The running turn has no such task.", {
      hint: "The session's state lists its tasks.",
    });
  }

  async close(): Promise<void> {
    while (await this.abort());
    await Promise.all([this.feed.close(), this.session.close()]);
  }
}

import type { SessionEvent } from "@datumkit/server/client";

/** The event of one type. */
export type EventOf<Type extends SessionEvent["type"]> = Extract<SessionEvent, { type: Type }>;

/** A call to a tool, with its result once there is one. */
export interface Step {
  type: "tool";
  id: number;
  callId: string;
  name: string;
  input?: unknown;
  result?: EventOf<"tool_result">["result"];
  /** Its turn ended before any result came. */
  isCutOff?: boolean;
}

/** Something that is put to the person. It is open until it has `closed`. */
export type Request = EventOf<"permission_request" | "question_request" | "plan_request"> & {
  closed?: { answer?: string };
};

/** One entry of the conversation as it is shown. */
export type Entry =
  | Step
  | Request
  | EventOf<"turn_start" | "delta" | "reasoning" | "goals" | "task">
  | EventOf<"retry" | "diagnostic" | "compaction" | "checks_failed" | "done" | "error">;

/** What a session's events come to. An entry that changes is replaced, never altered. */
export class Transcript {
  entries: Entry[] = [];
  /** The messages that wait for their turn. */
  queued: EventOf<"queued">[] = [];
  lastEventId = 0;
  /** What the running tool last said of its work. */
  progress = "";
  #runningTurn: string | undefined;
  #turnStart = 0;
  #stepStart = 0;

  /** Whether a turn runs or waits. */
  get isBusy(): boolean {
    return this.#runningTurn !== undefined || this.queued.length > 0;
  }

  /** Takes in the next event. One that it has had before changes nothing. */
  apply(event: SessionEvent): void {
    if (event.id <= this.lastEventId) return;
    this.lastEventId = event.id;
    const handle = this.#handlers[event.type] as ((event: SessionEvent) => void) | undefined;
    handle?.(event);
  }

  #add = (entry: Entry): void => void this.entries.push(entry);

  /** Replaces this turn's first entry that `matches`, and says whether there was one. */
  #change(matches: (entry: Entry) => boolean, change: object): boolean {
    const index = this.#turnStart + this.entries.slice(this.#turnStart).findIndex(matches);
    if (index < this.#turnStart) return false;
    this.entries[index] = { ...(this.entries[index] as Entry), ...change };
    return true;
  }

  #stream = (event: EventOf<"delta" | "reasoning">): void => {
    const last = this.entries.at(-1);
    if (last?.type === event.type && this.entries.length > this.#stepStart)
      this.entries[this.entries.length - 1] = { ...last, text: last.text + event.text };
    else this.#add(event);
  };

  #end = (event: EventOf<"done" | "error">): void => {
    this.queued = this.queued.filter(({ turnId }) => turnId !== event.turnId);
    if (event.turnId !== this.#runningTurn) return;
    const turn = this.entries.splice(this.#turnStart).map((entry): Entry => {
      if (entry.type === "tool" && !entry.result) return { ...entry, isCutOff: true };
      return "requestId" in entry ? { closed: {}, ...entry } : entry;
    });
    this.entries = [...this.entries, ...turn, event];
    this.#runningTurn = undefined;
    this.progress = "";
  };

  readonly #handlers: { [Type in SessionEvent["type"]]?: (event: EventOf<Type>) => void } = {
    queued: (event) => void this.queued.push(event),
    turn_start: (event) => {
      this.queued = this.queued.filter(({ turnId }) => turnId !== event.turnId);
      this.#runningTurn = event.turnId;
      this.#turnStart = this.entries.length;
      this.#add(event);
    },
    step: () => {
      this.#stepStart = this.entries.length;
    },
    delta: this.#stream,
    reasoning: this.#stream,
    retry: (event) => {
      if (event.restarts) this.entries.length = this.#stepStart;
      this.#add(event);
      this.#stepStart = this.entries.length;
    },
    progress: ({ message }) => {
      this.progress = message;
    },
    tool_call: (event) => this.#add({ ...event, type: "tool" }),
    tool_result: ({ id, callId, name, result }) => {
      this.progress = "";
      const isCall = (entry: Entry) =>
        entry.type === "tool" && entry.callId === callId && !entry.result;
      if (!this.#change(isCall, { result })) this.#add({ type: "tool", id, callId, name, result });
    },
    // It is asked before the call that it is about can run, so it stands before that.
    permission_request: (event) => {
      const isWaiting = (entry?: Entry) => entry?.type === "tool" && !entry.result;
      let place = this.entries.length;
      while (isWaiting(this.entries[place - 1])) place--;
      this.entries.splice(place, 0, event);
    },
    question_request: this.#add,
    plan_request: this.#add,
    request_closed: ({ requestId, answer }) =>
      this.#change((entry) => "requestId" in entry && entry.requestId === requestId, {
        closed: { answer },
      }),
    goals: (event) =>
      this.#change(({ type }) => type === "goals", { goals: event.goals }) || this.#add(event),
    task: (event) => {
      const isSame = (one: Entry) => one.type === "task" && one.task.taskId === event.task.taskId;
      if (!this.#change(isSame, { task: event.task })) this.#add(event);
    },
    diagnostic: (event) => event.severity !== "info" && this.#add(event),
    compaction: this.#add,
    checks_failed: this.#add,
    done: this.#end,
    error: this.#end,
  };
}

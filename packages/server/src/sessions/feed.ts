import { withoutSecrets } from "@datumkit/agent";
import { DatumkitError, parseJson, sleep } from "@datumkit/core";
import type { Frame } from "../http/route.js";
import type { Journal } from "../stores/stores.js";
import type { Happening, SessionEvent } from "./events.js";
import { View } from "./view.js";

/** A turn waits while this many characters of its events are not yet stored. */
const MOST_UNSTORED = 2 ** 16;
const DRAIN_MS = 1000;
/** Events that tell a client that something is safe, and so are flushed to the disk first. */
const FLUSHED = new Set(["queued", "turn_start", "done", "error"]);

interface Batch {
  events: SessionEvent[];
  lines: string[];
  size: number;
  stored: Promise<void>;
}

// Every line starts with its id and its type, so a reader need not parse it.
function frameOf(json: string): Frame {
  const [, id, type = ""] = /^\{"id":(\d+),"type":"(\w+)"/.exec(json) ?? [];
  return { id: Number(id), type, json };
}

/**
 * A session's numbered events. Each is stored before anyone sees it, so an id means the same after
 * a crash. A reader is only a place in the journal, so one that lags costs no memory.
 */
export class Feed {
  readonly view = new View();
  readonly #waiting = new Set<() => void>();
  #nextId = 1;
  #gathering: Batch | undefined;
  #stored: Promise<void> = Promise.resolve();
  #latest: { after: number; lines: readonly string[] } | undefined;
  #state: "open" | "closing" | "closed" = "open";
  #readers = 0;
  /** Why events can no longer be stored. The feed has to be opened anew. */
  failure: unknown;

  private constructor(
    private readonly sessionId: string,
    private readonly journal: Journal,
    readonly secrets: readonly string[],
  ) {}

  /** Reads what a journal holds. */
  static async open(
    sessionId: string,
    journal: Journal,
    secrets: readonly string[],
  ): Promise<Feed> {
    const feed = new Feed(sessionId, journal, secrets);
    const { view } = feed;
    for (
      let lines = await journal.read(0);
      lines.length > 0;
      lines = await journal.read(view.lastEventId)
    ) {
      for (const line of lines) view.apply(parseEvent(line, view.lastEventId + 1));
    }
    feed.#nextId = view.lastEventId + 1;
    return feed;
  }

  /** Adds an event. It settles when there is room for more, which may be before the event is stored. */
  add(
    turnId: string,
    { type, ...fields }: Happening & { waiting?: number },
  ): Promise<void> | undefined {
    if (this.failure) throw this.failure;
    let event = {
      id: this.#nextId,
      type,
      sessionId: this.sessionId,
      turnId,
      ...fields,
    } as SessionEvent;
    let line = JSON.stringify(event);
    if (this.secrets.some((secret) => line.includes(JSON.stringify(secret).slice(1, -1)))) {
      line = JSON.stringify(event, (key, value) => withoutSecrets(key, value, this.secrets));
      event = JSON.parse(line);
    }
    this.#nextId++;
    const batch = this.#gathering ?? this.#gather();
    batch.events.push(event);
    batch.lines.push(line);
    batch.size += line.length;
    return batch.size > MOST_UNSTORED ? batch.stored : undefined;
  }

  /** The id of the last event that was added, whether or not it is stored yet. */
  get lastAdded(): number {
    return this.#nextId - 1;
  }

  /** Settles when every event so far is stored. */
  get stored(): Promise<void> {
    return this.#stored;
  }

  // What arrives while one batch is being written goes to the disk together, as the next.
  #gather(): Batch {
    const write = async () => {
      this.#gathering = undefined;
      await this.journal.append(
        batch.lines,
        batch.events.some(({ type }) => FLUSHED.has(type)),
      );
      this.#latest = { after: this.view.lastEventId, lines: batch.lines };
      for (const event of batch.events) this.view.apply(event);
    };
    const batch: Batch = { events: [], lines: [], size: 0, stored: this.#stored.then(write) };
    batch.stored
      .then(undefined, (error) => {
        this.failure = error;
      })
      .finally(() => this.#wake());
    this.#gathering = batch;
    this.#stored = batch.stored;
    return batch;
  }

  #wake(): void {
    for (const wake of this.#waiting) wake();
    this.#waiting.clear();
  }

  /** Some stored events after an id, and none only if there are none. */
  async read(after: number): Promise<Frame[]> {
    const count = this.view.lastEventId - after;
    if (count <= 0) return [];
    const lines =
      this.#latest?.after === after ? this.#latest.lines : await this.journal.read(after);
    if (lines.length === 0) throw damaged(after + 1);
    return lines.slice(0, count).map(frameOf);
  }

  /** The events after an id as they come, until no turn is left or, to `follow`, for good. */
  async *frames(after: number, follow: boolean, signal: AbortSignal): AsyncGenerator<Frame[]> {
    let wake = () => {};
    signal.addEventListener("abort", () => wake(), { once: true });
    this.#readers++;
    try {
      for (let seen = after; !signal.aborted && this.#state !== "closed"; ) {
        const isOver = this.#state === "closing" || (!follow && this.view.turns.size === 0);
        if (seen < this.view.lastEventId) {
          const frames = await this.read(seen);
          seen += frames.length;
          yield frames;
        } else if (isOver || this.failure) return;
        else {
          await new Promise<void>((resolve) => {
            wake = resolve;
            this.#waiting.add(resolve);
          });
          this.#waiting.delete(wake);
        }
      }
    } finally {
      this.#readers--;
    }
  }

  /** Stores the last events, gives the readers a moment to fetch them, and ends those. */
  async close(): Promise<void> {
    await Promise.allSettled([this.#stored]);
    this.#state = "closing";
    this.#wake();
    for (let waited = 0; this.#readers > 0 && waited < DRAIN_MS; waited += 10) await sleep(10);
    this.#state = "closed";
    await this.journal.close();
  }
}

function damaged(id: number): DatumkitError {
  return new DatumkitError("storage", `The session's event ${id} is damaged or missing.`, {
    hint: "Restore its file, or remove the session.",
  });
}

function parseEvent(line: string, id: number): SessionEvent {
  const event = parseJson(line) as SessionEvent | undefined;
  if (event?.id === id) return event;
  throw damaged(id);
}

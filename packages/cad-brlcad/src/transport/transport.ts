import { abortError, DatumkitError, Queue, type WorkOptions } from "@datumkit/core";

/** What came of a command. */
export interface Reply {
  /** It is `uncertain` when no answer came. The command may have run, and is never sent again. */
  outcome: "succeeded" | "refused" | "uncertain";
  code?:
    | "failed"
    | "usage"
    | "more-arguments"
    | "unknown-command"
    | "rejected"
    | "timeout"
    | "lost";
  text: string;
  /** What the engine printed beside its answer. A listener never passes this on. */
  warnings: string;
}

/** A way to give commands to MGED. */
export interface Transport {
  /** Runs a command, whose words reach it as they are. Commands run one at a time, in order. */
  send(words: readonly string[], work?: WorkOptions): Promise<Reply>;
  close(): Promise<void>;
}

/** The text of a reply that succeeded. Any other is thrown. */
export function expectDone({ outcome, code, text, warnings }: Reply): string {
  if (outcome === "succeeded") return text;
  const said = `${text} ${warnings}`.trim().replace(/\s+/g, " ").slice(0, 400);
  throw new DatumkitError(code === "timeout" ? "deadline" : "engine", `MGED: ${said}`);
}

/** One open line to an engine. */
export interface Line {
  /** Gives the answer, or a lost one if the line ends first. */
  ask(words: readonly string[]): Promise<Reply>;
  end(): Promise<void>;
  readonly isOpen: boolean;
}

/** The reply for a command whose answer will never come. */
export function lost(text: string, code: Reply["code"] = "lost"): Reply {
  return { outcome: "uncertain", code, text, warnings: "" };
}

/** Sends commands in order over a line, which it opens when needed and ends when one is late. */
export abstract class LineTransport implements Transport {
  readonly #queue = new Queue();
  #line?: Line;

  constructor(private readonly timeoutMs: number) {}

  protected abstract open(): Promise<Line>;

  get isRunning(): boolean {
    return this.#line?.isOpen ?? false;
  }

  send(words: readonly string[], { signal }: WorkOptions = {}): Promise<Reply> {
    return this.#queue.run(async () => {
      const line = this.#line?.isOpen ? this.#line : await this.open();
      this.#line = line;
      if (signal?.aborted) throw abortError(signal);
      let giveUp = () => {};
      const patience = new Promise<undefined>((resolve) => {
        giveUp = () => resolve(undefined);
      });
      const timer = setTimeout(giveUp, this.timeoutMs);
      signal?.addEventListener("abort", giveUp);
      const reply = await Promise.race([line.ask(words), patience]).finally(() => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUp);
      });
      if (reply) return reply;
      // A late answer would be taken for the next command's.
      await line.end();
      if (signal?.aborted) return lost(`"${words[0]}" was stopped before its answer came.`);
      return lost(`"${words[0]}" gave no answer in ${this.timeoutMs} ms.`, "timeout");
    }, signal);
  }

  async close(): Promise<void> {
    await this.#line?.end();
  }
}

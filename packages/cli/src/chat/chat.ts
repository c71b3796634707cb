import { relative } from "node:path";
import type { AgentEvent, DoneEvent } from "@datumkit/agent";
import { type Delivered, Fault, latestDesigns } from "@datumkit/cad";
import { type CompletedCall, DatumkitError, isFailure } from "@datumkit/core";
import {
  type Conversation,
  type ConversationFlags,
  describeDelivered,
} from "../agent/conversation.js";
import { diagnosticsOfError, type Outcome } from "../outcome.js";
import type { Keyboard } from "./keyboard.js";
import type { Screen } from "./screen.js";
import { View } from "./view.js";

/** A conversation on a screen. */
export class Chat {
  readonly view: View;
  isOver = false;
  #stop = new AbortController();
  #last: { ok: boolean; text: string } = { ok: true, text: "" };
  readonly #designs = new Map<string | undefined, Delivered>();
  /** The revision at which a turn last left each design that it changed. */
  readonly #changed = new Map<string, number>();
  /** Exports of earlier turns, whose files are kept up with their designs. */
  readonly #exports: CompletedCall[] = [];
  /** For each turn that changed designs, the revisions that they had before it. */
  readonly #history: Map<string, number>[] = [];

  constructor(
    readonly conversation: Conversation,
    readonly screen: Screen,
    readonly keyboard: Keyboard,
    public flags: ConversationFlags,
  ) {
    this.view = new View(screen);
    keyboard.onInterrupt = () => this.#stop.abort();
  }

  /** Stops on Ctrl-C. */
  get signal(): AbortSignal {
    return AbortSignal.any([this.#stop.signal, this.conversation.context.work.signal]);
  }

  /** Does one thing that the person asked for. A failure is shown, and the chat goes on. */
  async attempt(job: () => Promise<void> | void): Promise<void> {
    this.#stop = new AbortController();
    try {
      await job();
    } catch (error) {
      this.screen.gap();
      if (this.signal.aborted) {
        const dropped =
          this.keyboard.waiting.splice(0).length > 0 ? " Queued messages were dropped." : "";
        this.screen.line(`Stopped. Finished steps are kept.${dropped}`, { tone: "yellow" });
        return;
      }
      for (const { message, hint } of diagnosticsOfError(error)) {
        this.screen.line(`${message} ${hint}`, { lead: "error: ", leadTone: "red" });
      }
    } finally {
      this.screen.status();
    }
  }

  /** Shows events as they come, and gives the `done` among them. */
  async watch(events: AsyncIterable<AgentEvent>): Promise<DoneEvent | undefined> {
    let done: DoneEvent | undefined;
    this.screen.status("Thinking");
    for await (const event of events) {
      await this.keyboard.unprompted();
      this.view.show(event);
      if (event.type === "done") done = event;
    }
    return done;
  }

  /** Runs a turn, then shows what was measured, whatever the model has said. */
  async send(words: string): Promise<void> {
    const { conversation, screen, signal } = this;
    const before = await this.#revisions();
    this.#last = { ok: false, text: "" };
    const message = await conversation.message(words);
    const done = await this.watch(conversation.agent.send(message, { signal })).finally(
      async () => {
        const after = await this.#revisions();
        for (const [name, revision] of after)
          if (before.get(name) !== revision) this.#changed.set(name, revision);
        const changed = [...before].filter(([name, revision]) => after.get(name) !== revision);
        if (changed.length > 0) this.#history.push(new Map(changed));
      },
    );
    const { ok, text, calls, problems } = done as DoneEvent;
    this.#last = { ok, text };
    await this.#deliver(calls, ok);
    this.#exports.push(
      ...calls.filter(({ name, result }) => name === "cad_export" && result.files),
    );
    if (problems.length > 0) screen.gap();
    for (const problem of problems)
      screen.line(problem, { lead: "Not finished: ", leadTone: "red" });
  }

  /** Takes back the last turn's changes or, for a named design or an earlier chat's, one revision. */
  async undo(named: string): Promise<void> {
    const { context } = this.conversation;
    const name = named || (await latestDesigns((await context.project()).storage))[0]?.design.name;
    if (!name) throw new DatumkitError("not-found", "There is nothing to undo.");
    const targets = (named ? undefined : this.#history.pop()) ?? new Map([[name, "undo" as const]]);
    const calls: CompletedCall[] = [];
    this.screen.status("Undoing");
    for (const [name, to] of targets) {
      const result = await (await context.project()).revert(name, to, {
        author: "user",
        signal: this.signal,
      });
      if (isFailure(result)) throw new Fault(result.diagnostics);
      this.screen.line(
        `${name} is back as it was ${to === "undo" ? "one change earlier" : `at revision ${to}`}.`,
      );
      calls.push({ name: "cad_undo", input: { name, to }, result });
    }
    this.#last.ok = true;
    await this.#deliver(calls, true);
  }

  /** What the chat has come to. What a stopped turn changed is measured now. */
  async outcome(): Promise<Outcome> {
    const { context } = this.conversation;
    for (const [name, revision] of this.#changed) {
      if ((this.#designs.get(name)?.revision ?? 0) >= revision) continue;
      this.#designs.set(name, {
        ...(await (await context.project()).inspect(name, context.work)),
        files: [],
      });
    }
    const designs = [...this.#designs.values()];
    const ok = this.#last.ok && designs.every((design) => design.ok);
    const files = designs.flatMap((design) => design.files);
    const session = this.conversation.agent.session.id;
    return { status: ok ? 0 : 1, json: { ok, text: this.#last.text, files, designs, session } };
  }

  async #revisions(): Promise<Map<string, number>> {
    const heads = await latestDesigns((await this.conversation.context.project()).storage);
    return new Map(heads.map(({ design, revision }) => [design.name, revision]));
  }

  async #deliver(calls: readonly CompletedCall[], isFinished: boolean): Promise<void> {
    const { screen, signal } = this;
    const changed = calls
      .filter(({ result }) => result.verdicts && result.name)
      .map(({ result }) => result.name);
    const earlier = this.#exports.filter(({ result }) => changed.includes(result.name));
    screen.status("Checking");
    const designs = await this.conversation.deliver([...earlier, ...calls], isFinished, { signal });
    if (designs.length === 0) return;
    screen.gap();
    this.view.report(describeDelivered(designs, (path) => relative("", path)));
    for (const design of designs) {
      this.#designs.set(design.name, design);
      if (isFailure(design))
        screen.line(`${design.message} ${design.hint ?? ""}`, { lead: "error: ", leadTone: "red" });
    }
  }
}

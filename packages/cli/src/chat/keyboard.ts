import { createInterface, type Interface, type Key } from "node:readline";
import { Writable } from "node:stream";
import { Queue } from "@datumkit/core";
import type { Screen } from "./screen.js";

const PASTE_MARKS_ON = "\x1b[?2004h";
const PASTE_MARKS_OFF = "\x1b[?2004l";

/** Lines from the person. Those entered while a turn runs wait their turn, and answer no prompt. */
export class Keyboard {
  readonly isTerminal: boolean;
  readonly waiting: string[] = [];
  /** Called on Ctrl-C at any time but the main prompt. */
  onInterrupt = () => {};
  readonly #screen: Screen;
  readonly #lines: Interface;
  readonly #prompts = new Queue();
  #take: ((line: string | undefined) => void) | undefined;
  #pasted: string[] = [];
  #isPasting = false;
  #isClosed = false;
  #isAtMainPrompt = false;
  #isLeaving = false;

  constructor(screen: Screen) {
    const { stdin } = process;
    const { output } = screen;
    this.#screen = screen;
    this.isTerminal = Boolean(stdin.isTTY && output.isTTY);
    // readline echoes only at a prompt. At other times the screen's live row does.
    const echo = new Writable({
      write: (chunk, _encoding, done) => {
        if (this.#take && this.isTerminal) output.write(chunk);
        done();
      },
    });
    Object.defineProperty(echo, "columns", { get: () => output.columns });
    this.#lines = createInterface({
      input: stdin,
      output: echo,
      terminal: this.isTerminal,
      historySize: 200,
    });
    this.#lines.on("line", (line) => this.#entered(line));
    this.#lines.on("SIGINT", () => this.#interrupted());
    this.#lines.on("close", () => {
      this.#isClosed = true;
      if (this.#take && this.isTerminal) output.write("\n");
      this.#take?.(undefined);
    });
    if (!this.isTerminal) return;
    output.write(PASTE_MARKS_ON);
    stdin.on("keypress", (_text, key: Key | undefined) => {
      if (key?.name?.startsWith("paste-")) this.#isPasting = key.name === "paste-start";
      if (!(key?.ctrl && key.name === "c")) this.#isLeaving = false;
      if (!this.#take) screen.typed(this.#lines.line, this.waiting.length);
    });
  }

  /** The next message, or nothing once the input has ended. */
  async message(prompt: string): Promise<string | undefined> {
    this.#screen.gap();
    let line = this.waiting.shift();
    const isShown = line === undefined && this.isTerminal;
    this.#isAtMainPrompt = true;
    line ??= await this.#read(prompt, this.#takeDraft());
    this.#isAtMainPrompt = false;
    if (line !== undefined && !isShown) this.#screen.line(line, { lead: prompt, leadTone: "cyan" });
    return line;
  }

  /** Asks one thing at a time. From a pipe, the next line is the answer only if it `fits`. */
  ask(
    show: () => void,
    prompt: string,
    fits: RegExp,
    signal?: AbortSignal,
  ): Promise<string | undefined> {
    return this.#prompts.run(async () => {
      const draft = this.#takeDraft();
      this.#screen.status();
      show();
      const line =
        (this.isTerminal ? undefined : this.waiting.shift()) ??
        (await this.#read(prompt, "", signal));
      if (this.isTerminal) {
        if (!this.#isClosed) this.#lines.write(draft);
        return line?.trim();
      }
      const answer = line !== undefined && fits.test(line.trim()) ? line.trim() : undefined;
      if (line !== undefined && answer === undefined) this.waiting.unshift(line);
      this.#screen.line(answer ?? "(no answer)", { lead: prompt });
      return answer;
    }, signal);
  }

  /** Waits until no prompt is open, since output would write over it. */
  unprompted(): Promise<void> {
    return this.#prompts.run(async () => {});
  }

  close(): void {
    if (this.isTerminal) this.#screen.output.write(PASTE_MARKS_OFF);
    this.#lines.close();
  }

  #takeDraft(): string {
    const draft = this.#lines.line;
    if (!draft || this.#isClosed) return "";
    this.#lines.write(null, { ctrl: true, name: "e" });
    this.#lines.write(null, { ctrl: true, name: "u" });
    return draft;
  }

  #read(prompt: string, draft: string, signal?: AbortSignal): Promise<string | undefined> {
    if (this.#isClosed || signal?.aborted) return Promise.resolve(undefined);
    this.#screen.status();
    return new Promise((resolve) => {
      const giveUp = () => {
        this.#takeDraft();
        if (this.isTerminal) this.#screen.output.write("\n");
        this.#take?.(undefined);
      };
      this.#take = (line) => {
        this.#take = undefined;
        signal?.removeEventListener("abort", giveUp);
        if (this.isTerminal) this.#screen.touch();
        resolve(line);
      };
      signal?.addEventListener("abort", giveUp);
      this.#lines.setPrompt(this.#screen.paint(prompt, "cyan"));
      this.#lines.prompt();
      if (draft) this.#lines.write(draft);
    });
  }

  #entered(last: string): void {
    this.#pasted.push(last);
    if (this.#isPasting) return;
    const line = this.#pasted.splice(0).join("\n");
    if (this.#take) this.#take(line);
    else if (line.trim()) this.waiting.push(line);
  }

  #interrupted(): void {
    const hadText = this.#takeDraft() !== "" || this.#pasted.splice(0).length > 0;
    if (!this.#isAtMainPrompt) this.onInterrupt();
    else if (this.#isLeaving) this.#lines.close();
    else if (!hadText) {
      this.#isLeaving = true;
      this.#screen.output.write("\n");
      this.#screen.line("Press Ctrl-C again to leave.", { tone: "dim" });
      this.#lines.prompt();
    }
  }
}

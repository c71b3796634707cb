import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { failureOf, type Programs } from "../programs/programs.js";
import { type Line, LineTransport, lost, type Reply } from "./transport.js";

const START_MS = 30_000;
const MOST_OUTPUT = 200e6;

// Words travel as hex and run as a list, so none is ever read as Tcl. Under `catch`, a command
// that lacks arguments fails instead of waiting for them. Each stream ends its share with a mark.
const PROCEDURE = [
  "proc __datumkit {mark args} {set words {}",
  "foreach hex $args {lappend words [encoding convertfrom utf-8 [binary format H* [string range $hex 1 end]]]}",
  "set status [catch {uplevel #0 $words} result]",
  "binary scan [encoding convertto utf-8 $result] H* hex",
  'puts stderr "\\n$mark"; flush stderr',
  'puts stdout "\\n$mark $status x$hex"; flush stdout}',
].join("; ");

const CODES: [RegExp, Reply["code"]][] = [
  [/^more arguments needed::/, "more-arguments"],
  [/^invalid command name/, "unknown-command"],
  [/^Usage:/, "usage"],
];

/** A reply from a Tcl status. A command that only prints its usage reports success, and has none. */
export function replyOf(verb: string, status: number, text: string, warnings: string): Reply {
  const code = verb === "help" ? undefined : CODES.find(([start]) => start.test(text))?.[1];
  if (status === 0 && !code) return { outcome: "succeeded", text, warnings };
  return { outcome: "refused", code: code ?? "failed", text, warnings };
}

class Child implements Line {
  isOpen = true;
  readonly #ended: Promise<void>;
  readonly #heard = { stdout: "", stderr: "" };
  #wake = () => {};

  constructor(private readonly child: ChildProcessWithoutNullStreams) {
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text: string) => {
        this.#heard[name] += text;
        if (this.#heard[name].length > MOST_OUTPUT) child.kill("SIGKILL");
        if (text.endsWith("\n")) this.#wake();
      });
    }
    child.stdin.on("error", () => {});
    this.#ended = new Promise((resolve) => {
      const finish = (cause?: unknown) => {
        if (cause instanceof Error) this.#heard.stderr += cause.message;
        this.isOpen = false;
        this.#wake();
        resolve();
      };
      child.on("exit", finish).on("error", finish);
    });
    // An idle one keeps no program alive, and ends by itself when its input closes.
    for (const handle of [child, child.stdin, child.stdout, child.stderr])
      (handle as Socket).unref();
  }

  /** Writes one line, since MGED leaves a second unread, and waits until `read` makes something of the answer. */
  async #exchange<Value>(line: string, read: () => Value | undefined): Promise<Value | undefined> {
    Object.assign(this.#heard, { stdout: "", stderr: "" });
    this.child.stdin.write(`${line}\n`);
    for (let value = read(); ; value = read()) {
      if (value !== undefined || !this.isOpen) return value;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  async start(): Promise<this> {
    const timer = setTimeout(() => this.child.kill("SIGKILL"), START_MS);
    // Until glob mode is off, MGED rewrites each line before Tcl sees it.
    for (const line of ["set glob_compat_mode 0", PROCEDURE]) {
      const isReady = () => /READY\s*$/.test(this.#heard.stdout) || undefined;
      if (!this.isOpen) break;
      await this.#exchange(`${line}; puts stdout READY; flush stdout`, isReady);
    }
    clearTimeout(timer);
    if (this.isOpen) return this;
    throw failureOf("mged", this.#heard.stderr);
  }

  async ask(words: readonly string[]): Promise<Reply> {
    const mark = `@@${randomUUID()}`;
    const hex = words.map((word) => `x${Buffer.from(word).toString("hex")}`);
    const answer = new RegExp(`\\r?\\n${mark} (\\d+) x([0-9a-f]*)\\r?\\n`);
    const reply = await this.#exchange(`__datumkit ${mark} ${hex.join(" ")}`, () => {
      const { stdout, stderr } = this.#heard;
      const end = stderr.indexOf(mark);
      const found = end >= 0 && answer.exec(stdout);
      if (!found) return undefined;
      const text = stdout.slice(0, found.index) + Buffer.from(found[2] ?? "", "hex").toString();
      return replyOf(words[0] ?? "", Number(found[1]), text, stderr.slice(0, end).trim());
    });
    return (
      reply ?? lost(`MGED ended during "${words[0]}". ${this.#heard.stderr.slice(-300)}`.trim())
    );
  }

  // It ignores a gentler signal, and every change is on disk by the time of its reply.
  end(): Promise<void> {
    this.isOpen = false;
    this.child.ref();
    this.child.kill("SIGKILL");
    return this.#ended;
  }
}

/** Stock `mged` as a long-lived child. After a timeout it is killed, and the next command starts another. */
export class Mged extends LineTransport {
  constructor(
    private readonly programs: Programs,
    private readonly database?: string,
  ) {
    super(programs.timeoutMs);
  }

  protected open(): Promise<Line> {
    const words = ["-c", ...(this.database ? [this.database] : [])];
    return new Child(spawn(this.programs.pathOf("mged"), words, this.programs.setting)).start();
  }
}

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { abortError, DatumkitError, Queue, type WorkOptions } from "@datumkit/core";
import {
  type Ask,
  Channel,
  failureOf,
  Hangup,
  Refusal,
  USUAL_TIMEOUT_MS,
} from "../bridge/channel.js";
import type { Requests } from "../bridge/protocol.js";
import { bareLaunch, type Launch, sandboxedLaunch } from "./launch.js";
import { type Environment, locateFreecad } from "./locate.js";

/** Which FreeCAD is run, and how. */
export interface ProcessOptions {
  /** The path of `freecadcmd`. Defaults to `DATUMKIT_FREECAD`, then to one that is installed. */
  path?: string;
  /** How long one build, edit or query may run. Defaults to two minutes. */
  timeoutMs?: number;
  /** `false` runs FreeCAD outside bubblewrap even where that works. */
  sandbox?: boolean;
  /** Stands for the process's environment. */
  env?: Environment;
}

/** One turn at a FreeCAD. */
export interface Turn {
  ask: Ask;
  /** The same object for as long as the process lives, and so a key for what it holds. */
  life: Requests["hello"][1];
}

interface Running {
  child: ChildProcess;
  channel: Channel;
  life?: Turn["life"];
  /** The end of what it wrote to standard error. */
  log: string;
}

const KEPT_LOG = 600;

/** A `freecadcmd` that does one job at a time. It is killed at a deadline, and started when needed. */
export class FreecadProcess {
  readonly #queue = new Queue();
  #sandboxed?: { launch: Launch | undefined };
  #running?: Running;
  /** Known once it has answered. */
  version?: string;

  constructor(private readonly options: ProcessOptions = {}) {}

  get #program(): string {
    return locateFreecad(this.options.path, this.options.env);
  }

  get #sandbox(): Launch | undefined {
    const { sandbox = true, env = process.env } = this.options;
    this.#sandboxed ??= { launch: sandbox ? sandboxedLaunch(this.#program, env) : undefined };
    return this.#sandboxed.launch;
  }

  /** Whether it runs in bubblewrap. */
  get isSandboxed(): boolean {
    return this.#sandbox !== undefined;
  }

  /** Of the process, while there is one. */
  get pid(): number | undefined {
    return this.#running?.child.pid;
  }

  /** Starts the process if there is none. An idle one does not keep the caller's alive. */
  start(): Running {
    if (this.#running?.channel.isOpen) return this.#running;
    const scratch = this.#sandbox ? undefined : mkdtempSync(join(tmpdir(), "datumkit-freecad-"));
    const { command, args, env } =
      this.#sandbox ??
      bareLaunch(this.#program, scratch as string, this.options.env ?? process.env);
    const child = spawn(command, args, {
      env,
      cwd: scratch,
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
      windowsHide: true,
    });
    const [log, requests, replies] = child.stdio.slice(2) as [Socket, Socket, Socket];
    const running: Running = { child, channel: new Channel(requests, replies), log: "" };
    const note = (text: string) => {
      running.log = (running.log + text).slice(-KEPT_LOG);
    };
    log.setEncoding("utf8").on("data", note);
    child.on("error", ({ message }) => note(message));
    if (scratch) child.on("close", () => rmSync(scratch, { recursive: true, force: true }));
    for (const handle of [child, log, requests, replies]) handle.unref();
    this.#running = running;
    return running;
  }

  async stop(): Promise<void> {
    const child = this.#running?.child;
    this.#running = undefined;
    if (!child?.kill("SIGKILL")) return;
    child.ref();
    await once(child, "exit");
  }

  /** Runs a job once those before it are done. Whatever the process held is lost if it is stopped. */
  run<Result>(
    job: (turn: Turn) => Promise<Result>,
    work: WorkOptions & { timeoutMs?: number } = {},
  ): Promise<Result> {
    const { signal, timeoutMs = this.options.timeoutMs ?? USUAL_TIMEOUT_MS } = work;
    return this.#queue.run(async () => {
      const deadline = new AbortController();
      const stop = AbortSignal.any([deadline.signal, signal ?? deadline.signal]);
      const timer = setTimeout(() => deadline.abort(), timeoutMs);
      try {
        return await job(await this.#turn(stop));
      } catch (cause) {
        if (cause instanceof Refusal) throw failureOf(cause);
        if (!stop.aborted && !(cause instanceof Hangup)) throw cause;
        const running = this.#running;
        await this.stop();
        if (signal?.aborted) throw abortError(signal);
        throw stop.aborted ? overdue(timeoutMs) : crashed(running, cause);
      } finally {
        clearTimeout(timer);
      }
    }, signal);
  }

  async #turn(signal: AbortSignal): Promise<Turn> {
    const running = this.start();
    const ask = running.channel.asking(signal);
    try {
      // One that was killed while idle shows it here, before any work is lost on it.
      const greeting = await ask("hello", {});
      running.life ??= greeting;
    } catch (error) {
      if (error instanceof Hangup && running.life) return this.#turn(signal);
      throw error;
    }
    this.version = running.life.version;
    return { ask, life: running.life };
  }
}

const AFTERWARDS = "Nothing was changed, and the next call gets a fresh FreeCAD.";

function overdue(timeoutMs: number): DatumkitError {
  return new DatumkitError("deadline", `FreeCAD was stopped after ${timeoutMs / 1000} s.`, {
    hint: `${AFTERWARDS} Simplify the work, or allow it more time.`,
  });
}

function crashed(running: Running | undefined, cause: unknown): DatumkitError {
  if (running?.life)
    return new DatumkitError("engine", "FreeCAD crashed or was killed.", {
      hint: AFTERWARDS,
      cause,
    });
  return new DatumkitError("config", `FreeCAD did not start. ${running?.log.trim() ?? ""}`.trim(), {
    hint: "Check that DATUMKIT_FREECAD names freecadcmd, not the desktop program, and that it runs by itself.",
    cause,
  });
}

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { MOST_MESSAGE_BYTES } from "../limits.js";
import type { ServerSettings } from "./settings.js";

const PATIENCE_MS = 1000;
const KEPT_CHARACTERS = 4000;
const hasGroups = process.platform !== "win32";

/**
 * A server that runs as a child. The SDK's transport signals only the program that it started, and
 * that is usually a launcher such as npx, whose own child would live on and keep this process alive.
 */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The end of what it wrote to standard error. */
  stderr = "";
  /** How it ended, if it has. */
  ending: string | undefined;
  #child: ChildProcess | undefined;
  #gone: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;
  #line: Buffer[] = [];
  #lineBytes = 0;

  constructor(private readonly settings: Extract<ServerSettings, { command: string }>) {}

  async start(): Promise<void> {
    const { command, args = [], env, cwd } = this.settings;
    const child = spawn(command, args, {
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      detached: hasGroups,
      windowsHide: true,
    });
    this.#child = child;
    this.#gone = new Promise((resolve) => child.once("close", resolve));
    child.on("error", (error) => this.onerror?.(error));
    child.stdin?.on("error", (error) => this.onerror?.(error));
    child.stdout?.on("data", (chunk: Buffer) => this.#read(chunk));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_CHARACTERS);
    });
    child.once("exit", (status, signal) => {
      if (!this.#closing) this.ending = `It ended with ${signal ?? `status ${status}`}.`;
      void this.close();
    });
    await once(child, "spawn");
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(serializeMessage(message));
  }

  /** Closes its input, then asks it to end, then kills it, with all that it started. */
  close(): Promise<void> {
    this.#closing ??= this.#stop();
    return this.#closing;
  }

  async #stop(): Promise<void> {
    const child = this.#child;
    if (child?.pid !== undefined) {
      const wait = () => Promise.race([this.#gone, setTimeout(PATIENCE_MS, 0, { ref: false })]);
      child.stdin?.end();
      for (const signal of ["SIGTERM", "SIGKILL"] as const) {
        await wait();
        if (!signalTree(child.pid, signal)) break;
      }
      await wait();
      for (const stream of child.stdio) stream?.destroy();
    }
    this.onclose?.();
  }

  #read(chunk: Buffer): void {
    let rest = chunk;
    for (let end = rest.indexOf("\n"); end >= 0; end = rest.indexOf("\n")) {
      const line = Buffer.concat([...this.#line.splice(0), rest.subarray(0, end)]).toString();
      this.#lineBytes = 0;
      rest = rest.subarray(end + 1);
      try {
        this.onmessage?.(deserializeMessage(line));
      } catch {
        // Many servers print banners and logs between their messages.
      }
    }
    this.#line.push(rest);
    this.#lineBytes += rest.length;
    if (this.#lineBytes <= MOST_MESSAGE_BYTES) return;
    this.ending = `It sent a message of over ${MOST_MESSAGE_BYTES / 2 ** 20} MiB.`;
    this.#child?.stdout?.destroy();
    void this.close();
  }
}

/** Says whether there was anything left to signal. */
function signalTree(pid: number, signal: NodeJS.Signals): boolean {
  if (!hasGroups) return spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]).status === 0;
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

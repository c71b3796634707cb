import type { Vocabulary } from "./builder.js";

/** What bounds a script. */
export const LIMITS = {
  scriptCharacters: 200_000,
  timeoutMs: 5000,
  memoryBytes: 128 * 2 ** 20,
  stackBytes: 256 * 2 ** 10,
  designCharacters: 5_000_000,
  logCharacters: 4000,
} as const;

/** The global through which a rewritten script reaches its operators. */
export const HOOKS = "__datumkit";

/** The script's name in stack traces. */
export const SCRIPT_FILE = "script.js";

const FRAME = /\bscript\.js:(\d+)/;

/** The line of the script's innermost frame in a stack trace. */
export function lineOfStack(stack: unknown): number | undefined {
  return Number(FRAME.exec(String(stack))?.[1]) || undefined;
}

/** What a worker is asked. */
export interface Request {
  script: string;
  timeoutMs: number;
  vocabulary: Vocabulary;
}

/** Why a script gave no design. */
export interface Problem {
  code: "script-syntax" | "script-error" | "script-limit";
  message: string;
  hint: string;
  line?: number;
}

/** What a script gave: the design, and the line for each path in it, both as JSON. */
export interface Output {
  design: string;
  lines: string;
}

/** What a worker answers. */
export type Reply = { log: string } & ({ output: Output } | { problem: Problem });

/** A started worker. It is the same on Node and on the web. */
export interface Thread {
  reply: Promise<Reply>;
  stop(): unknown;
}

/** The problem of a script that went past a limit. */
export function overLimit(what: string, line?: number): Problem {
  return {
    code: "script-limit",
    message: `The script ${what}.`,
    hint: "Look for a loop or a recursion with no end. Repeat features with a pattern.",
    line,
  };
}

/** The problem of a script that ran out of time. */
export function overTime(timeoutMs: number, line?: number): Problem {
  return overLimit(`was stopped after ${timeoutMs / 1000} s`, line);
}

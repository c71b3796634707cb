import type { CompletedCall, Tool, Usage } from "@datumkit/core";
import type { Case } from "../cases.js";

/** What a mode is given for one attempt. */
export interface Task {
  request: Pick<Case, "prompt" | "answer" | "right">;
  drawing?: Uint8Array;
  tools: Tool[];
  log(line: string): Promise<void>;
  signal: AbortSignal;
}

/** What came of it. */
export interface Work {
  calls: readonly CompletedCall[];
  reply: string;
  /** What kept it from finishing. With any, nothing is exported. */
  problems: string[];
  usage?: Usage;
}

/** A way to turn a request into a design. */
export type Mode = (task: Task) => Promise<Work>;

import { abortError, DatumkitError, messageOf, untilAborted } from "@datumkit/core";
import type { Design } from "../design/schema.js";
import type { Diagnostic } from "../diagnostic.js";
import { vocabulary } from "./create.js";
import { LIMITS, type Output, overLimit, overTime, type Reply } from "./protocol.js";

/** A diagnostic with the line of the script that caused it, where that is known. */
export interface ScriptDiagnostic extends Diagnostic {
  line?: number;
}

/** How a script is run. */
export interface ScriptOptions {
  signal?: AbortSignal;
  /** Defaults to five seconds. */
  timeoutMs?: number;
}

/** What a script comes to. One that fails is a result, not an error. */
export interface ScriptResult {
  /** Left out if the script failed. It is not yet validated. */
  design?: Design;
  /** Why it failed. */
  diagnostics: ScriptDiagnostic[];
  /** What it wrote to the console. */
  log: string;
  /** Adds the script's line to a diagnostic from planning or building the design. */
  locate(diagnostic: Diagnostic): ScriptDiagnostic;
}

/** Time for the worker to start, and to stop by itself, which tells the line it was on. */
const GRACE_MS = 2000;

async function ask(script: string, options: ScriptOptions): Promise<Reply> {
  const { signal, timeoutMs = LIMITS.timeoutMs } = options;
  if (script.length > LIMITS.scriptCharacters) {
    return { log: "", problem: overLimit(`is over ${LIMITS.scriptCharacters} characters long`) };
  }
  const { startThread } = await import("#script-thread");
  const thread = startThread({ script, timeoutMs, vocabulary });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<Reply>((resolve) => {
    timer = setTimeout(resolve, timeoutMs + GRACE_MS, { log: "", problem: overTime(timeoutMs) });
  });
  try {
    return await untilAborted(Promise.race([thread.reply, late]), signal);
  } catch (cause) {
    if (signal?.aborted) throw abortError(signal);
    throw new DatumkitError("engine", `The script's worker failed: ${messageOf(cause)}`, {
      hint: "Nothing was changed, and the next call gets a fresh worker.",
      cause,
    });
  } finally {
    clearTimeout(timer);
    thread.stop();
  }
}

function withLine(diagnostic: Diagnostic, line: unknown): ScriptDiagnostic {
  if (typeof line !== "number") return diagnostic;
  return {
    ...diagnostic,
    line,
    path: [`line ${line}`, diagnostic.path].filter(Boolean).join(", "),
  };
}

function located(output: Output): Pick<ScriptResult, "design" | "locate"> {
  const design: Design = JSON.parse(output.design);
  const lines = new Map(Object.entries(JSON.parse(output.lines)));
  const features = Array.isArray(design.features) ? design.features : [];
  // A recipe's own features are named after it: "case.lid" belongs to "case".
  const pathOf = (id: string): string | undefined => {
    const index = features.findIndex((feature) => feature?.id === id);
    if (index >= 0) return `features[${index}]`;
    return id.includes(".") ? pathOf(id.slice(0, id.lastIndexOf("."))) : undefined;
  };
  const locate = (diagnostic: Diagnostic) => {
    const { feature, path } = diagnostic;
    const entry = path?.match(/^((features|requirements)\[\d+\]|parameters\..*)/)?.[0];
    const key = entry ?? (feature ? pathOf(feature) : path && "");
    return withLine(diagnostic, key === undefined ? undefined : lines.get(key));
  };
  return { design, locate };
}

/** Runs a builder script in QuickJS, in a worker with no files or network, and gives its design. */
export async function runScript(
  script: string,
  options: ScriptOptions = {},
): Promise<ScriptResult> {
  const { log, ...reply } = await ask(script, options);
  if ("output" in reply) return { ...located(reply.output), diagnostics: [], log };
  const { line, ...problem } = reply.problem;
  const diagnostics = [withLine({ ...problem, severity: "error" }, line)];
  return { diagnostics, log, locate: (diagnostic) => diagnostic };
}

import { abortError, DatumkitError, messageOf } from "../error.js";
import { LONGEST_TIMER_MS, Queue, untilAborted } from "../queue.js";
import { decodeStrings } from "./decode.js";
import { allowedTools, createPermit, denialOf, type PermissionOptions } from "./permission.js";
import { Registry, toRegistry } from "./registry.js";
import type { Outcome, ToolResult } from "./result.js";
import { type Tool, type WorkOptions, writes } from "./tool.js";

/** How an executor permits and bounds calls. */
export interface ExecutorOptions extends PermissionOptions {
  /** How long a call may run. Defaults to five minutes. */
  timeoutMs?: number;
  /** How long a stopped tool has to say how it ended. Defaults to two seconds. */
  graceMs?: number;
  /** Further tools, which can be called but are never listed. It is read anew, so it may change. */
  deferred?: Iterable<Tool>;
}

/** The one way in which tools are run: validate, permit, then run under a deadline. */
export interface Executor {
  readonly registry: Registry;
  /** Runs a call. Writes run in order, and reads at once. It never rejects. */
  execute(call: { name: string; input: unknown }, options?: WorkOptions): Promise<ToolResult>;
}

const outcomeOfCode: Partial<Record<string, Outcome>> = {
  conflict: "conflict",
  aborted: "cancelled",
  deadline: "cancelled",
};

/** The result for an error that is known to have changed nothing. */
export function resultOfError(error: unknown): ToolResult {
  if (!(error instanceof DatumkitError)) {
    return { outcome: "refused", code: "tool-failed", message: messageOf(error) };
  }
  const { code, message, hint } = error;
  return { outcome: outcomeOfCode[code] ?? "refused", code, message, ...(hint && { hint }) };
}

async function validated(tool: Tool, input: unknown): Promise<unknown> {
  const parsed = await tool.parse(input ?? {});
  if (parsed.ok) return parsed.input;
  const isText = typeof input === "string" && decodeStrings(input, { type: "object" }) === input;
  const problems = isText ? "it is not a JSON object" : parsed.problems.slice(0, 10).join("; ");
  throw new DatumkitError("invalid-input", `The input of ${tool.name} is not valid: ${problems}.`, {
    hint: `Correct it, and call again. Its fields: ${Object.keys(tool.inputSchema.properties ?? {}).join(", ") || "none"}.`,
  });
}

async function runBounded(
  tool: Tool,
  input: unknown,
  { signal: outer, onProgress = () => {} }: WorkOptions,
  limits: { timeoutMs: number; graceMs: number },
): Promise<ToolResult> {
  const timeoutMs = Math.min(tool.timeoutMs ?? limits.timeoutMs, LONGEST_TIMER_MS);
  const deadline = new AbortController();
  const signal = outer ? AbortSignal.any([outer, deadline.signal]) : deadline.signal;
  const patience = new AbortController();
  let timer = setTimeout(() => {
    deadline.abort(new DatumkitError("deadline", `${tool.name} ran past ${timeoutMs} ms.`));
  }, timeoutMs);
  const startGrace = () => {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), limits.graceMs);
  };
  signal.addEventListener("abort", startGrace, { once: true });
  try {
    const running = Promise.resolve(tool.run(input, { signal, onProgress }));
    const { outcome = "succeeded", ...data } = (await untilAborted(running, patience.signal)) ?? {};
    return { outcome, ...data };
  } catch (error) {
    const result = resultOfError(signal.aborted ? abortError(signal) : error);
    if (!writes(tool)) return result;
    // Only a write's own answer can vouch that it changed nothing.
    const hint = "The change may have been made. Look at the current state before trying again.";
    return { ...result, outcome: "uncertain", hint };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", startGrace);
  }
}

/** Makes an executor for the tools. */
export function createExecutor(tools: Iterable<Tool>, options: ExecutorOptions = {}): Executor {
  const { policy, deferred, timeoutMs = 300_000, graceMs = 2000 } = options;
  const registry =
    policy || deferred ? new Registry(allowedTools(tools, policy), deferred) : toRegistry(tools);
  const permit = createPermit(options);
  const writeQueue = new Queue();

  async function admitAndRun(tool: Tool, raw: unknown, work: WorkOptions): Promise<ToolResult> {
    const input = await untilAborted(validated(tool, raw), work.signal);
    const refusal = await permit({ tool, input }, work);
    if (refusal) return refusal;
    if (work.signal?.aborted) throw abortError(work.signal);
    return runBounded(tool, input, work, { timeoutMs, graceMs });
  }

  return {
    registry,
    async execute({ name, input }, work = {}) {
      const denial = denialOf(policy, "tools", name);
      if (denial !== undefined) return { outcome: "refused", code: "blocked", message: denial };
      const tool = registry.get(name);
      if (!tool) {
        const hint = `Use one of: ${[...registry].map((known) => known.name).join(", ")}.`;
        return {
          outcome: "refused",
          code: "not-found",
          message: `No tool is named ${name}.`,
          hint,
        };
      }
      const run = () => admitAndRun(tool, input, work);
      return (writes(tool) ? writeQueue.run(run, work.signal) : run()).catch(resultOfError);
    },
  };
}

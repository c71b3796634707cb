import {
  abortError,
  type CompletedCall,
  DatumkitError,
  type Executor,
  type FinishEvent,
  isFailure,
  type Message,
  type Model,
  messageOf,
  resultContent,
  type ToolCallPart,
  type ToolResultPart,
  textOf,
  type Usage,
} from "@datumkit/core";
import checksFailed from "./checks-failed.md";
import type { AgentEvent, DoneEvent, DoneReason } from "./events.js";
import { withProgress } from "./progress.js";

/** What stays the same through a turn. */
export interface Turn {
  model: Model;
  executor: Executor;
  system: string;
  /** The conversation, which the turn appends to. */
  messages: Message[];
  maxSteps: number;
  maxRepairs: number;
  signal: AbortSignal;
}

type Events<Result> = AsyncGenerator<AgentEvent, Result>;

async function* answer({ model, executor, system, messages, signal }: Turn): Events<FinishEvent> {
  const request = { system: system || undefined, messages, tools: [...executor.registry], signal };
  for await (const event of model.stream(request)) {
    if (event.type === "finish") return event;
    yield event;
  }
  throw new DatumkitError("provider", "The model's stream ended without a finish event.");
}

async function* runCalls(turn: Turn, calls: readonly ToolCallPart[]): Events<CompletedCall[]> {
  const { executor, messages, signal } = turn;
  const parts: ToolResultPart[] = [];
  const completed: CompletedCall[] = [];
  messages.push({ role: "tool", content: parts });
  for (const { id, name, input } of calls) {
    const result = yield* withProgress((onProgress) =>
      executor.execute({ name, input }, { signal, onProgress }),
    );
    const content = resultContent(result);
    parts.push({ type: "tool-result", id, name, content, isError: isFailure(result) });
    completed.push({ name, input, result });
    yield { type: "tool-result", id, name, input, result };
  }
  return completed;
}

// A check that cannot run has proved nothing, so it counts as one that failed.
function finishProblems({ executor, signal }: Turn, calls: CompletedCall[]): Events<string[]> {
  return withProgress(async (onProgress) => {
    const problems: string[] = [];
    for (const pack of executor.registry.packs) {
      try {
        problems.push(...((await pack.finishCheck?.(calls, { signal, onProgress })) ?? []));
      } catch (error) {
        problems.push(`A finish check could not run: ${messageOf(error)}`);
      }
    }
    if (signal.aborted) throw abortError(signal);
    return problems;
  });
}

function addUsage(total: Usage, more: Usage): void {
  for (const [key, tokens = 0] of Object.entries(more) as [keyof Usage, number | undefined][]) {
    total[key] = (total[key] ?? 0) + tokens;
  }
}

/** Calls the model and its tools until it answers and the finish checks agree, or a limit is hit. */
export async function* runTurn(turn: Turn): Events<DoneEvent> {
  const { messages, maxSteps, maxRepairs, signal } = turn;
  const calls: CompletedCall[] = [];
  const usage: Usage = { inputTokens: 0, outputTokens: 0 };
  let text = "";
  let repairs = 0;
  const done = (reason: DoneReason, problems: string[]): DoneEvent => {
    return { type: "done", ok: reason === "finished", reason, text, problems, calls, usage };
  };

  for (let step = 1; step <= maxSteps; step++) {
    if (signal.aborted) throw abortError(signal);
    yield { type: "step", step };
    const { message, reason, usage: spent } = yield* answer(turn);
    addUsage(usage, spent);
    messages.push(message);
    text = textOf(message);
    const wanted = message.content.filter((part) => part.type === "tool-call");
    if (wanted.length > 0) {
      calls.push(...(yield* runCalls(turn, wanted)));
      continue;
    }

    const problems = yield* finishProblems(turn, calls);
    if (reason === "length" || reason === "refusal") {
      return done("cut-off", [`The model's answer was cut off (${reason}).`, ...problems]);
    }
    if (problems.length === 0) return done("finished", []);
    if (repairs++ >= maxRepairs || step === maxSteps) return done("checks-failed", problems);
    yield { type: "checks-failed", problems };
    const list = problems.map((problem) => `- ${problem}`).join("\n");
    messages.push({ role: "user", content: checksFailed.replace("{{problems}}", () => list) });
  }
  const limit = `The model was still at work after ${maxSteps} steps.`;
  return done("step-limit", [limit, ...(yield* finishProblems(turn, calls))]);
}

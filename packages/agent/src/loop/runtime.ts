import {
  type Confirm,
  createExecutor,
  DatumkitError,
  denialOf,
  type Guard,
  type Message,
  messageOf,
  offerTools,
  Queue,
  repairConversation,
  textOf,
} from "@datumkit/core";
import type { AgentEvent } from "../events.js";
import { questions } from "../extensions/questions.js";
import { type Hooks, type Reply, tolerantly } from "../hooks.js";
import { type AgentOptions, limitsOf } from "../options.js";
import { prompter } from "../prompts/prompts.js";
import { Session } from "../session/session.js";
import { streamOf } from "./stream.js";
import type { Turn } from "./turn.js";

type Emit = Turn["emit"];
type Settings = Pick<Turn, "model" | "workMode">;

function sessionOf({ session, messages = [] }: AgentOptions): Session {
  if (session && messages.length > 0) {
    throw new DatumkitError("config", "An agent takes a session or messages, not both.");
  }
  const entryOf = (message: Message) => {
    const request = message.role === "user" ? textOf(message) : undefined;
    return { type: "message" as const, message, request };
  };
  return session ?? new Session(repairConversation(messages).map(entryOf));
}

function eventOfError(error: unknown): AgentEvent {
  const { code = "internal", hint } =
    error instanceof DatumkitError ? error : ({} as Partial<DatumkitError>);
  return { type: "error", code, message: messageOf(error), ...(hint && { hint }) };
}

/** What stays the same from turn to turn, and the queue in which turns wait. */
export class Runtime {
  readonly session: Session;
  readonly #options: AgentOptions;
  readonly #fixed: Pick<
    Turn,
    "executor" | "system" | "offer" | "hooks" | "limits" | "includesContext"
  >;
  readonly #queue = new Queue();
  readonly #stops = new Set<AbortController>();
  #turn: Turn | undefined;

  constructor(options: AgentOptions) {
    const { extensions = [], answer, guards = [], includesContext = () => true } = options;
    this.#options = options;
    this.session = sessionOf(options);
    const current = () => this.#turn as Turn;
    const hooks = [...(answer ? [questions(answer)] : []), ...extensions].map((extension) =>
      typeof extension === "function" ? extension(current) : extension,
    );
    const tools = [...(options.tools ?? []), ...hooks.flatMap((one) => one.tools ?? [])];
    const offer = offerTools(tools, options);
    const guardOf =
      (one: Hooks): Guard =>
      async (request) =>
        (await one.beforeTool?.(request, current())) ?? undefined;
    const confirm: Confirm = async (request, work) => {
      const { name, effects } = request.tool;
      await current().emit({ type: "permission", name, input: request.input, effects });
      return !work.signal?.aborted && ((await options.confirm?.(request, work)) ?? false);
    };
    const executor = createExecutor([...tools, ...offer.added], {
      ...options,
      confirm,
      guards: [...guards, ...hooks.filter((one) => one.beforeTool).map(guardOf)],
    });
    const system = [options.system, executor.registry.instructions].filter(Boolean).join("\n\n");
    this.#fixed = { executor, system, offer, hooks, includesContext, limits: limitsOf(options) };
  }

  /** Runs a job as a turn of its own, and yields its events and then the one that it gives. */
  async *run(
    settings: Settings,
    outer: AbortSignal | undefined,
    job: (turn: Turn) => Reply<AgentEvent>,
  ): AsyncGenerator<AgentEvent, void> {
    const stop = new AbortController();
    const follow = () => stop.abort(outer?.reason);
    if (outer?.aborted) follow();
    outer?.addEventListener("abort", follow);
    this.#stops.add(stop);
    const work = (emit: Emit) =>
      this.#queue.run(async () => job(await this.#begin(settings, stop.signal, emit)), stop.signal);
    let last: Awaited<Reply<AgentEvent>>;
    try {
      last = yield* streamOf(work, stop);
    } catch (error) {
      yield* await this.#observe(eventOfError(error));
      throw error;
    } finally {
      outer?.removeEventListener("abort", follow);
      this.#stops.delete(stop);
    }
    // The queue is free by now, so that the caller can send again as it reads this.
    if (last) yield* await this.#observe(last);
  }

  /** Lets the hooks end what they started in a turn. */
  async windUp(turn: Turn): Promise<void> {
    for (const hooks of turn.hooks)
      await tolerantly(turn, hooks.name, () => hooks.afterTurn?.(turn));
  }

  /** Has the hook that runs a background task stop it. */
  async cancelTask(id: string): Promise<boolean> {
    const answers = await Promise.all(this.#fixed.hooks.map((hooks) => hooks.cancelTask?.(id)));
    return answers.includes(true);
  }

  /** Stops the turn under way and those that wait. */
  abort(): void {
    for (const stop of this.#stops) stop.abort();
  }

  async #begin({ model, workMode }: Settings, signal: AbortSignal, emit: Emit): Promise<Turn> {
    const { policy, prompts } = this.#options;
    const denial = denialOf(policy, "providers", model.provider);
    if (denial) {
      throw new DatumkitError("config", denial, {
        hint: "Use another provider, or mend the policy.",
      });
    }
    const { limits } = this.#fixed;
    const isPlanning = workMode === "plan";
    this.#turn = {
      ...this.#fixed,
      // With writes barred, there is no way to mend a failed check.
      limits: isPlanning ? { ...limits, maxRepairs: 0 } : limits,
      session: this.session,
      model,
      workMode,
      signal,
      prompt: prompter(typeof prompts === "function" ? await prompts() : prompts),
      emit: async (event) => {
        for (const each of await this.#observe(event)) await emit(each);
      },
      lock: isPlanning ? "Nothing can be changed in plan mode. Describe the change." : undefined,
      withheld: [],
      steps: 0,
      spent: { usage: { inputTokens: 0, outputTokens: 0 }, tokens: 0 },
    };
    return this.#turn;
  }

  /** Shows an event to the hooks, and gives it after a warning for each hook that failed. */
  async #observe(event: AgentEvent): Promise<AgentEvent[]> {
    const warnings: AgentEvent[] = [];
    for (const hooks of this.#fixed.hooks) {
      try {
        if (hooks.onEvent) await hooks.onEvent(event);
      } catch (error) {
        const source = hooks.name ?? "hook";
        warnings.push({
          type: "diagnostic",
          severity: "warning",
          source,
          message: messageOf(error),
        });
      }
    }
    return [...warnings, event];
  }
}

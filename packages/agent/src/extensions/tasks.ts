import { defineTool, type ToolResult, untilAborted } from "@datumkit/core";
import * as z from "zod";
import type { Extension } from "../hooks.js";
import type { Turn } from "../loop/turn.js";
import { checkedLimit } from "../options.js";
import { bulleted, clipped } from "../text.js";
import { type Report, type Role, work } from "./task-worker.js";

/** A background task, as the model and the host see it. */
export interface TaskState {
  id: string;
  role: string;
  request: string;
  status: "queued" | "running" | Report["status"];
  report?: string;
}

/** What {@link tasks} takes. */
export interface TaskOptions {
  /** Added to `researcher`, `reviewer` and `builder`, or in their place. */
  roles?: Record<string, Role>;
  /** Defaults to 4. */
  maxActive?: number;
  /** Defaults to 16. */
  maxQueued?: number;
}

interface Task {
  state: TaskState;
  stop: AbortController;
  ended: Promise<void>;
  isRead: boolean;
}

const builtIn: Record<string, Role> = {
  researcher: { description: "looks things up", prompt: (turn) => turn.prompt("researcher") },
  reviewer: { description: "checks work", prompt: (turn) => turn.prompt("reviewer") },
  builder: {
    description: "makes one thing",
    prompt: (turn) => turn.prompt("builder"),
    writes: true,
  },
};

const refusal = (code: string, message: string): ToolResult => ({
  outcome: "refused",
  code,
  message,
});

/** The tasks of one agent. A task keeps its place until its worker has really stopped. */
class Scheduler {
  readonly tasks = new Map<string, Task>();
  readonly #waiting = new Set<() => void>();
  #active = 0;
  #started = 0;

  constructor(
    readonly maxActive: number,
    readonly maxQueued: number,
  ) {}

  start(turn: Turn, name: string, role: Role, request: string): ToolResult {
    if (role.writes && turn.lock) return refusal("barred", turn.lock);
    if (this.#active >= this.maxActive && this.#waiting.size >= this.maxQueued) {
      return refusal(
        "rate-limit",
        `${this.#active} tasks are running and ${this.#waiting.size} wait. Read one first.`,
      );
    }
    const state: TaskState = { id: `t${++this.#started}`, role: name, request, status: "queued" };
    const stop = new AbortController();
    const ended = this.#run(turn, role, state, AbortSignal.any([turn.signal, stop.signal]));
    this.tasks.set(state.id, { state, stop, ended, isRead: false });
    return { outcome: "succeeded", id: state.id };
  }

  async #run(turn: Turn, role: Role, state: TaskState, signal: AbortSignal): Promise<void> {
    const become = async (change: Partial<TaskState>) => {
      Object.assign(state, change);
      await turn.emit({ type: "task", ...state });
    };
    let hasPlace = false;
    let take = () => {};
    const place = new Promise<void>((resolve) => {
      take = () => {
        this.#waiting.delete(take);
        this.#active++;
        hasPlace = true;
        resolve();
      };
    });
    if (this.#active < this.maxActive) take();
    else this.#waiting.add(take);
    let outcome: Report = { status: "cancelled", report: "It never started." };
    try {
      if (!hasPlace) await become({ status: "queued" });
      await untilAborted(place, signal);
      if (role.writes) await turn.session.set("builders", true);
      await become({ status: "running" });
      outcome = await work(turn, role, state, signal);
    } catch {
      this.#waiting.delete(take);
    }
    await become(outcome);
    if (!hasPlace) return;
    this.#active--;
    const [next] = this.#waiting;
    next?.();
  }
}

/**
 * Lets the model hand work to specialists that run beside it. They belong to the turn: it waits for
 * them before it ends, their tokens count against it, and stopping it stops them.
 */
export function tasks({
  roles: given,
  maxActive = 4,
  maxQueued = 16,
}: TaskOptions = {}): Extension {
  const roles = { ...builtIn, ...given };
  const input = z.strictObject({
    action: z.enum(["start", "list", "read", "cancel"]),
    role: z.enum(Object.keys(roles)).optional(),
    request: z.string().optional().describe("All that it needs: it cannot see this conversation."),
    id: z.string().optional(),
  });
  const kinds = Object.entries(roles).map(([name, { description }]) => `${name} ${description}`);
  return (currentTurn) => {
    const scheduler = new Scheduler(
      Math.max(1, checkedLimit("maxActive", maxActive)),
      checkedLimit("maxQueued", maxQueued),
    );
    const all = () => [...scheduler.tasks.values()];
    const tool = defineTool({
      name: "task",
      description: `Background tasks: start (role, request), list, read (id; waits for it) or cancel (id). Roles: ${kinds.join("; ")}.`,
      effects: [],
      timeoutMs: Number.POSITIVE_INFINITY,
      input,
      async run({ action, role, request, id = "" }, { signal }) {
        if (action === "list")
          return { tasks: all().map(({ state: { report: _, ...state } }) => state) };
        if (action === "start") {
          if (!role || !request)
            return refusal("invalid-input", "To start, give a role and a request.");
          return scheduler.start(currentTurn(), role, roles[role] as Role, request);
        }
        const task = scheduler.tasks.get(id);
        if (!task) return refusal("not-found", `This turn has no task "${id}".`);
        if (action === "cancel") task.stop.abort();
        await untilAborted(task.ended, signal);
        task.isRead = true;
        return { ...task.state };
      },
    });
    return {
      name: "tasks",
      tools: [tool],
      context({ session, prompt }) {
        if (!session.get("builders") || scheduler.tasks.size > 0) return [];

        return [{ id: "Interrupted work", kind: "state", text: prompt("interrupted") }];
      },
      async beforeFinish(turn) {
        const unread = all().filter(({ isRead }) => !isRead);
        if (unread.length === 0) return undefined;
        await Promise.all(unread.map(({ ended }) => ended));
        const reports = unread.map((task) => {
          task.isRead = true;
          const { id, role, status, report = "" } = task.state;
          return `${id} (${role}) ${status}: ${clipped(report, turn.limits.maxToolOutput / unread.length)}`;
        });
        return turn.prompt("tasks-ended", { reports: bulleted(reports) });
      },
      async cancelTask(id) {
        const task = scheduler.tasks.get(id);
        task?.stop.abort();
        await task?.ended;
        return task !== undefined;
      },
      async afterTurn({ session }) {
        for (const { stop } of all()) stop.abort();
        await Promise.all(all().map(({ ended }) => ended));
        scheduler.tasks.clear();
        if (session.get("builders")) await session.set("builders", false);
      },
    };
  };
}

import { isFailure, messageOf } from "@datumkit/core";
import { contextUpdate } from "../context/update.js";
import { runLoop } from "../loop/loop.js";
import { isWriting, type Turn } from "../loop/turn.js";
import { Session } from "../session/session.js";

/** A specialist that background tasks can be given to. */
export interface Role {
  /** Tells the model when to use it. */
  description: string;
  /** Its system prompt. */
  prompt: string | ((turn: Turn) => string);
  /** Whether it may change things. Each change is permitted as the parent's would be. */
  writes?: boolean;
}

/** How a worker ended, and what it has to say. */
export interface Report {
  status: "succeeded" | "failed" | "cancelled" | "uncertain";
  report: string;
}

/** Tools that speak to the person or steer the conversation. */
const PARENTS_OWN = ["task", "ask_user", "propose_plan", "set_goals"];
const READ_ATTEMPTS = 2;

function childOf(parent: Turn, role: Role, task: string, signal: AbortSignal): Turn {
  const { registry } = parent.executor;
  const specs = parent.offer.specs.filter(
    ({ name }) => !PARENTS_OWN.includes(name) && (role.writes || !isWriting(parent, name)),
  );
  const prompt = typeof role.prompt === "string" ? role.prompt : role.prompt(parent);
  return {
    ...parent,
    session: new Session(),
    system: [prompt, registry.instructions].filter(Boolean).join("\n\n"),
    offer: { ...parent.offer, specs },
    hooks: parent.hooks.map((hooks) => ({
      name: hooks.name,
      context: hooks.context?.bind(hooks),
      afterTool: hooks.afterTool?.bind(hooks),
    })),
    signal,
    lock: role.writes ? undefined : "This task may only read.",
    withheld: PARENTS_OWN,
    steps: 0,
    async emit(event) {
      if (event.type === "usage") await parent.emit(event);
      if (event.type !== "tool-result" || !role.writes) return;
      // What a worker changes is checked at the parent's finish gate too.
      const { name, input, result } = event;
      await parent.session.append({ type: "aside", call: { name, input, result } });
      if (isWriting(parent, name)) await parent.emit({ ...event, task });
    },
  };
}

/** Does a task in a conversation of its own. A reader that fails tries again; a writer never does. */
export async function work(
  parent: Turn,
  role: Role,
  { id, request }: { id: string; request: string },
  signal: AbortSignal,
): Promise<Report> {
  for (let attempt = 1; ; attempt++) {
    const child = childOf(parent, role, id, signal);
    try {
      const update = await contextUpdate(child);
      const content = [update?.text, request].filter(Boolean).join("\n\n");
      const message = { role: "user" as const, content };
      await child.session.append({ type: "message", message, request, context: update?.context });
      const { reason, text, problems } = await runLoop(child);
      const status = reason === "finished" ? "succeeded" : "failed";
      return { status, report: [text, ...problems].join("\n") };
    } catch (error) {
      const report = messageOf(error);
      const hasWritten = child.session.calls.some(
        ({ name, result }) =>
          isWriting(parent, name) && (!isFailure(result) || result.outcome === "uncertain"),
      );
      if (hasWritten)
        return { status: "uncertain", report: `${report} Some of its changes were made.` };
      if (signal.aborted) return { status: "cancelled", report };
      if (role.writes || attempt >= READ_ATTEMPTS) return { status: "failed", report };
    }
  }
}

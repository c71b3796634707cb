import type * as z from "zod";
import type { goals, PendingRequest, SessionEvent, task } from "./events.js";
import { type Manner, manner } from "./manner.js";

/** What a session's events come to. It holds the latest turn only, so it does not grow. */
export class View {
  lastEventId = 0;
  /** The id before the first event of the latest turn. */
  beforeTurn = 0;
  /** Of the turn that was admitted last. */
  manner: Manner = {};
  text = "";
  reasoning = "";
  goals: z.output<typeof goals> = [];
  readonly tasks = new Map<string, z.output<typeof task>>();
  readonly pending = new Map<string, PendingRequest>();
  /** The turns that have been admitted and have not ended, with their messages. */
  readonly turns = new Map<string, { message: string; hasStarted: boolean }>();
  #atStep = { text: "", reasoning: "" };

  apply(event: SessionEvent): void {
    this.lastEventId = event.id;
    switch (event.type) {
      case "queued":
        this.manner = manner.parse(event);
        this.turns.set(event.turnId, { message: event.message, hasStarted: false });
        break;
      case "turn_start":
        if (!this.turns.has(event.turnId)) this.manner = manner.parse(event);
        this.turns.set(event.turnId, { message: event.message, hasStarted: true });
        Object.assign(this, { beforeTurn: event.id - 1, text: "", reasoning: "" });
        this.tasks.clear();
        break;
      case "step":
        this.#atStep = { text: this.text, reasoning: this.reasoning };
        break;
      case "retry":
        if (event.restarts) Object.assign(this, this.#atStep);
        break;
      case "delta":
        this.text += event.text;
        break;
      case "reasoning":
        this.reasoning += event.text;
        break;
      case "goals":
        this.goals = event.goals;
        break;
      case "task":
        this.tasks.set(event.task.taskId, event.task);
        break;
      case "permission_request":
      case "question_request":
      case "plan_request":
        this.pending.set(event.requestId, event);
        break;
      case "request_closed":
        this.pending.delete(event.requestId);
        break;
      case "done":
      case "error":
        this.turns.delete(event.turnId);
        break;
    }
  }
}

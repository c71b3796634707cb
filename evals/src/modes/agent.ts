import {
  createAgent,
  createWorkflow,
  type DoneEvent,
  runLog,
  type WorkflowOptions,
} from "@datumkit/agent";
import type { Model } from "@datumkit/core";
import { pictureOf } from "../judge.js";
import type { Mode } from "./mode.js";
import noAnswer from "./no-answer.md";
import system from "./system.md";
import unattended from "./unattended.md";

/** The agents that can be compared. */
export const AGENTS = { loop: createAgent, workflow: createWorkflow };

/** How agent mode is run. */
export interface AgentSettings {
  model: Model;
  agent: keyof typeof AGENTS;
  autoApprove: boolean;
  secrets: string[];
}

/** A user who has one thing to say: to any question, or else to the first plan. */
function userWith(answer: string | undefined): Pick<WorkflowOptions, "answer" | "decide"> {
  let unsaid = answer;
  return {
    answer() {
      unsaid = undefined;
      return answer ?? noAnswer;
    },
    decide() {
      const change = unsaid;
      unsaid = undefined;
      return change ? { change } : true;
    },
  };
}

/** Gives the request to a language model. It never sees the case's truth or its right model. */
export function agentMode({ model, agent, autoApprove, secrets }: AgentSettings): Mode {
  return async ({ request, drawing, tools, log, signal }) => {
    const options: WorkflowOptions = {
      model,
      tools,
      extensions: [runLog({ write: log, secrets })],
      ...(autoApprove
        ? { system: `${system}\n${unattended}`, decide: () => true }
        : { system, ...userWith(request.answer) }),
    };
    const text = { type: "text" as const, text: request.prompt };
    const content = drawing ? [text, pictureOf(drawing)] : request.prompt;
    let done: DoneEvent | undefined;
    for await (const event of AGENTS[agent](options).send(content, { signal })) {
      if (event.type === "done") done = event;
    }
    const { ok, reason, calls, problems, usage, text: reply } = done as DoneEvent;
    return { calls, reply, usage, problems: ok ? [] : [`The turn ended: ${reason}.`, ...problems] };
  };
}

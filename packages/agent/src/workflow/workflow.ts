import { defineTool, isFailure, untilAborted, type WorkOptions } from "@datumkit/core";
import { type Agent, agentOf } from "../agent.js";
import type { Extension } from "../hooks.js";
import { runLoop } from "../loop/loop.js";
import { limitReached } from "../loop/step.js";
import { type Ending, isWriting, type Turn, workOf } from "../loop/turn.js";
import { type AgentOptions, checkedLimit } from "../options.js";
import { adoptBriefs } from "./briefs.js";
import { carryOut, enter } from "./carry-out.js";
import { comparePictures } from "./compare.js";
import { briefsOf, type Proposal, planSchema, proposalOf } from "./proposal.js";

/** `true` approves a plan, `{ change }` asks for another, and anything else is no. */
export type Decision = boolean | { change: string };

/** What {@link createWorkflow} takes. */
export interface WorkflowOptions extends AgentOptions {
  /** Puts a plan to a person. Left out, nobody can be asked, and the answer is no. */
  decide?(proposal: Proposal, options: WorkOptions): Decision | Promise<Decision>;
  /** How often a result that fails its checks is revised. Defaults to `maxRepairs`, or 2. */
  maxRevisions?: number;
  /** Has the model compare pictures of the result with the attached ones, as advice only. */
  comparePictures?: boolean;
}

/** Where `propose_plan` leaves its plan. */
interface Desk {
  isOpen: boolean;
  proposal?: Proposal;
}

function planning(desk: Desk): Extension {
  return (currentTurn) => ({
    name: "workflow",
    tools: [
      defineTool({
        name: "propose_plan",
        description: "Put a plan to the user. Nothing can be changed before one is approved.",
        effects: [],
        input: planSchema,
        async run(plan) {
          if (!desk.isOpen || desk.proposal) {
            return { outcome: "refused", code: "conflict", message: "There is a plan already." };
          }
          desk.proposal = await proposalOf(currentTurn(), plan);
          return { message: "It is put to the user." };
        },
      }),
    ],
    context(turn) {
      if (turn.session !== currentTurn().session || turn.workMode === "plan") return [];
      const text = turn.prompt("planner", { guide: briefsOf(turn)?.guide() ?? "" });
      return [{ id: "How work is done", kind: "rules", text }];
    },
    async afterTool({ name, result }, turn) {
      if (!isWriting(turn, name) || isFailure(result)) return undefined;
      // Bound before the next call, so that nothing is exported without the user's requirements.
      return [...(await adoptBriefs(currentTurn())).values()].find((bound) => !isFailure(bound));
    },
  });
}

/** Lets the model talk or propose, until a person has approved a plan or the turn is over. */
async function settlePlan(
  turn: Turn,
  desk: Desk,
  { decide }: WorkflowOptions,
): Promise<Proposal | Ending> {
  const { session } = turn;
  for (;;) {
    await enter(turn, "plan");
    Object.assign(desk, { isOpen: true, proposal: undefined });
    const ending = await runLoop(turn, () => desk.proposal !== undefined);
    const { proposal } = desk;
    desk.isOpen = false;
    if (!proposal) {
      await enter(turn, "chat");
      const hasTried = session.calls.some(({ result }) => result.code === "barred");
      if (ending.reason !== "finished" || !hasTried || turn.workMode === "plan") return ending;
      const problem = "The model tried to make a change without a plan, so nothing was changed.";
      return { ...ending, reason: "checks-failed", problems: [problem] };
    }
    await turn.emit({ type: "decision", proposal });
    const asking =
      !turn.signal.aborted && turn.workMode === "act" && decide?.(proposal, workOf(turn));
    const decision = await untilAborted(Promise.resolve(asking), turn.signal);
    if (decision === true) return proposal;
    const change = typeof decision === "object" && decision?.change?.trim();
    if (!change) {
      await session.tell(turn.prompt("rejected"));
      return {
        reason: "rejected",
        text: proposal.summary,
        problems: ["The plan was not approved, so nothing was changed."],
      };
    }
    const message = { role: "user" as const, content: turn.prompt("replan", { change }) };
    await session.append({ type: "message", message, request: change });
  }
}

/**
 * Makes an agent that plans first, and changes nothing until a person approves. It then runs the
 * plan, verifies, revises and answers. It is the same loop, in the same session, in stages.
 */
export function createWorkflow(options: WorkflowOptions): Agent {
  const maxRevisions = checkedLimit(
    "maxRevisions",
    options.maxRevisions ?? options.maxRepairs ?? 2,
  );
  const desk: Desk = { isOpen: false };
  const extensions = [planning(desk), ...(options.extensions ?? [])];
  return agentOf({ ...options, extensions, maxRepairs: 0 }, async (turn) => {
    turn.lock ??= "Nothing can be changed before the user approves a plan. Use propose_plan.";
    const proposal = await settlePlan(turn, desk, options);
    if ("reason" in proposal) return proposal;

    turn.lock = undefined;
    const ending = await carryOut(turn, proposal, maxRevisions);
    if (ending.reason !== "finished" || limitReached(turn)) return ending;
    const advice = options.comparePictures ? await comparePictures(turn) : undefined;
    if (ending.text && !advice) return ending;

    turn.lock = "The plan has been carried out. A further change needs a new request.";
    await enter(turn, "answer");
    await turn.session.tell(turn.prompt("answer", { advice: advice ?? "" }));
    return runLoop(turn);
  });
}

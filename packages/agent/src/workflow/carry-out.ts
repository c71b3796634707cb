import { isFailure } from "@datumkit/core";
import type { Stage } from "../events.js";
import { finishProblems, wasDenied } from "../loop/gate.js";
import { runLoop } from "../loop/loop.js";
import { limitReached } from "../loop/step.js";
import { type Ending, isWriting, type Turn } from "../loop/turn.js";
import { bulleted } from "../text.js";
import { adoptBriefs, holdBrief } from "./briefs.js";
import type { Proposal } from "./proposal.js";
import { runPlan } from "./run-plan.js";

/** Announces a stage. */
export const enter = (turn: Turn, stage: Stage) => turn.emit({ type: "stage", stage });

/** Binds the briefs that wait, and says so if this plan's own could not be bound. */
async function bind(turn: Turn, { brief }: Proposal): Promise<string[]> {
  const results = await adoptBriefs(turn);
  const problems: string[] = [];
  for (const [subject, result] of results) {
    if (!isFailure(result)) {
      await turn.session.append({
        type: "aside",
        call: { name: "propose_plan", input: {}, result },
      });
    } else if (subject === brief?.subject) {
      problems.push(`The confirmed requirements are not bound to "${subject}". ${result.message}`);
    }
  }
  return problems;
}

/** Carries an approved plan out, verifies the result, and revises it a bounded number of times. */
export async function carryOut(
  turn: Turn,
  proposal: Proposal,
  maxRevisions: number,
): Promise<Ending> {
  const { session } = turn;
  if (proposal.requirements.length > 0) {
    await session.append({
      type: "request",
      request: `(Confirmed:) ${proposal.requirements.join("; ")}`,
    });
  }
  if (proposal.brief) await holdBrief(turn, proposal.brief);
  await bind(turn, proposal);
  const before = session.calls.length;
  const hasActed = (since: number) =>
    session.calls
      .slice(since)
      .some(({ name, result }) => isWriting(turn, name) && !isFailure(result));
  const onlyReads = proposal.steps.every(({ tool }) => tool && !isWriting(turn, tool));

  let ending: Ending;
  let stopped: string[] = [];
  await enter(turn, proposal.isDeterministic ? "run" : "work");
  if (proposal.isDeterministic) {
    stopped = await runPlan(turn, proposal.steps);
    ending = { reason: "finished", text: "", problems: await finishProblems(turn) };
  } else {
    await session.tell(turn.prompt("worker"));
    ending = await runLoop(turn);
  }
  const stoppedAt = session.calls.length;
  for (let revisions = 0; ; revisions++) {
    if (ending.reason !== "finished" && ending.reason !== "checks-failed") return ending;
    await enter(turn, "verify");
    const unbound = await bind(turn, proposal);
    const problems = [...(hasActed(stoppedAt) ? [] : stopped), ...ending.problems, ...unbound];
    if (problems.length === 0 && !onlyReads && !hasActed(before))
      problems.push("Nothing of the plan was done.");
    if (problems.length === 0) return ending;
    if (revisions >= maxRevisions || limitReached(turn) || wasDenied(turn)) {
      return { reason: "checks-failed", text: ending.text, problems };
    }
    await turn.emit({ type: "checks-failed", problems });
    await enter(turn, "revise");
    await session.tell(turn.prompt("revise", { problems: bulleted(problems) }));
    ending = await runLoop(turn);
  }
}

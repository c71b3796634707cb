import { textOf } from "@datumkit/core";
import { bulleted } from "../text.js";
import { runCalls } from "./calls.js";
import { finishProblems, unfinishedWork, wasDenied } from "./gate.js";
import { limitReached, takeStep } from "./step.js";
import type { Ending, Turn } from "./turn.js";

/** Calls the model and its tools until it answers and the finish checks agree, or a limit is hit. */
export async function runLoop(turn: Turn, until?: () => boolean): Promise<Ending> {
  const { session, limits } = turn;
  let text = "";
  let repairs = 0;
  for (;;) {
    const limit = limitReached(turn);
    if (limit) {
      const problems = [limit.problem, ...(await finishProblems(turn))];
      return { reason: limit.reason, text, problems };
    }

    const { message, reason } = await takeStep(turn);
    text = textOf(message);
    const calls = message.content.filter((part) => part.type === "tool-call");
    if (calls.length > 0) {
      await runCalls(turn, calls);
      if (until?.()) return { reason: "finished", text, problems: [] };
      continue;
    }
    if (reason === "length" || reason === "refusal") {
      const cut = `The model's answer was cut off (${reason}).`;
      return { reason: "cut-off", text, problems: [cut, ...(await finishProblems(turn))] };
    }

    const more = await unfinishedWork(turn);
    if (more) {
      await session.tell(more);
      continue;
    }
    const problems = await finishProblems(turn);
    if (problems.length === 0) return { reason: "finished", text, problems };
    if (repairs++ >= limits.maxRepairs || limitReached(turn) || wasDenied(turn)) {
      return { reason: "checks-failed", text, problems };
    }
    await turn.emit({ type: "checks-failed", problems });
    await session.tell(turn.prompt("checks-failed", { problems: bulleted(problems) }));
  }
}

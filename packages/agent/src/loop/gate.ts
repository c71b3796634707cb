import { abortError, messageOf, untilAborted } from "@datumkit/core";
import { tolerantly } from "../hooks.js";
import { isWriting, type Turn, workOf } from "./turn.js";

/** The codes of calls that the loop itself held back, which say nothing about the work. */
const HELD_BACK = ["barred", "repeat"];

/** Why the turn may not end in success. A check that cannot run has proved nothing, so it fails. */
export async function finishProblems(turn: Turn): Promise<string[]> {
  const { executor, session, signal } = turn;
  const calls = session.calls.filter(({ result }) => !HELD_BACK.includes(result.code ?? ""));
  const problems: string[] = [];
  for (const pack of executor.registry.packs) {
    try {
      const checking = Promise.resolve(pack.finishCheck?.(calls, workOf(turn)));
      problems.push(...((await untilAborted(checking, signal)) ?? []));
    } catch (error) {
      problems.push(`A finish check could not run: ${messageOf(error)}`);
    }
  }
  if (signal.aborted) throw abortError(signal);
  return problems;
}

/** What the hooks still want of the model before it ends its turn. */
export async function unfinishedWork(turn: Turn): Promise<string> {
  const notes: string[] = [];
  for (const hooks of turn.hooks) {
    const note = await tolerantly(turn, hooks.name, () => hooks.beforeFinish?.(turn));
    if (note) notes.push(note);
  }
  return notes.join("\n\n");
}

/** Whether a person refused the last write. Sending the model back would only ask them again. */
export function wasDenied(turn: Turn): boolean {
  return turn.session.calls.findLast(({ name }) => isWriting(turn, name))?.result.code === "denied";
}

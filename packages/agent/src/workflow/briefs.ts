import { type Brief, isFailure, type ToolResult } from "@datumkit/core";
import { type Turn, workOf } from "../loop/turn.js";
import { briefsOf } from "./proposal.js";

// They wait in the session, so that a crash before the first write does not lose them.
const KEY = "briefs";
const pendingOf = ({ session }: Turn) => session.get<Brief[]>(KEY) ?? [];

/** Keeps a confirmed brief until its subject exists. */
export function holdBrief(turn: Turn, brief: Brief): Promise<void> {
  return turn.session.set(KEY, [
    ...pendingOf(turn).filter(({ subject }) => subject !== brief.subject),
    brief,
  ]);
}

/** Binds each waiting brief that can be bound, and gives what came of each, by subject. */
export async function adoptBriefs(turn: Turn): Promise<Map<string, ToolResult>> {
  const results = new Map<string, ToolResult>();
  for (const brief of pendingOf(turn)) {
    const result = await briefsOf(turn)?.adopt(brief, workOf(turn));
    if (result) results.set(brief.subject, result);
    if (result && isFailure(result)) continue;
    await turn.session.set(
      KEY,
      pendingOf(turn).filter((other) => other !== brief),
    );
  }
  return results;
}

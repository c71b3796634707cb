import { describeSession, workspaceOf } from "../agent/workspace.js";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";

/** `datumkit sessions`. */
export async function run(context: Context, { remove }: { remove?: string }): Promise<Outcome> {
  const store = (await workspaceOf(context)).sessions;
  if (remove !== undefined) await store.remove(remove);
  const sessions = await store.list();
  const text = sessions.map(describeSession).join("\n") || "This project has no sessions.";
  return { status: 0, json: { ok: true, sessions }, text };
}

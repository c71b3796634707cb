import { untilAborted } from "@datumkit/core";
import { tolerantly } from "../hooks.js";
import { charactersIn, type Turn, windowOf, workOf } from "../loop/turn.js";
import { assembleContext, type ContextBlock } from "./assemble.js";

async function blocksOf(turn: Turn): Promise<ContextBlock[]> {
  const blocks: ContextBlock[] = [];
  if (turn.workMode === "plan") {
    blocks.push({ id: "Plan mode", kind: "rules", text: turn.prompt("plan-mode") });
  }
  const states: string[] = [];
  for (const pack of turn.executor.registry.packs) {
    states.push((await tolerantly(turn, "state", () => pack.state?.(workOf(turn)))) ?? "");
  }
  blocks.push({ id: "Current state", kind: "state", text: states.join("\n") });
  for (const hooks of turn.hooks) {
    blocks.push(...((await tolerantly(turn, hooks.name, () => hooks.context?.(turn))) ?? []));
  }
  return blocks.filter(turn.includesContext);
}

/**
 * What has changed in the context since the model last saw it, as text for a new message. The
 * system prompt stays as it is, so that a provider's cache and signatures hold.
 */
export async function contextUpdate(turn: Turn) {
  const budget = Math.min(turn.limits.maxContext, charactersIn(windowOf(turn) / 5));
  const { texts, ...report } = assembleContext(
    await untilAborted(blocksOf(turn), turn.signal),
    budget,
  );
  const unseen = report.omitted.filter(({ reason }) => reason === "no room").map(({ id }) => id);
  if (unseen.length > 0) texts.set("Left out for lack of room", unseen.join(", "));
  const known = turn.session.context;
  const changes = [...new Set([...texts.keys(), ...known.keys()])]
    .filter((id) => texts.get(id) !== known.get(id))
    .map((id) => [id, texts.get(id) ?? ""] as const);
  if (changes.length === 0) return undefined;
  await turn.emit({ type: "context", ...report });
  const blocks = changes.map(([id, text]) => `## ${id}\n${text || "This no longer applies."}`);
  return {
    text: turn.prompt("context", { blocks: blocks.join("\n\n") }),
    context: Object.fromEntries(changes),
  };
}

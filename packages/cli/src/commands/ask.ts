import type { AgentEvent, DoneEvent } from "@datumkit/agent";
import { warningsOf } from "@datumkit/agent/node";
import { Conversation, type ConversationFlags, describeDelivered } from "../agent/conversation.js";
import { workspaceOf } from "../agent/workspace.js";
import type { Context } from "../context.js";
import { describeDiagnostics, diagnosticsOfError, type Outcome, statusOf } from "../outcome.js";
import { printable, warn } from "../printable.js";

function noteOf(event: AgentEvent): string | undefined {
  if (event.type === "retry")
    return `${event.message} Trying again in ${Math.round(event.delayMs / 1000)} s.`;
  if (event.type === "checks-failed") return `Sent back to the model: ${event.problems.join(" ")}`;
  if (event.type === "compaction") return "The conversation was shortened to fit the model.";
  // What the CAD tools find is reported at the end, with the designs.
  if (event.type === "diagnostic" && !event.source.startsWith("cad_"))
    return `${event.severity}: ${event.source}: ${event.message}`;
  if (event.type !== "tool-result") return undefined;
  const { outcome, message = "" } = event.result;
  return `${event.name}: ${outcome}. ${message}`.trim();
}

async function ask(conversation: Conversation, request: string): Promise<Outcome> {
  const { context, agent } = conversation;
  const { work } = context;
  let done: DoneEvent | undefined;
  let failure: unknown;
  try {
    for await (const event of agent.send(await conversation.message(request), work)) {
      if (event.type === "progress") work.onProgress(event);
      else context.rest();
      if (event.type === "done") done = event;
      const note = noteOf(event);
      if (note) console.error(printable(note));
    }
  } catch (error) {
    if (work.signal.aborted) throw error;
    failure = error;
  }

  const designs = await conversation.deliver(
    done?.calls ?? agent.session.calls,
    done?.ok === true,
    work,
  );
  const errors = done ? [] : diagnosticsOfError(failure);
  const diagnostics = [...errors, ...designs.flatMap((design) => design.diagnostics)];
  const { text = "", problems = [], usage } = done ?? {};
  const ok = done?.ok === true && designs.every((design) => design.ok);
  const files = designs.flatMap((design) => design.files);
  return {
    status: ok ? 0 : designs.length > 0 ? 1 : statusOf(errors[0]?.code),
    json: { ok, text, files, problems, diagnostics, designs, usage, session: agent.session.id },
    text: [text, describeDelivered(designs).join("\n") || (done && "No design was changed.")]
      .filter(Boolean)
      .join("\n\n"),
    problems: [
      describeDiagnostics(diagnostics),
      ...problems.map((problem) => `Not finished: ${problem}`),
    ]
      .filter(Boolean)
      .join("\n"),
  };
}

/** `datumkit ask`. */
export async function run(
  context: Context,
  words: string[],
  flags: ConversationFlags & { session?: string },
): Promise<Outcome> {
  const workspace = await workspaceOf(context);
  const resume = flags.session ?? flags.resume;
  const conversation = await Conversation.open(context, workspace, {
    ...flags,
    resume,
    plan: flags.plan ?? false,
  }).finally(() => {
    warn([...warningsOf(workspace), ...context.serverProblems]);
  });
  return ask(conversation, words.join(" ")).finally(() => conversation.agent.session.close());
}

import type { Workspace } from "@datumkit/agent/node";
import { warningsOf } from "@datumkit/agent/node";
import { DatumkitError, textOf } from "@datumkit/core";
import { Conversation, type ConversationFlags } from "../agent/conversation.js";
import { workspaceOf } from "../agent/workspace.js";
import { Chat } from "../chat/chat.js";
import { obey } from "../chat/commands.js";
import gettingStarted from "../chat/getting-started.md";
import { Keyboard } from "../chat/keyboard.js";
import { personAt, YES } from "../chat/person.js";
import { Screen, wrapped } from "../chat/screen.js";
import type { Context } from "../context.js";
import { failureOf, type Outcome } from "../outcome.js";

async function trusted(context: Context, keyboard: Keyboard, screen: Screen): Promise<Workspace> {
  const workspace = await workspaceOf(context);
  const { trust } = workspace;
  if (trust.isTrusted || trust.wanted.length === 0 || !keyboard.isTerminal) return workspace;
  const show = () => {
    screen.line("This project folder wants to:", { tone: "yellow" });
    for (const wish of trust.wanted) screen.line(wish, { lead: "  - " });
  };
  const stop = new AbortController();
  keyboard.onInterrupt = () => stop.abort();
  if (!YES.test((await keyboard.ask(show, "Trust it? [y]es, [N]o: ", YES, stop.signal)) ?? ""))
    return workspace;
  await trust.grant();
  return workspaceOf(context);
}

function greet({ conversation, screen, flags }: Chat): void {
  const { agent, context, workspace, mode } = conversation;
  const { session, model } = agent;
  const facts = [
    `${model.provider} ${model.id}`,
    `permissions: ${mode}`,
    flags.workflow && "workflow",
  ];
  screen.gap();
  screen.line(facts.filter(Boolean).join(" · "), {
    lead: `datumkit ${context.version} · `,
    leadTone: "bold",
  });
  for (const warning of [...warningsOf(workspace), ...context.serverProblems])
    screen.line(warning, { lead: "warning: ", leadTone: "yellow" });
  if (!flags.resume) {
    screen.line("Describe a part, or a change to one. /help lists the commands.", { tone: "dim" });
    return;
  }
  const last = agent.messages.at(-1);
  const isWhole = last?.role === "assistant" && session.openCalls.length === 0;
  screen.line(`Resumed "${session.title}". It ended with:`, { tone: "dim" });
  screen.line(session.requests.at(-1)?.slice(0, 400) ?? "", { lead: "> ", tone: "dim" });
  if (isWhole) screen.line(textOf(last).slice(0, 800), { tone: "dim" });
  else screen.line('That turn was interrupted. Say "go on" to finish it.', { tone: "yellow" });
}

async function converse(chat: Chat): Promise<Outcome> {
  const { conversation, keyboard, screen } = chat;
  const { agent, context } = conversation;
  greet(chat);
  while (!chat.isOver && !context.work.signal.aborted) {
    const line = await keyboard.message(agent.workMode === "plan" ? "plan> " : "> ");
    if (line === undefined) break;
    if (line.trim()) await chat.attempt(() => obey(chat, line.trim()));
  }
  screen.gap();
  if (agent.messages.length > 0)
    screen.line(`To go on: datumkit chat --resume ${agent.session.id}`, { tone: "dim" });
  return chat.outcome();
}

/** `datumkit chat`. */
export async function run(context: Context, given: ConversationFlags): Promise<Outcome> {
  const screen = new Screen(context.options.json ? process.stderr : process.stdout);
  const keyboard = new Keyboard(screen);
  context.work.signal.addEventListener("abort", () => keyboard.close());
  let conversation: Conversation | undefined;
  try {
    const workspace = await trusted(context, keyboard, screen);
    const flags = { ...given, workflow: given.workflow ?? workspace.config.workflow };
    try {
      conversation = await Conversation.open(context, workspace, flags, personAt(keyboard, screen));
    } catch (error) {
      const failure = failureOf(error);
      const hasNoModel = error instanceof DatumkitError && error.hint?.includes("LLM_BASE_URL (");
      const said = hasNoModel ? `${error.message}\n\n${gettingStarted.trim()}` : failure.problems;
      const text = [...workspace.problems, said].join("\n");
      return { ...failure, problems: wrapped(text, Math.max(80, screen.width)).join("\n") };
    }
    return await converse(new Chat(conversation, screen, keyboard, flags));
  } finally {
    keyboard.close();
    await conversation?.agent.session.close();
  }
}

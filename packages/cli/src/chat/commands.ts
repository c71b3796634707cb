import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { defaultPrompts, type PromptName } from "@datumkit/agent";
import { DatumkitError } from "@datumkit/core";
import { RECORDS } from "@datumkit/core/node";
import { knownModels, type ProviderName } from "@datumkit/providers";
import { modelOf } from "../agent/model.js";
import { describeSession } from "../agent/workspace.js";
import type { Chat } from "./chat.js";
import { clipboardImage } from "./clipboard.js";

interface Command {
  /** What follows its name. */
  takes?: string;
  does: string;
  run(chat: Chat, rest: string): Promise<void> | void;
}

/** A path, as typed or as a terminal writes a dropped file, and the words after it. */
function splitPath(text: string): [string, string] {
  const atHome = (path: string) => path.replace(/^~(?=[/\\])/, () => homedir());
  if (existsSync(atHome(text))) return [atHome(text), ""];
  const [whole = "", , quoted, bare = ""] = /^(["'])(.*?)\1|^((?:\\ |\S)+)/s.exec(text) ?? [];
  return [atHome(quoted ?? bare.replaceAll("\\ ", " ")), text.slice(whole.length).trim()];
}

async function afterAttaching(chat: Chat, words: string): Promise<void> {
  const names = chat.conversation.files.map(({ name }) => name).join(", ");
  chat.screen.line(`Attached ${names}${words ? "" : " to your next message"}.`, { tone: "dim" });
  if (words) await chat.send(words);
}

async function attach(chat: Chat, rest: string): Promise<void> {
  if (!rest)
    throw new DatumkitError("invalid-input", "Name a file.", {
      hint: "Such as: /image bracket.png model this",
    });
  const [path, words] = splitPath(rest);
  await chat.conversation.attachPath(path);
  await afterAttaching(chat, words);
}

function table({ screen }: Chat, rows: [string, string][]): void {
  const width = Math.min(24, Math.max(...rows.map(([name]) => name.length)));
  for (const [name, text] of rows)
    screen.line(text, { lead: `  ${name.padEnd(width)}  `, leadTone: "cyan" });
}

async function reload({ conversation: { workspace }, screen }: Chat) {
  const [{ paths }] = await Promise.all([workspace.prompts(), workspace.skills.reload()]);
  for (const problem of [...workspace.skills.problems, ...workspace.problems]) {
    screen.line(problem, { lead: "warning: ", leadTone: "yellow" });
  }
  return { skills: [...workspace.skills.skills.values()], paths };
}

const commands: Record<string, Command> = {
  image: { takes: "FILE [words]", does: "attach a picture", run: attach },
  attach: { takes: "FILE [words]", does: "attach a PDF, text or CAD file", run: attach },
  paste: {
    takes: "[words]",
    does: "attach the picture on the clipboard",
    async run(chat, words) {
      await chat.conversation.attachFile({ name: "clipboard.png", bytes: await clipboardImage() });
      await afterAttaching(chat, words);
    },
  },
  plan: {
    takes: "[words]",
    does: "plan without changing anything, until /act",
    async run(chat, words) {
      chat.conversation.agent.workMode = "plan";
      chat.screen.line("Plan mode: nothing is changed until /act.", { tone: "dim" });
      if (words) await chat.send(words);
    },
  },
  act: {
    takes: "[words]",
    does: "allow changes again",
    async run(chat, words) {
      chat.conversation.agent.workMode = "act";
      if (words) await chat.send(words);
      else chat.screen.line("Changes are allowed again.", { tone: "dim" });
    },
  },
  undo: {
    takes: "[design]",
    does: "take back the last turn, or a design's last change",
    run: (chat, name) => chat.undo(name),
  },
  model: {
    takes: "[provider] [id]",
    does: "show or change the model",
    run(chat, rest) {
      const { agent, workspace } = chat.conversation;
      const [model, provider] = rest.split(/\s+/).reverse();
      if (model) {
        const flags = { ...chat.flags, model, ...(provider && { provider, baseUrl: undefined }) };
        agent.model = modelOf(workspace, flags);
        chat.flags = flags;
      }
      chat.screen.line(`The model is ${agent.model.id}, through ${agent.model.provider}.`);
      const known = knownModels(agent.model.provider as ProviderName).map(({ id }) => id);
      if (!model && known.length > 0)
        chat.screen.line(`Known: ${known.join(", ")}`, { tone: "dim" });
    },
  },
  skills: {
    does: "list the skills; /NAME [words] uses one",
    async run(chat) {
      table(
        chat,
        (await reload(chat)).skills.map(({ name, description }) => [`/${name}`, description]),
      );
    },
  },
  prompts: {
    takes: "[name]",
    does: "list the role prompts, or show one",
    async run(chat, name) {
      const { texts, paths } = await chat.conversation.workspace.prompts();
      const all = { ...defaultPrompts, ...texts };
      if (Object.hasOwn(all, name)) return chat.screen.line(all[name as PromptName].trim());
      const names = Object.keys(all) as PromptName[];
      chat.screen.line(names.filter((one) => !paths[one]).join(", "), { lead: "Built in: " });
      table(chat, Object.entries(paths));
      chat.screen.line(`To replace one, write ${join(RECORDS, "prompts", "NAME.md")}.`, {
        tone: "dim",
      });
    },
  },
  reload: {
    does: "read the skills and role prompts again",
    async run(chat) {
      const { skills, paths } = await reload(chat);
      chat.screen.line(`Skills: ${skills.length}. Replaced prompts: ${Object.keys(paths).length}.`);
      chat.screen.line(
        "Hooks, tools, settings and the assistant prompt change at the next start.",
        { tone: "dim" },
      );
    },
  },
  trace: {
    does: "show every event, or stop showing them",
    run({ view, screen }) {
      view.isTracing = !view.isTracing;
      screen.line(`Tracing is ${view.isTracing ? "on" : "off"}.`, { tone: "dim" });
    },
  },
  compact: {
    does: "summarise the conversation to make room",
    async run(chat) {
      const { agent } = chat.conversation;
      const before = agent.messages;
      await chat.watch(agent.compact(chat));
      if (agent.messages === before) chat.screen.line("There is too little to summarise.");
    },
  },
  title: {
    takes: "[words]",
    does: "name this session, or have the model name it",
    async run(chat, words) {
      const { agent } = chat.conversation;
      await (words ? agent.session.rename(words) : chat.watch(agent.retitle(chat)));
      chat.screen.line(agent.session.title || "none yet", { lead: "Title: " });
    },
  },
  sessions: {
    does: "list the sessions that --resume takes",
    async run({ conversation, screen }) {
      const sessions = await conversation.workspace.sessions.list();
      screen.line(sessions.map(describeSession).join("\n") || "There are none yet.");
    },
  },
  help: {
    does: "show this list",
    run(chat) {
      table(
        chat,
        Object.entries(commands).map(([name, { takes = "", does }]) => [
          `/${name} ${takes}`.trim(),
          does,
        ]),
      );
      chat.screen.line("Ctrl-C stops a turn. What you type during one is sent after it.", {
        tone: "dim",
      });
    },
  },
  exit: {
    does: "leave; so does Ctrl-D",
    run(chat) {
      chat.isOver = true;
    },
  },
};

/** Acts on a line: a command, a skill or a message. */
export async function obey(chat: Chat, line: string): Promise<void> {
  const said = /^(exit|\/?quit)$/i.test(line) ? "/exit" : line;
  const [, word, rest = ""] = /^\/([\w-]+)(?:\s+(.*))?$/s.exec(said) ?? [];
  const name = word?.toLowerCase();
  if (name === undefined) return chat.send(line);
  if (Object.hasOwn(commands, name)) return commands[name]?.run(chat, rest);
  const { skills } = chat.conversation.workspace;
  await skills.reload();
  if (skills.skills.has(name)) return chat.send(line);
  throw new DatumkitError("invalid-input", `There is no command or skill /${name}.`, {
    hint: "See /help and /skills.",
  });
}

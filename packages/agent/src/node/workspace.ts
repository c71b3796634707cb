import { appendFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { type Guard, messageOf, type Policy, Queue } from "@datumkit/core";
import { homeOf, RECORDS, writeDurably } from "@datumkit/core/node";
import { problemIn } from "../documents.js";
import { longAttachments } from "../extensions/attachments.js";
import { goals } from "../extensions/goals.js";
import { memory, memorySchema } from "../extensions/memory.js";
import { research } from "../extensions/research.js";
import { runLog } from "../extensions/run-log.js";
import { tasks } from "../extensions/tasks.js";
import type { Extension } from "../hooks.js";
import type { AgentOptions } from "../options.js";
import { prompter } from "../prompts/prompts.js";
import { secretsIn } from "../secrets.js";
import { saveSkillTool, skills } from "../skills/extension.js";
import { type SkillFile, SkillLibrary } from "../skills/skill.js";
import {
  type Config,
  configSchema,
  mergeLayers,
  NEEDS_TRUST,
  serversOf,
  type Variables,
  variablesOf,
} from "./config.js";
import { type Credentials, credentialStore } from "./credentials.js";
import { makePrivateFolder, readConfined, readText } from "./files.js";
import { type InstructionOptions, projectInstructions } from "./instructions.js";
import { jsonStore, readJson } from "./json-file.js";
import { loadModules } from "./modules.js";
import { readPolicy } from "./policy.js";
import { folderSessions, type SessionStore } from "./sessions.js";
import { promptFiles, type Shelf, skillFiles } from "./texts.js";
import { readTrust, type Trust } from "./trust.js";
import { publicPages, searxng } from "./web.js";

/** What {@link openWorkspace} takes. */
export interface WorkspaceOptions extends Pick<InstructionOptions, "dir" | "variables"> {
  /** Defaults to this process's. It is never changed. */
  env?: Variables;
  /** Built-in skills, which the user's own may replace. */
  skills?: readonly SkillFile[];
}

/** What a host with several users decides in place of the settings. */
export interface AgentChoices {
  /** The file of the user's habits. Defaults to the one in the user's own folder. */
  habits?: string;
  runLog?: boolean;
}

/** A project folder and the user's own folder, read together. */
export interface Workspace {
  readonly home: string;
  /** The user's settings under the project's, without those of the project that lack trust. */
  readonly config: Config;
  /** The environment over `.env` over the config files, for choosing a model. */
  readonly variables: Variables;
  /** The project names its own server and is not trusted, so `variables` name another or none. */
  readonly isServerWithheld: boolean;
  readonly trust: Trust;
  readonly policy: Policy;
  readonly credentials: Credentials;
  /** The stored keys. There are none if their file is damaged, which `problems` then says. */
  readonly keys: Readonly<Record<string, string>>;
  /** The base URL that was stored with a provider's key. */
  readonly servers: Readonly<Record<string, string>>;
  /** Every key and token in its files and the environment, to be kept out of what is stored or shown. */
  readonly secrets: readonly string[];
  readonly sessions: SessionStore;
  readonly skills: SkillLibrary;
  /** What is wrong with its files, as far as they have been read. */
  readonly problems: ReadonlySet<string>;
  /** Reads the role prompts that override built-in ones. */
  prompts(): ReturnType<typeof promptFiles>;
  /** Loads the hooks, and gives each `beforeTool` as a guard for calls that have no turn. */
  guards(): Promise<Guard[]>;
  /** Loads hooks and user tools, and gives all that an agent takes from the workspace. */
  agentOptions(choices?: AgentChoices): Promise<Omit<AgentOptions, "model">>;
}

async function readDotenv(path: string, report: (problem: string) => void): Promise<Variables> {
  try {
    const text = (await readText(path)) ?? "";
    if (text.includes("\0")) throw new Error("It is not UTF-8 text. Save it as that.");
    return parseEnv(text) as Variables;
  } catch (error) {
    report(problemIn(path, error));
    return {};
  }
}

function fileLog(folder: string, secrets: readonly string[]): Extension {
  const path = join(
    folder,
    `${new Date().toISOString().replace(/[:.]/g, "-")}-${process.pid}.jsonl`,
  );
  const queue = new Queue();
  let made: Promise<void> | undefined;
  const append = async (line: string) => {
    made ??= makePrivateFolder(folder);
    await made;
    await appendFile(path, line, { mode: 0o600 });
  };
  return runLog({ secrets, write: (line) => queue.run(() => append(line)) });
}

/** Reads the settings, keys, policy and trust of a project. It runs none of the project's code. */
export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const { env = process.env } = options;
  const dir = resolve(options.dir);
  const home = homeOf(env);
  const records = join(dir, RECORDS);
  const problems = new Set<string>();
  const report = (problem: string) => void problems.add(problem);
  const both = (name: string) => [join(home, name), join(records, name)] as const;

  const [own, theirs] = (await Promise.all(
    both("config.json").map((path) => readJson(path, configSchema)),
  )) as [Config, Config];
  const dotenv = await readDotenv(join(dir, ".env"), report);
  const trust = await readTrust(join(home, "trust.json"), dir, theirs, dotenv);
  const { isTrusted } = trust;
  const allowed = { ...theirs };
  if (!isTrusted) for (const name of NEEDS_TRUST) delete allowed[name];
  const mcpServers = { ...serversOf(own, home), ...serversOf(allowed, dir) };
  const disabled = [...(own.disabled ?? []), ...(allowed.disabled ?? [])];
  const config = { ...own, ...allowed, mcpServers, disabled };

  const credentials = credentialStore(join(home, "credentials.json"));
  const keys = await credentials.read().catch((error): Record<string, string> => {
    report(`${messageOf(error)} No stored key is used, and the file was left as it is.`);
    return {};
  });
  const servers = await credentials.servers().catch(() => ({}));
  const mcpVariables = Object.values(mcpServers).map((server) =>
    "url" in server ? server.headers : server.env,
  );
  const secrets = [...Object.values(keys), ...secretsIn([env, dotenv, ...mcpVariables])];
  const policy = await readPolicy({ dir, env }, report);
  const shelves: Shelf[] = [
    { folder: home, read: readText },
    { folder: records, read: (path) => readConfined(dir, path) },
  ];
  const library = new SkillLibrary(options.skills, (tell) => skillFiles(shelves, tell));
  const prompts = () => promptFiles(shelves, report);

  async function load(kinds?: readonly string[]) {
    const modules = await loadModules(isTrusted ? [home, records] : [home], disabled, kinds);
    modules.problems.forEach(report);
    return modules;
  }

  async function guards(): Promise<Guard[]> {
    // A guard that needs the turn throws without one, and so denies the call.
    return (await load(["hooks"])).hooks.map(
      (hooks) => async (request) =>
        (await hooks.beforeTool?.(request, undefined as never)) ?? undefined,
    );
  }

  async function agentOptions(choices: AgentChoices = {}): Promise<Omit<AgentOptions, "model">> {
    const modules = await load();
    const { habits = join(home, "memory.json"), runLog = config.runLog } = choices;
    const save = ({ path, text }: SkillFile) =>
      writeDurably(join(records, "skills", path), text, "create");
    // Tools are listed to the model in this order, for as long as there is room.
    const extensions: Extension[] = [
      ...modules.hooks,
      skills(library),
      { tools: modules.tools },
      ...(config.research
        ? [research({ search: searxng(config.research.searxng), read: publicPages() })]
        : []),
      goals(),
      tasks(),
      memory({
        project: jsonStore(join(records, "memory.json"), memorySchema),
        user: jsonStore(habits, memorySchema),
      }),
      longAttachments(),
      { tools: [saveSkillTool(library, save)] },
      projectInstructions({ dir, home, variables: options.variables }),
      ...(runLog === false ? [] : [fileLog(join(records, "logs"), secrets)]),
    ];
    const texts = async () => (await prompts()).texts;
    const { permissions: mode, maxSteps, maxTokens } = config;
    return {
      system: prompter(await texts())("assistant"),
      prompts: texts,
      extensions,
      policy,
      mode,
      maxSteps,
      maxTokens,
    };
  }

  return {
    ...mergeLayers([
      { variables: env, isTrusted: true },
      { variables: dotenv, isTrusted },
      { variables: variablesOf(theirs), isTrusted },
      { variables: variablesOf(own), isTrusted: true },
    ]),
    home,
    config,
    trust,
    policy,
    credentials,
    keys,
    servers,
    secrets,
    sessions: folderSessions(join(records, "sessions"), secrets),
    skills: library,
    problems,
    prompts,
    guards,
    agentOptions,
  };
}

/** What a person should know of the workspace before a conversation starts. */
export function warningsOf({ problems, trust }: Workspace): string[] {
  if (trust.isTrusted || trust.wanted.length === 0) return [...problems];
  const wishes = trust.wanted.join("; ");
  return [
    ...problems,
    `This project is not trusted, so it may not: ${wishes}. To allow that, run: datumkit trust`,
  ];
}

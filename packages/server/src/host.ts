import type { AgentOptions } from "@datumkit/agent";
import type { Storage } from "@datumkit/cad";
import type {
  ConnectionTest,
  Model,
  ModelChoice,
  ModelListing,
  PermissionOptions,
  ProviderStatus,
  Tool,
} from "@datumkit/core";
import type { Limits } from "./limits.js";
import type { Settings, SettingsChange } from "./routes/settings.js";
import type { Stores } from "./stores/stores.js";
import type { Services } from "./workbench/workbench.js";

/** The account of whoever holds the server's own token. */
export const OWNER = "owner";

/** Who makes a request, as the host's authentication tells. */
export interface Caller {
  account: string;
  /** May change keys and settings, which hold for every account and can start programs. */
  isAdmin?: boolean;
}

/** A skill, as a list shows it. */
export interface ListedSkill {
  name: string;
  description: string;
  body: string;
  /** Only a project's own can be changed through the API. */
  origin: "built-in" | "user" | "project";
}

/** Where a project's skills are kept. */
export interface Skills {
  list(): Promise<{ skills: ListedSkill[]; problems: string[] }>;
  /** Creates or replaces one, and says whether the next turn will have it. */
  save(skill: Omit<ListedSkill, "origin">): Promise<boolean>;
  remove(name: string): Promise<void>;
}

/** A project as the server needs it. A route whose part is left out answers 501. */
export interface HostedProject {
  /** What turns, direct calls and bridge tokens can use. */
  tools(): Promise<readonly Tool[]>;
  /** Further tools for direct calls, such as those of the memory. No bridge token reaches them. */
  personalTools?(): Promise<readonly Tool[]>;
  /** What decides whether a call from outside a turn may run. Nobody is asked. */
  rules?(): Promise<Omit<PermissionOptions, "confirm">>;
  /** Extensions, policy, limits and further tools. It is asked at each turn. */
  agentOptions?(): Promise<Omit<AgentOptions, "model"> & { plansFirst?: boolean }>;
  /** Its designs and files, which are read without the engine. */
  storage?: Storage;
  services?: Services;
  skills?: Skills;
}

/** The projects, and who may use each. */
export interface Projects {
  /** The one that a request means when it names none. */
  default?: string;
  list(account: string): Promise<string[]>;
  /** Asked at every request. Gives nothing for a project that is not there, or not the account's. */
  open(id: string, account: string): Promise<HostedProject | undefined>;
}

/** Who wants a model. A project is named only if the account may use it. */
export interface Asker {
  account: string;
  projectId?: string;
}

/** The models, and the keys for them. A route whose part is left out answers 501. */
export interface Models {
  /** Throws `config` when that model is not set up. */
  get(choice: ModelChoice, asker: Asker): Promise<Model>;
  providers?(asker: Asker): Promise<ProviderStatus[]>;
  list?(provider: string, asker: Asker): Promise<ModelListing[]>;
  test?(model: Model, options: { signal: AbortSignal }): Promise<ConnectionTest>;
  /** Gives a warning if the key is stored but will not be used. */
  setKey?(credentials: {
    provider: string;
    apiKey: string;
    baseUrl?: string;
  }): Promise<string | undefined>;
  removeKey?(provider: string): Promise<void>;
  forward?(
    choice: ModelChoice,
    request: { body: object; signal: AbortSignal },
    asker: Asker,
  ): Promise<Response>;
}

/** What a server is made of. */
export interface ServerOptions {
  projects: Projects;
  stores: Stores;
  /** Left out, only what can be computed works. */
  models?: Models;
  settings?: { read(): Promise<Settings>; change(change: SettingsChange): Promise<void> };
  /** The bearer token, of 16 characters or more. Defaults to a new random one. */
  token?: string;
  /** Takes the place of the token. Giving nothing refuses the request. Bridge tokens never reach it. */
  authenticate?(request: Request): Caller | undefined | Promise<Caller | undefined>;
  /** The names under which it is reached, besides `localhost` and the loopback addresses. */
  hosts?: readonly string[];
  /** The origins of other sites whose pages may call it, such as `https://app.example`. */
  origins?: readonly string[];
  /** Answers what lies outside `/api`. The Host is checked, and no token is asked for. */
  pages?(request: Request): Response | undefined | Promise<Response | undefined>;
  /** Gives the keys that are blanked wherever they turn up in a session's events. The list may grow later. */
  secrets?(projectId: string | undefined): Promise<readonly string[]>;
  limits?: Partial<Limits>;
  /** Is told of failures that are no fault of the caller's. Defaults to `console.error`. */
  onError?(error: unknown): void;
  /** Is called when the server closes, after its last turn has ended. */
  close?(): Promise<void>;
}

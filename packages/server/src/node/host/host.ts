import { join, resolve } from "node:path";
import type { Variables } from "@datumkit/agent/node";
import { folderStorage } from "@datumkit/cad/node";
import { cadSkills } from "@datumkit/cad/skills";
import { DatumkitError, type PermissionMode, type ProviderDirectory } from "@datumkit/core";
import { RECORDS } from "@datumkit/core/node";
import { type Asker, type HostedProject, OWNER, type ServerOptions } from "../../host.js";
import { Pool, type PoolLimits } from "../pool/pool.js";
import { remoteWorkbench } from "../pool/remote.js";
import { folderStores, keyOf } from "../stores.js";
import { workspaceModels } from "./models.js";
import { type Connect, OutsideTools } from "./outside-tools.js";
import { homeSettings } from "./settings.js";
import { folderSkills } from "./skills.js";
import { Workspaces } from "./workspaces.js";

/** What {@link folderHost} takes. */
export interface FolderHostOptions {
  /** Each project's folder, by its id. One named `default`, or the only one, is the default. */
  projects: Readonly<Record<string, string>>;
  /** A module whose default export takes `(dir, data)` and gives a workbench. It runs in the pool. */
  workbench: URL;
  /** Is copied to that function. */
  data?: unknown;
  /** The providers to choose a model from, such as `providerDirectory()` from `@datumkit/providers`. */
  providers?: ProviderDirectory;
  /** Connects to the MCP servers of the settings, such as `connectMcp` from `@datumkit/mcp`. */
  connect?: Connect;
  /** Says whether an account may use a project. Left out, every account may use all. */
  mayUse?(account: string, projectId: string): boolean | Promise<boolean>;
  /** Takes the place of the settings' permission mode. */
  permissions?: PermissionMode;
  /** Where sessions, bridge tokens and feedback go. Defaults to `.datumkit/server` in the first project. */
  storeDir?: string;
  /** Defaults to this process's. */
  env?: Variables;
  pool?: Partial<PoolLimits>;
}

/** All that a server needs, for projects in folders and with the settings files that the commands read. */
export function folderHost(options: FolderHostOptions): ServerOptions {
  const { workbench, data, providers, permissions, mayUse = () => true } = options;
  const dirs = new Map(Object.entries(options.projects).map(([id, dir]) => [id, resolve(dir)]));
  const [firstId] = dirs.keys();
  if (firstId === undefined)
    throw new DatumkitError("config", "There is no project.", {
      hint: "Name a folder in `projects`.",
    });
  const usual = dirs.has("default") ? "default" : dirs.size === 1 ? firstId : undefined;
  const storeDir = resolve(
    options.storeDir ?? join(dirs.get(firstId) as string, RECORDS, "server"),
  );
  // The store's folder has no settings of its own, so with it only the user's hold.
  const dirOf = (id = usual) => dirs.get(id ?? "") ?? storeDir;
  // A project's own .env may hold a key, which is not for those who may not use the project.
  const settingsDirOf = async (asker?: Asker) => {
    const id = asker?.projectId ?? usual;
    return asker && id !== undefined && !(await mayUse(asker.account, id)) ? storeDir : dirOf(id);
  };
  const workspaces = new Workspaces({ env: options.env, skills: cadSkills });
  const outside = new OutsideTools(options.connect);
  const pool = new Pool(options.pool);

  // A session's events are its log, and go when it is removed.
  const choicesOf = (account: string) => ({
    runLog: false,
    habits: account === OWNER ? undefined : join(storeDir, "habits", `${keyOf(account)}.json`),
  });

  function hosted(dir: string): (account: string) => HostedProject {
    const open = () => workspaces.of(dir);
    const shared = {
      ...remoteWorkbench(pool, { module: workbench.href, dir, data }),
      storage: folderStorage(dir),
      skills: folderSkills(dir, open),
    };
    return (account) => ({
      ...shared,
      async personalTools() {
        const { extensions = [] } = await (await open()).agentOptions(choicesOf(account));
        // An extension that is a function keeps state for a turn, so its tools work only inside one.
        return extensions.flatMap((one) => (typeof one === "function" ? [] : (one.tools ?? [])));
      },
      async rules() {
        const workspace = await open();
        const { policy, config } = workspace;
        return {
          policy,
          mode: permissions ?? config.permissions,
          guards: await workspaces.guardsOf(workspace),
        };
      },
      async agentOptions() {
        const workspace = await open();
        const [own, servers] = await Promise.all([
          workspace.agentOptions(choicesOf(account)),
          outside.of(dir, workspace),
        ]);
        const plansFirst = workspace.config.workflow;
        return {
          ...own,
          mode: permissions ?? own.mode,
          tools: servers?.listed,
          deferred: servers,
          plansFirst,
        };
      },
    });
  }

  const projects = new Map([...dirs].map(([id, dir]) => [id, hosted(dir)]));
  return {
    projects: {
      default: usual,
      async list(account) {
        const ids = [...dirs.keys()];
        const allowed = await Promise.all(ids.map((id) => mayUse(account, id)));
        return ids.filter((_id, index) => allowed[index]);
      },
      open: async (id, account) =>
        projects.has(id) && (await mayUse(account, id)) ? projects.get(id)?.(account) : undefined,
    },
    stores: folderStores(storeDir, workspaces.secrets),
    secrets: (projectId) =>
      workspaces.of(dirOf(projectId)).then(
        () => workspaces.secrets,
        () => workspaces.secrets,
      ),
    models: providers && workspaceModels(providers, workspaces, settingsDirOf),
    settings: homeSettings(workspaces, dirOf(), outside),
    close: async () => void (await Promise.all([pool.close(), outside.close()])),
  };
}

import type { SkillFile } from "@datumkit/agent";
import { openWorkspace, type Variables, type Workspace } from "@datumkit/agent/node";
import { designVariables } from "@datumkit/cad";
import { folderStorage } from "@datumkit/cad/node";
import type { Guard } from "@datumkit/core";

/** A change to a settings file, such as a narrower policy, takes effect within this time. */
const FRESH_MS = 1000;

/** The settings of each folder, read again when they may have changed. */
export class Workspaces {
  readonly #kept = new Map<string, { workspace: Promise<Workspace>; at: number }>();
  readonly #guards = new WeakMap<Workspace, Promise<Guard[]>>();
  /** Every key that any of them has held. */
  readonly secrets: string[] = [];

  constructor(private readonly options: { env?: Variables; skills: readonly SkillFile[] }) {}

  of(dir: string): Promise<Workspace> {
    const kept = this.#kept.get(dir);
    if (kept && performance.now() - kept.at < FRESH_MS) return kept.workspace;
    const variables = () => designVariables(folderStorage(dir));
    const workspace = openWorkspace({ ...this.options, dir, variables }).then((opened) => {
      this.secrets.push(...opened.secrets.filter((secret) => !this.secrets.includes(secret)));
      return opened;
    });
    this.#kept.set(dir, { workspace, at: performance.now() });
    return workspace;
  }

  /** A folder's guards, loaded once for each reading of its settings. */
  guardsOf(workspace: Workspace): Promise<Guard[]> {
    const guards = this.#guards.get(workspace) ?? workspace.guards();
    this.#guards.set(workspace, guards);
    return guards;
  }

  /** For after a change that the next request must see. */
  forget(): void {
    this.#kept.clear();
  }
}

import type { Engine, Project } from "@datumkit/cad";
import { DatumkitError, type Tool, type WorkOptions } from "@datumkit/core";
import type { McpServers, ServerSettings } from "@datumkit/mcp";
import type { EngineEntry, MakePack } from "./engines/entry.js";
import { ENGINES, engineOfFile, formatsOfAll } from "./engines/index.js";
import { PACKS } from "./packs.js";
import { progressOnStderr } from "./progress.js";

/** The options that every command takes. */
export interface CommonOptions {
  json?: boolean;
  project: string;
  timeout: number;
  engine?: string;
  faceted?: boolean;
}

/** What makes the tools of a pack that has to exist. */
export function packNamed(name: string): MakePack {
  const make = PACKS.get(name);
  if (make) return make;
  const hint = `Choose from: ${[...PACKS.keys()].join(", ")}.`;
  throw new DatumkitError("invalid-input", `There is no pack "${name}".`, { hint });
}

/** What commands share. Each part is made when it is first asked for. */
export class Context {
  readonly #stop = new AbortController();
  readonly #progress = progressOnStderr();
  readonly #interrupt = () => this.#stop.abort();
  readonly #engines = new Map<string, Promise<Engine>>();
  /** What packs have opened, to be closed with it. */
  readonly closing: { close(): Promise<void> }[] = [];
  #project?: Promise<Project>;
  #servers?: McpServers;

  constructor(
    readonly options: CommonOptions,
    readonly version: string,
  ) {
    // A second Ctrl-C finds no handler, and ends the process at once.
    process.once("SIGINT", this.#interrupt);
  }

  /** Stops on Ctrl-C, and shows progress on long work. */
  get work(): Required<WorkOptions> {
    return { signal: this.#stop.signal, onProgress: this.#progress.report };
  }

  /** Ends the reports of the work that has just finished. */
  rest(): void {
    this.#progress.rest();
  }

  /** An engine as its package makes it. */
  bareEngine(name: string, preload = false): Promise<Engine> {
    const { load } = ENGINES[name] as EngineEntry;
    const { timeout, faceted } = this.options;
    const other = (wanted: string) => this.bareEngine(wanted, preload);
    const made =
      this.#engines.get(name) ?? load({ preload, timeoutMs: timeout * 1000, faceted, other });
    this.#engines.set(name, made);
    return made;
  }

  /** The chosen engine, or the one whose own file is at `path`. It has every engine's formats. */
  async engine({ preload = false, path = "", chosen = this.options.engine } = {}): Promise<Engine> {
    const name = engineOfFile(path) ?? chosen ?? "occt";
    const formats = formatsOfAll((owner) => this.bareEngine(owner));
    return { ...(await this.bareEngine(name, preload)), formats };
  }

  project(): Promise<Project> {
    this.#project ??= this.#openProject();
    return this.#project;
  }

  async #openProject(): Promise<Project> {
    const { openProject } = await import("@datumkit/cad/node");
    return openProject({ dir: this.options.project, engine: await this.engine() });
  }

  /** The CAD tools, and those of the named packs. */
  async tools(packs: readonly string[] = []): Promise<Tool[]> {
    const [{ cadTools }, project] = await Promise.all([import("@datumkit/cad"), this.project()]);
    return [...cadTools(project), ...(await this.packs(packs))];
  }

  /** The tools of the named packs. */
  async packs(names: readonly string[]): Promise<Tool[]> {
    const made = [...new Set(names)].map((name) => packNamed(name)(this, name, names));
    // A wider pack may hold the tools of a narrower one.
    const tools = (await Promise.all(made)).flat();

    return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
  }

  /** The MCP servers of the settings, connected. With none switched on, it gives nothing. */
  async servers(settings: Record<string, ServerSettings> = {}): Promise<McpServers | undefined> {
    if (!Object.values(settings).some(({ enabled }) => enabled)) return undefined;
    const { connectMcp } = await import("@datumkit/mcp");
    this.#servers ??= await connectMcp(settings, {
      version: this.version,
      signal: this.#stop.signal,
    });
    return this.#servers;
  }

  /** What is wrong with each MCP server that is not connected. */
  get serverProblems(): string[] {
    return (this.#servers?.statuses ?? [])
      .filter(({ state }) => state !== "connected")
      .map(
        ({ name, problem = "It has not answered yet." }) =>
          `The MCP server ${name} is not connected. ${problem}`,
      );
  }

  async close(): Promise<void> {
    this.rest();
    process.off("SIGINT", this.#interrupt);
    await Promise.all([
      // Whoever asked for a project that did not open has been told.
      this.#project?.then(
        (project) => project.close(),
        () => {},
      ),
      this.#servers?.close(),
      ...this.closing.map((one) => one.close()),
    ]);
    await Promise.allSettled([...this.#engines.values()].map(async (one) => (await one).close()));
  }
}

import type { Engine, Project } from "@datumkit/cad";
import { DatumkitError, type Tool, type WorkOptions } from "@datumkit/core";
import type { McpServers, ServerSettings } from "@datumkit/mcp";
import { progressOnStderr } from "./progress.js";

/** The options that every command takes. */
export interface CommonOptions {
  json?: boolean;
  project: string;
  timeout: number;
}

/** What commands share. Each part is made when it is first asked for. */
export class Context {
  readonly #stop = new AbortController();
  readonly #progress = progressOnStderr();
  readonly #interrupt = () => this.#stop.abort();
  #engine?: Engine;
  #project?: Project;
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

  async engine({ preload = false } = {}): Promise<Engine> {
    const { occt } = await import("@datumkit/cad-occt");
    this.#engine ??= occt({ preload, timeoutMs: this.options.timeout * 1000 });
    return this.#engine;
  }

  async project(): Promise<Project> {
    const { openProject } = await import("@datumkit/cad/node");
    this.#project ??= await openProject({ dir: this.options.project, engine: await this.engine() });
    return this.#project;
  }

  /** The CAD tools, and those of the named packs. */
  async tools(packs: readonly string[] = []): Promise<Tool[]> {
    const [{ cadTools, libraryTools }, project] = await Promise.all([
      import("@datumkit/cad"),
      this.project(),
    ]);
    const makers = new Map([["library", libraryTools]]);
    const further = [...new Set(packs)].flatMap((name) => {
      const make = makers.get(name);
      if (make) return make(project);
      const hint = `Choose from: ${[...makers.keys()].join(", ")}.`;
      throw new DatumkitError("invalid-input", `There is no pack "${name}".`, { hint });
    });
    return [...cadTools(project), ...further];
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
    await Promise.all([(this.#project ?? this.#engine)?.close(), this.#servers?.close()]);
  }
}

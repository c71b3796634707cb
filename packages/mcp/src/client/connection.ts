import { DatumkitError, Queue, type Tool, type ToolPack } from "@datumkit/core";
import { type Tool as Definition, ProtocolError } from "@modelcontextprotocol/client";
import { Link } from "./link.js";
import type { ConnectOptions, ServerSettings, ServerStatus } from "./settings.js";
import { toolOf } from "./tool.js";

/** When a server that has never answered is tried again. Later, a call brings it back. */
const RETRIES_MS = [1000, 5000, 30_000];

/** One server: its tools as last listed, and a link that is made again when it is needed. */
export class Connection {
  /** Its tools form a pack, so that reading with one settles a doubt about another's write. */
  readonly pack: ToolPack = {};
  #tools = new Map<string, { tool: Tool; source: string }>();
  #state: ServerStatus["state"] = "connecting";
  #problem: string | undefined;
  #link: Link | undefined;
  #ready: Promise<Link> | undefined;
  #retry: NodeJS.Timeout | undefined;
  readonly #closing = new Set<Promise<void>>();
  readonly #listings = new Queue();
  readonly #stop = new AbortController();

  constructor(
    readonly name: string,
    readonly settings: ServerSettings,
    private readonly options: ConnectOptions,
  ) {}

  get tools(): Tool[] {
    return [...this.#tools.values()].map(({ tool }) => tool);
  }

  get status(): ServerStatus {
    const problem = this.#state === "down" && { problem: this.#problem };
    return { name: this.name, state: this.#state, tools: this.#tools.size, ...problem };
  }

  /** Connects, and keeps trying for a while in the background. It never rejects. */
  async start(retries = RETRIES_MS): Promise<void> {
    await this.link().catch(() => {
      const [delay, ...later] = retries;
      if (delay === undefined || this.#stop.signal.aborted) return;
      this.#retry = setTimeout(() => void this.start(later), delay).unref();
    });
  }

  /** The link, made anew if there is none. Calls that come together share one attempt. */
  async link(): Promise<Link> {
    // Probing for the 2026 revision can stall a program that predates it, so those are greeted first.
    this.#ready ??= this.#open("url" in this.settings);
    const link = await this.#ready;
    try {
      // A server that was restarted may have other tools, and its link shows no other sign of it.
      if (await link.listenAgain()) await this.#list(link);
      return link;
    } catch (error) {
      this.drop(link, error);
      return this.link();
    }
  }

  /** Gives up a link that has failed. */
  drop(link: Link, error: unknown): void {
    if (this.#link !== link) return;
    this.#link = undefined;
    this.#ready = undefined;
    this.#state = "down";
    this.#problem = link.explain(error);
    this.#retire(link);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    clearTimeout(this.#retry);
    if (this.#link) this.drop(this.#link, "It was closed.");
    await Promise.all(this.#closing);
  }

  #retire(link: Link): void {
    const closing = link.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  async #open(probes: boolean): Promise<Link> {
    const { signal } = this.#stop;
    if (signal.aborted) throw new DatumkitError("config", `The server ${this.name} was closed.`);
    // A list that cannot be read leaves the last one in place.
    const onToolsChanged = () => void this.#list(link).catch(() => {});
    const link = new Link(this.name, this.settings, this.options, { probes, onToolsChanged });
    this.#link = link;
    this.#state = "connecting";
    try {
      await link.open(signal);
      await this.#list(link);
      signal.throwIfAborted();
    } catch (error) {
      if (!probes && error instanceof ProtocolError) {
        this.#retire(link);
        return this.#open(true);
      }
      this.drop(link, error);
      const message = `The server ${this.name} cannot be reached. ${link.explain(error)}`;
      throw new DatumkitError("config", message, { hint: "Go on without it, or try again later." });
    }
    link.client.onclose = () => this.drop(link, "The connection was lost.");
    this.#state = "connected";
    return link;
  }

  #list({ client }: Link): Promise<void> {
    return this.#listings.run(async () => {
      if (!client.getServerCapabilities()?.tools) return;
      const { tools } = await client.listTools(undefined, { cacheMode: "refresh" });
      this.#tools = new Map(tools.map((definition) => [definition.name, this.#entry(definition)]));
    });
  }

  // A tool that has not changed stays the same object, and so keeps a person's "always".
  #entry(definition: Definition) {
    const source = JSON.stringify(definition);
    const known = this.#tools.get(definition.name);
    return known?.source === source ? known : { tool: toolOf(definition, this), source };
  }
}

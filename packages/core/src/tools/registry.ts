import { DatumkitError } from "../error.js";
import { toAnthropicTool, toMcpTool, toOpenAITool } from "./formats.js";
import type { Tool, ToolPack } from "./tool.js";

/** Tools by name. Wherever a list of tools is taken, a registry will do. */
export class Registry implements Iterable<Tool> {
  readonly #tools = new Map<string, Tool>();
  readonly #deferred: Iterable<Tool>;

  /** Only `get` finds the `deferred` tools, and it looks through them anew each time. */
  constructor(tools: Iterable<Tool> = [], deferred: Iterable<Tool> = []) {
    this.#deferred = deferred;
    for (const tool of tools) this.add(tool);
  }

  /** Adds a tool. A name can be used once. */
  add(tool: Tool): this {
    if (this.#tools.has(tool.name)) {
      throw new DatumkitError("config", `Two tools are named ${tool.name}.`, {
        hint: "Rename one of them.",
      });
    }
    this.#tools.set(tool.name, tool);
    return this;
  }

  /** The tool of that name, if there is one. */
  get(name: string): Tool | undefined {
    return this.#tools.get(name) ?? [...this.#deferred].find((tool) => tool.name === name);
  }

  [Symbol.iterator](): Iterator<Tool> {
    return this.#tools.values();
  }

  /** The packs that these tools belong to, once each. */
  get packs(): ToolPack[] {
    return [...new Set([...this].flatMap((tool) => tool.pack ?? []))];
  }

  /** The advice of every pack, as one text. */
  get instructions(): string {
    return this.packs.flatMap((pack) => pack.instructions?.trim() ?? []).join("\n\n");
  }

  /** The tools that mention the query's words, best first. No schema is loaded. */
  search(query: string, limit = 10): Tool[] {
    const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const hits = (text: string) => words.filter((word) => text.toLowerCase().includes(word)).length;
    return [...this]
      .map((tool) => ({ tool, score: 3 * hits(tool.name) + hits(tool.description) }))
      .filter(({ score }) => score > 0)
      .sort((first, second) => second.score - first.score)
      .slice(0, limit)
      .map(({ tool }) => tool);
  }

  /** Every tool, as OpenAI's chat completions take them. */
  toOpenAI() {
    return [...this].map(toOpenAITool);
  }

  /** Every tool, as Anthropic's Messages API takes them. */
  toAnthropic() {
    return [...this].map(toAnthropicTool);
  }

  /** Every tool, as an MCP server lists them. */
  toMcp() {
    return [...this].map(toMcpTool);
  }
}

/** The registry itself, or a new one that holds the tools. */
export function toRegistry(tools: Iterable<Tool>): Registry {
  return tools instanceof Registry ? tools : new Registry(tools);
}

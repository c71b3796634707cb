import type { ExecutorOptions } from "./executor.js";
import { allowedTools } from "./permission.js";
import { Registry } from "./registry.js";
import { defineTool, type Tool, type ToolSpec } from "./tool.js";

const MOST_TOOLS = 15;
const MOST_BYTES = 16_000;
/** Kept free for the search tool and the call tool. */
const RESERVED_BYTES = 1400;
/** What a wire format puts around each tool. */
const FRAMING_BYTES = 40;
/** The characters of tool names in the search tool's description. */
const MOST_NAMED = 600;

/** What a model is shown of some tools: at most 15, in at most 16 kB. */
export interface Offer {
  /** The list to send. */
  specs: ToolSpec[];
  /** The search tool, if there is one. The executor needs it besides the others. */
  added: Tool[];
  /** The call that is meant: one through `call_tool` becomes its target, and is permitted as that. */
  resolve(call: { name: string; input: unknown }): { name: string; input: unknown };
}

const callTool: ToolSpec = {
  name: "call_tool",
  description: "Run a tool that find_tools describes.",
  inputSchema: {
    type: "object",
    properties: {
      name: { type: "string" },
      input: { type: "object", additionalProperties: true },
    },
    required: ["name", "input"],
  },
};

function specOf({ name, description, inputSchema }: ToolSpec): ToolSpec {
  return { name, description, inputSchema };
}

function countThatFits(tools: readonly Tool[], most: number, bytes: number): number {
  let left = bytes;
  const first = tools.findIndex((tool, index) => {
    if (index >= most) return true;
    left -= new TextEncoder().encode(JSON.stringify(specOf(tool))).length + FRAMING_BYTES;
    return left < 0;
  });
  return first < 0 ? tools.length : first;
}

// When there are too many to name, a family such as `server__*` stands for its members.
function namesOf(tools: readonly Tool[]): string {
  const all = tools.map(({ name }) => name);
  const families = new Set(all.map((name) => name.replace(/__.+/, "__*")));
  const names = (all.join(", ").length > MOST_NAMED ? [...families] : all).join(", ");
  if (names.length <= MOST_NAMED) return names || "none yet";
  return `${names.slice(0, names.lastIndexOf(",", MOST_NAMED))} and more`;
}

function searchTool(further: () => Tool[]): Tool {
  return defineTool<{ query: string }>({
    name: "find_tools",
    description: `Read the description and input of further tools, by name or by topic. They are: ${namesOf(further())}.`,
    input: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
    effects: [],
    run({ query }) {
      const registry = new Registry(further());
      const named = registry.get(query);
      const found = named ? [named] : registry.search(query, 50);
      const more = found.slice(5).map(({ name }) => name);
      return { tools: found.slice(0, 5).map(specOf), ...(more.length > 0 && { more }) };
    },
  });
}

function unwrapped(call: { name: string; input: unknown }) {
  const { name, input } = (call.input ?? {}) as { name?: unknown; input?: unknown };
  return call.name === callTool.name && typeof name === "string" ? { name, input } : call;
}

/**
 * Lists the first tools that fit, and puts the rest, with the deferred ones, behind a search tool
 * and a call tool. What the policy denies is left out.
 */
export function offerTools(
  given: readonly Tool[],
  { policy, deferred }: Pick<ExecutorOptions, "policy" | "deferred"> = {},
): Offer {
  const tools = allowedTools(given, policy);
  if (!deferred && countThatFits(tools, MOST_TOOLS, MOST_BYTES) === tools.length) {
    return { specs: tools.map(specOf), added: [], resolve: (call) => call };
  }
  const listed = countThatFits(tools, MOST_TOOLS - 2, MOST_BYTES - RESERVED_BYTES);
  const names = new Set(tools.map(({ name }) => name));
  const search = searchTool(() => [
    ...tools.slice(listed),
    ...allowedTools(deferred ?? [], policy).filter(({ name }) => !names.has(name)),
  ]);
  const specs = [...tools.slice(0, listed), search, callTool].map(specOf);
  return { specs, added: [search], resolve: unwrapped };
}

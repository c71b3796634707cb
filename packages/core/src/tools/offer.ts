import { Registry } from "./registry.js";
import { defineTool, type Tool, type ToolSpec } from "./tool.js";

const MOST_TOOLS = 15;
const MOST_BYTES = 16_000;
/** Kept free for the search tool and the call tool. */
const RESERVED_BYTES = 1400;
/** What a wire format puts around each tool. */
const FRAMING_BYTES = 40;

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

function searchTool(further: readonly Tool[]): Tool {
  const registry = new Registry(further);
  const names = further.map(({ name }) => name).join(", ");
  const shown =
    names.length > 600 ? `${names.slice(0, names.lastIndexOf(",", 600))} and more` : names;
  return defineTool<{ query: string }>({
    name: "find_tools",
    description: `Read the description and input of further tools, by name or by topic. They are: ${shown}.`,
    input: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
    effects: [],
    run({ query }) {
      const named = registry.get(query);
      return { tools: (named ? [named] : registry.search(query, 5)).map(specOf) };
    },
  });
}

function unwrapped(call: { name: string; input: unknown }) {
  const { name, input } = (call.input ?? {}) as { name?: unknown; input?: unknown };
  return call.name === callTool.name && typeof name === "string" ? { name, input } : call;
}

/** Lists the first tools that fit, and puts the rest behind a search tool and a call tool. */
export function offerTools(tools: readonly Tool[]): Offer {
  if (countThatFits(tools, MOST_TOOLS, MOST_BYTES) === tools.length) {
    return { specs: tools.map(specOf), added: [], resolve: (call) => call };
  }
  const listed = countThatFits(tools, MOST_TOOLS - 2, MOST_BYTES - RESERVED_BYTES);
  const search = searchTool(tools.slice(listed));
  const specs = [...tools.slice(0, listed), search, callTool].map(specOf);
  return { specs, added: [search], resolve: unwrapped };
}

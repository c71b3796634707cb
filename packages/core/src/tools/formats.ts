import { type Tool, type ToolSpec, writes } from "./tool.js";

type ObjectSchema = { type: "object"; [keyword: string]: unknown };

function objectSchema(tool: ToolSpec): ObjectSchema {
  return { ...tool.inputSchema, type: "object" };
}

/** A tool as OpenAI's chat completions take it. */
export function toOpenAITool(tool: ToolSpec) {
  const { name, description } = tool;
  return {
    type: "function" as const,
    function: { name, description, parameters: objectSchema(tool) },
  };
}

/** A tool as Anthropic's Messages API takes it. */
export function toAnthropicTool(tool: ToolSpec) {
  return { name: tool.name, description: tool.description, input_schema: objectSchema(tool) };
}

/** A tool as an MCP server lists it, with annotations that follow from its effects. */
export function toMcpTool(tool: Tool) {
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: objectSchema(tool),
    annotations: {
      readOnlyHint: !writes(tool),
      destructiveHint:
        tool.effects.includes("destructive") || tool.effects.includes("irreversible"),
      openWorldHint: tool.effects.includes("external"),
    },
  };
}

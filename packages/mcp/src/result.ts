import { isFailure, type ToolResult } from "@datumkit/core";
import type { CallToolResult } from "@modelcontextprotocol/server";

/** A tool's result as MCP carries it: as structured content, and as text for older clients. */
export function toCallResult(result: ToolResult): CallToolResult {
  const { attachments = [], ...structuredContent } = result;
  const files = attachments.map((part, index): CallToolResult["content"][number] => {
    const { data, mediaType: mimeType } = part;
    if (part.type === "image") return { type: "image", data, mimeType };
    const uri = `attachment:${encodeURIComponent(part.name ?? index)}`;
    return { type: "resource", resource: { uri, mimeType, blob: data } };
  });
  return {
    content: [{ type: "text", text: JSON.stringify(structuredContent) }, ...files],
    structuredContent,
    isError: isFailure(result),
  };
}

import { type ContentPart, isFailure, type ToolResult } from "@datumkit/core";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";

/** A part of a message, as MCP carries it. */
export function toBlock(part: ContentPart, index: number): ContentBlock {
  if (part.type === "text") return { type: "text", text: part.text };
  const { data, mediaType: mimeType } = part;
  if (part.type === "image") return { type: "image", data, mimeType };
  if (mimeType.startsWith("audio/")) return { type: "audio", data, mimeType };
  const uri = `attachment:${encodeURIComponent(part.name ?? index)}`;
  const body = mimeType.startsWith("text/")
    ? { text: Buffer.from(data, "base64").toString() }
    : { blob: data };
  return { type: "resource", resource: { uri, mimeType, ...body } };
}

/** A tool's result as MCP carries it: as structured content, and as text for older clients. */
export function toCallResult(result: ToolResult): CallToolResult {
  const { attachments = [], ...structuredContent } = result;
  return {
    content: [
      { type: "text", text: JSON.stringify(structuredContent) },
      ...attachments.map(toBlock),
    ],
    structuredContent,
    isError: isFailure(result),
  };
}

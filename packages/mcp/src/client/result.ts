import type { FilePart, ImagePart, Outcome, ToolResult } from "@datumkit/core";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";

// A provider refuses the whole conversation over one attachment of another kind.
const IMAGES = ["image/png", "image/jpeg", "image/webp", "image/gif"];
const FAILURES: Outcome[] = ["refused", "conflict", "cancelled", "uncertain"];

function binary(mediaType = "application/octet-stream", data = ""): string | ImagePart | FilePart {
  if (IMAGES.includes(mediaType)) return { type: "image", mediaType, data };
  if (mediaType === "application/pdf") return { type: "file", mediaType, data };
  if (mediaType.startsWith("text/")) return Buffer.from(data, "base64").toString();
  return `[${Buffer.byteLength(data, "base64")} bytes of ${mediaType}, which cannot be shown]`;
}

function partOf(block: ContentBlock): string | ImagePart | FilePart {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `[${block.name}: ${block.uri}]`;
  if (block.type !== "resource") return binary(block.mimeType, block.data);
  const { resource } = block;
  return "text" in resource ? resource.text : binary(resource.mimeType, resource.blob);
}

function outcomeOf({ isError, structuredContent }: CallToolResult, isWrite: boolean): Outcome {
  const stated: unknown = Object(structuredContent).outcome;
  if (!isError) return stated === "partial" ? "partial" : "succeeded";
  // An error alone does not say that a write changed nothing.
  return FAILURES.find((one) => one === stated) ?? (isWrite ? "uncertain" : "refused");
}

/** A server's answer as a result. Its data stands apart, so that none passes for a field of ours. */
export function fromCallResult(answer: CallToolResult, isWrite: boolean): ToolResult {
  const { content = [], structuredContent: data, isError } = answer;
  const parts = content.map(partOf);
  const copy = JSON.stringify(data);
  const text = parts.filter((part) => typeof part === "string" && part !== copy).join("\n");
  const attachments = parts.filter((part) => typeof part !== "string");
  return {
    outcome: outcomeOf(answer, isWrite),
    ...(isError && { code: "tool-failed" }),
    ...(text && { [isError ? "message" : "text"]: text }),
    ...(data !== undefined && { data }),
    ...(attachments.length > 0 && { attachments }),
  };
}

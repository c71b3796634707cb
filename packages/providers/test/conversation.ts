import type { ContentPart, Message, ModelRequest, ToolSpec } from "@datumkit/core";
import type { ModelOptions } from "../src/index.js";
import { scriptedFetch } from "../src/testing/index.js";
import { modelOf, outcomeOf } from "./harness.js";

/** A picture of one pixel. */
export const image: ContentPart = {
  type: "image",
  mediaType: "image/png",
  data: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
};

/** The start of a PDF. */
export const pdf: ContentPart = {
  type: "file",
  mediaType: "application/pdf",
  data: "JVBERi0xLjQK",
  name: "drawing.pdf",
};

/** The tool that the toy model calls. */
export const box: ToolSpec = {
  name: "box",
  description: "Makes a box.",
  inputSchema: { type: "object", properties: { w: { type: "number" } }, required: ["w"] },
};

/** A request, a call with this id, and a result that holds the content. */
export function step(id: string, content: ContentPart[], input: unknown = { w: 1 }): Message[] {
  return [
    { role: "user", content: "A box" },
    { role: "assistant", content: [{ type: "tool-call", id, name: "box", input }] },
    { role: "tool", content: [{ type: "tool-result", id, name: "box", content }] },
  ];
}

/** The body that a provider would be sent. */
export async function bodyFor(options: Partial<ModelOptions>, request?: ModelRequest) {
  const fetch = scriptedFetch("chat", []);
  const { error } = await outcomeOf(modelOf("chat", { ...options, fetch }), request);
  if (!fetch.requests[0]) throw error;
  return fetch.requests[0].body;
}

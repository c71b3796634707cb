import type { ContentPart, FilePart, ImagePart } from "../conversation/message.js";

/**
 * How a call ended.
 *
 * - `succeeded`: it did what was asked.
 * - `partial`: it did some of it, and the result says what is left.
 * - `refused`: nothing changed, because the input, a permission or a check said no.
 * - `conflict`: nothing changed, because someone else changed the target first.
 * - `cancelled`: it was stopped, and nothing changed.
 * - `uncertain`: a write may or may not have happened. Look before trying again.
 */
export type Outcome = "succeeded" | "partial" | "refused" | "conflict" | "cancelled" | "uncertain";

/** A tool's answer: an outcome, with the tool's own data beside it. */
export interface ToolResult {
  outcome: Outcome;
  /** Names the cause when the outcome is not `succeeded`. */
  code?: string;
  message?: string;
  /** What to try next. */
  hint?: string;
  /** Pictures and documents. They travel beside the JSON, never inside it. */
  attachments?: (ImagePart | FilePart)[];
  [field: string]: unknown;
}

/** Whether the call did none of its work, or cannot tell. */
export function isFailure(result: ToolResult): boolean {
  return result.outcome !== "succeeded" && result.outcome !== "partial";
}

/** A result as a model is shown it: its JSON, then its attachments. */
export function resultContent({ attachments = [], ...data }: ToolResult): ContentPart[] {
  return [{ type: "text", text: JSON.stringify(data) }, ...attachments];
}

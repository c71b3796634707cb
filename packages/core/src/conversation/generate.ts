import { DatumkitError } from "../error.js";
import { textOf } from "./message.js";
import type { FinishEvent, Model, ModelRequest } from "./model.js";

/** A request, or just the text of a user's message. */
export type Prompt = string | ModelRequest;

/** A whole answer. */
export interface TextResult extends Omit<FinishEvent, "type"> {
  text: string;
}

/** The prompt as a request. */
export function requestOf(prompt: Prompt): ModelRequest {
  return typeof prompt === "string" ? { messages: [{ role: "user", content: prompt }] } : prompt;
}

/** Asks any model once, and waits for its whole answer. `reason` says whether it was stopped. */
export async function generateText(model: Model, prompt: Prompt): Promise<TextResult> {
  for await (const event of model.stream(requestOf(prompt))) {
    if (event.type !== "finish") continue;
    const { reason, message, usage } = event;
    return { text: textOf(message), reason, message, usage };
  }
  throw new DatumkitError("provider", `The stream of ${model.id} ended with no finish event.`);
}
